/* Levels 0 to 10 on any board: a rule of thumb, mixed with random moves. No heap, no search. */
#include "../rules/rules.h"
#include "backend.h"

enum {
    APPEAL_NONE = -1, /* the cell cannot be played */
    APPEAL_BLOCK = INT32_MAX - 1,
    APPEAL_WIN = INT32_MAX,
    NEARBY = 2, /* how far from a stone a random move may fall */
};

/* What a stretch of k cells is worth to the side that alone has `stones` in it. */
static int32_t stretch_worth(int stones)
{
    return 1 + stones * stones * stones * stones;
}

/* The worth, to both sides, of the stretches through `cell` that run one way. */
static int32_t line_looks(const ttt_game *game, int cell, struct ttt_direction way)
{
    const struct ttt_board *board = &game->position.board;
    int k = game->position.k;
    int step = way.down * board->width + way.right;
    int row = cell / board->width, column = cell % board->width;

    int32_t looks = 0;
    int held[3] = {0};
    for (int i = 1 - k; i < k; i++) {
        if (!ttt_board_has_square(board, row + i * way.down, column + i * way.right))
            continue;
        held[ttt_board_at(board, cell + i * step)]++;
        if (held[TTT_NONE] + held[TTT_X] + held[TTT_O] < k)
            continue;
        int mine = held[game->side], theirs = held[ttt_opponent(game->side)];
        if (theirs == 0)
            looks += 5 * stretch_worth(mine);
        if (mine == 0)
            looks += 4 * stretch_worth(theirs);
        held[ttt_board_at(board, cell + (i - k + 1) * step)]--;
    }
    return looks;
}

static int32_t cell_appeal(const ttt_game *game, int cell)
{
    if (ttt_makes_line(&game->position, cell, game->side))
        return APPEAL_WIN;
    if (ttt_makes_line(&game->position, cell, ttt_opponent(game->side)))
        return APPEAL_BLOCK;
    if (ttt_game_is_three_by_three(game))
        return (cell == 4) + (cell % 2 == 0); /* the centre, then the corners */
    int32_t looks = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++)
        looks += line_looks(game, cell, ttt_directions[way]);
    return looks;
}

/* Whether a stone is near, or on an empty board the centre. */
static bool is_near_play(const ttt_game *game, int cell)
{
    const struct ttt_board *board = &game->position.board;
    bool opening = game->empty_cells == ttt_board_cells(board);
    int centre = board->height / 2 * board->width + board->width / 2;
    int row = cell / board->width, column = cell % board->width;
    for (int r = row - NEARBY; r <= row + NEARBY; r++) {
        for (int c = column - NEARBY; c <= column + NEARBY; c++) {
            if (!ttt_board_has_square(board, r, c))
                continue;
            int other = r * board->width + c;
            if (opening ? other == centre : ttt_board_at(board, other) != TTT_NONE)
                return true;
        }
    }
    return false;
}

/* One of the cells of greatest appeal, each as likely; TTT_PASS if none can be played. */
static int most_appealing(const int32_t *appeal, int cells, struct ttt_random *random)
{
    int best = TTT_PASS;
    int32_t most = 0;
    int equals = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (appeal[cell] > most) {
            most = appeal[cell];
            equals = 0;
        }
        if (appeal[cell] == most && ttt_random_below(random, ++equals) == 0)
            best = cell;
    }
    return best;
}

static int heuristic_choice(const ttt_game *game, int level, struct ttt_random *random)
{
    bool follows_rule = ttt_random_below(random, TTT_LEVEL_HARD) < level;

    int32_t appeal[TTT_MAX_CELLS];
    int cells = ttt_board_cells(&game->position.board);
    for (int cell = 0; cell < cells; cell++) {
        if (ttt_board_at(&game->position.board, cell) != TTT_NONE)
            appeal[cell] = APPEAL_NONE;
        else
            appeal[cell] = follows_rule ? cell_appeal(game, cell) : is_near_play(game, cell);
    }

    /* A test for renju's fouls can be slow, so only a cell that is wanted gets one. */
    for (;;) {
        int cell = most_appealing(appeal, cells, random);
        if (cell == TTT_PASS || ttt_game_move_error(game, cell) == TTT_OK)
            return cell;
        appeal[cell] = APPEAL_NONE;
    }
}

static bool heuristic_supports(const struct ttt_position *variant)
{
    return ttt_rules_within(variant,
                            TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO | TTT_RULE_LAST_REPLY);
}

static bool heuristic_step(struct ttt_query *query)
{
    struct ttt_ranked_move move =
        ttt_ranked_guess(heuristic_choice(query->game, query->level, query->random));
    ttt_ranking_insert(query->ranking, &move);
    return true;
}

const struct ttt_backend ttt_heuristic = {.supports = heuristic_supports, .step = heuristic_step};
