/*
 * It plays the move that looks best, give or take some noise that shrinks with the level. On
 * level/10 of its moves it also takes a win, and shuns a move that loses at once or to the reply.
 */
#include "heuristic.h"

#include "position.h"

static int winner_after(struct ttt_variant_position *position, int cell)
{
    int winner = ttt_variant_play(position, cell);
    ttt_variant_undo(position);
    return winner;
}

static bool loses_soon(struct ttt_variant_position *position, int cell)
{
    int winner = ttt_variant_play(position, cell), opponent = position->side;
    struct ttt_variant_move replies[TTT_MAX_CELLS];
    int count = winner == TTT_VARIANT_PLAYING ? ttt_variant_moves(position, replies) : 0;
    for (int i = 0; i < count && winner != opponent; i++)
        winner = winner_after(position, ttt_variant_next_move(replies, i, count));
    ttt_variant_undo(position);
    return winner == opponent;
}

static int variant_heuristic_choose(const ttt_game *game, int level,
                                    const struct ttt_move_set *only, struct ttt_random *random)
{
    static const int noises[TTT_LEVEL_HARD + 1] = {4000, 1000, 500, 300, 200, 140,
                                                   100,  70,   50,  35,  25};
    struct ttt_variant_position position;
    struct ttt_variant_move moves[TTT_MAX_CELLS];
    ttt_variant_load(&position, game);
    bool looks = ttt_random_below(random, TTT_LEVEL_HARD) < level;
    int count = 0;
    for (int i = 0, legal = ttt_variant_moves(&position, moves); i < legal; i++) {
        if (!ttt_move_set_holds(only, moves[i].cell))
            continue;
        if (looks && winner_after(&position, moves[i].cell) == game->side)
            return moves[i].cell;
        moves[count] = moves[i];
        moves[count].gain = (int16_t)(moves[count].gain + ttt_random_below(random, noises[level]));
        count++;
    }
    for (int i = 0; i < count; i++) {
        int cell = ttt_variant_next_move(moves, i, count);
        if (!looks || !loses_soon(&position, cell))
            return cell;
    }
    return moves[0].cell;
}

const struct ttt_heuristic_backend ttt_variant_heuristic = {
    .supports = ttt_variant_supports,
    .choose = variant_heuristic_choose,
};
