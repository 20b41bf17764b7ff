/*
 * Levels 0 to 10 err as beginners do. Their commonest fault is to mind only the small board that
 * they play in, and overlook where the move sends the opponent.
 */
#include "state.h"
#include "ultimate.h"

enum {
    UTTT_HEURISTIC_NOISE = TTT_VALUE_ONE / 4
};

/* How much of the position one move takes in. The end of the game is never overlooked. */
enum uttt_attention {
    UTTT_SEES_NOTHING,
    UTTT_SEES_SMALL_BOARD,
    UTTT_SEES_ALL,
};

static enum uttt_attention uttt_attention_at(int level, struct ttt_random *random)
{
    /* The percent of moves that see nothing, and that see all. */
    static const uint8_t percents[TTT_LEVEL_HARD + 1][2] = {
        {100, 0}, {82, 0}, {64, 0}, {48, 3}, {34, 8}, {22, 18},
        {13, 32}, {6, 48}, {2, 64}, {0, 79}, {0, 92},
    };
    int roll = ttt_random_below(random, 100);
    return roll < percents[level][0]         ? UTTT_SEES_NOTHING
           : roll < 100 - percents[level][1] ? UTTT_SEES_SMALL_BOARD
                                             : UTTT_SEES_ALL;
}

/* Winning the small board is best, then blocking the opponent there, then making a threat. */
static int uttt_rate_small_board(const struct uttt_position *position, int move)
{
    int side = position->side, cell = uttt_cell_of(move);
    uint32_t marks = position->boards[uttt_board_of(move)];
    if (uttt_threats(marks, side) >> cell & 1)
        return 3 * UTTT_HEURISTIC_NOISE;
    if (uttt_threats(marks, !side) >> cell & 1)
        return 2 * UTTT_HEURISTIC_NOISE;
    return uttt_threats(marks | 1U << (9 * side + cell), side) ? UTTT_HEURISTIC_NOISE : 0;
}

static int uttt_rate_move(const struct uttt_position *position, int move,
                          enum uttt_attention attention)
{
    struct uttt_position after = uttt_after(position, move);
    if (after.target == UTTT_OVER)
        return uttt_result(&after, position->side) * TTT_VALUE_WIN;
    if (attention == UTTT_SEES_NOTHING)
        return 0;
    if (attention == UTTT_SEES_SMALL_BOARD)
        return uttt_rate_small_board(position, move);
    return uttt_winning_move(&after) != UTTT_NO_MOVE ? -TTT_VALUE_DECIDED
                                                     : -ttt_uttt_evaluate_alone(&after);
}

static int uttt_heuristic_choose(const ttt_game *game, int level, const struct ttt_move_set *only,
                                 struct ttt_random *random)
{
    struct uttt_position position = ttt_uttt_position_of(game);
    enum uttt_attention attention = uttt_attention_at(level, random);
    uint8_t moves[UTTT_CELLS];
    int best = TTT_NO_CELL, best_rating = INT32_MIN;
    for (int i = 0, count = uttt_list_moves(&position, moves); i < count; i++) {
        if (!ttt_move_set_holds(only, uttt_game_cell(moves[i])))
            continue;
        int rating = uttt_rate_move(&position, moves[i], attention);
        rating += ttt_random_below(random, UTTT_HEURISTIC_NOISE);
        if (rating > best_rating) {
            best_rating = rating;
            best = uttt_game_cell(moves[i]);
        }
    }
    return best;
}

const struct ttt_heuristic_backend ttt_uttt_heuristic = {
    .supports = ttt_uttt_supports,
    .choose = uttt_heuristic_choose,
};
