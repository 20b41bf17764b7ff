/*
 * Levels 0 to 10. Level 10 wins, else blocks, else takes the cell that it rates highest. The lower
 * levels do the same with a beginner's errors: they overlook whole lines, the more so when one is
 * diagonal, broken or far from the last move, and rate the rest roughly.
 */
#include "heuristic.h"

#include <stdlib.h>

#include "../../rules/rules.h"
#include "endings.h"

enum {
    RATING_NONE = -1, /* the cell cannot be played */
    RATING_BLOCK = INT32_MAX - 2,
    RATING_LINE = INT32_MAX - 1, /* one that a last reply will answer */
    RATING_WIN = INT32_MAX,
    NEARBY = 2, /* how far from a stone a level under 10 looks */
};

/* What a level fails to see, in percent. tests/bench/ladder_bench measures the steps. */
static const struct error_rates {
    int lines; /* of the plainest lines, so many are overlooked; the others more often */
    int fours; /* likewise, where the opponent is about to win */
    int noise; /* a cell's worth is raised at random by up to so much */
} plain_errors[TTT_LEVEL_HARD + 1] = {
    {60, 30, 300}, {52, 22, 260}, {44, 15, 220}, {37, 9, 180}, {31, 4, 150}, {25, 0, 120},
    {19, 0, 95},   {14, 0, 70},   {9, 0, 50},    {4, 0, 25},   {0, 0, 0},
};

/* Noise is added here, not multiplied: with so few moves it would seldom change the choice. */
static const struct error_rates errors_under_gravity[TTT_LEVEL_HARD + 1] = {
    {85, 55, 3500}, {66, 30, 2200}, {52, 12, 1400}, {42, 3, 900}, {34, 0, 650}, {26, 0, 420},
    {20, 0, 300},   {14, 0, 200},   {9, 0, 125},    {5, 0, 65},   {0, 0, 0},
};

/* What the rating of each cell for one move starts from. */
struct cell_rater {
    const ttt_game *game;
    struct error_rates errors;
    uint64_t salt; /* decides which lines are overlooked this time */
};

/* Of the runs of k cells through a cell in one direction, those with only one side's stones. */
struct window_tally {
    int32_t worth;
    int count, most_stones;
};

static void weigh_windows(const struct ttt_position *position, int cell, struct ttt_direction way,
                          struct window_tally of[TTT_O + 1])
{
    const struct ttt_board *board = &position->board;
    int k = position->k, step = way.down * board->width + way.right;
    int row = cell / board->width, column = cell % board->width;
    int held[TTT_O + 1] = {0};
    for (int i = 1 - k; i < k; i++) {
        if (!ttt_board_has_square(board, row + i * way.down, column + i * way.right))
            continue;
        held[ttt_board_at(board, cell + i * step)]++;
        if (held[TTT_NONE] + held[TTT_X] + held[TTT_O] < k)
            continue;
        for (int side = TTT_X; side <= TTT_O; side++) {
            int stones = held[side];
            if (held[ttt_opponent(side)] > 0)
                continue;
            of[side].worth += 1 + stones * stones * stones * stones;
            of[side].count++;
            of[side].most_stones = stones > of[side].most_stones ? stones : of[side].most_stones;
        }
        held[ttt_board_at(board, cell + (i - k + 1) * step)]--;
    }
}

/* The longest unbroken run of the side's stones that touches the cell, one way. */
static int touching_run(const struct ttt_board *board, int cell, struct ttt_direction way, int side)
{
    int longest = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        int row = cell / board->width, column = cell % board->width, run = -1;
        do {
            run++;
            row += sign * way.down;
            column += sign * way.right;
        } while (ttt_board_has_square(board, row, column) &&
                 ttt_board_holds(board, row * board->width + column, side));
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* Whether one side's `stones` on a line through the cell go unseen. Its cells share one draw. */
static bool overlooks(const struct cell_rater *rater, int cell, int way, int side, int stones,
                      int percent)
{
    const struct ttt_board *board = &rater->game->position.board;
    struct ttt_direction direction = ttt_directions[way];
    int row = cell / board->width, column = cell % board->width;
    int last = ttt_game_last_move(rater->game);
    bool diagonal = direction.down != 0 && direction.right != 0;
    bool broken = touching_run(board, cell, direction, side) < stones;
    bool distant = last >= 0 && last != TTT_PASS &&
                   (abs(last / board->width - row) >= rater->game->position.k ||
                    abs(last % board->width - column) >= rater->game->position.k);
    int line = TTT_MAX_SIDE + row * direction.right - column * direction.down + TTT_MAX_SIDE;
    struct ttt_random draw = {rater->salt + (uint64_t)((line * TTT_DIRECTIONS + way) * 2 + side)};
    /* Each difficulty adds half as much again. */
    return ttt_random_below(&draw, 200) < percent * (2 + diagonal + broken + distant);
}

static int32_t cell_worth(const struct cell_rater *rater, int cell, bool *sees_four)
{
    const ttt_game *game = rater->game;
    int32_t worth = 0;
    for (int way = 0; way < TTT_DIRECTIONS; way++) {
        struct window_tally of[TTT_O + 1] = {{0}};
        weigh_windows(&game->position, cell, ttt_directions[way], of);
        for (int side = TTT_X; side <= TTT_O; side++) {
            int stones = of[side].most_stones;
            bool four = side != game->side && stones == game->position.k - 1;
            int percent = four ? rater->errors.fours : rater->errors.lines;
            bool seen =
                stones < 2 || percent == 0 || !overlooks(rater, cell, way, side, stones, percent);
            *sees_four = *sees_four || (four && seen);
            worth += (side == game->side ? 5 : 4) * (seen ? of[side].worth : of[side].count);
        }
    }
    return worth;
}

static bool is_near_stone(const struct ttt_board *board, int cell)
{
    int row = cell / board->width, column = cell % board->width;
    for (int r = row - NEARBY; r <= row + NEARBY; r++)
        for (int c = column - NEARBY; c <= column + NEARBY; c++)
            if (ttt_board_has_square(board, r, c) &&
                ttt_board_is_taken(board, r * board->width + c))
                return true;
    return false;
}

/* Under gravity, whether a stone on `cell` is seen to let the opponent win on top of it. */
static bool allows_win_above(const struct cell_rater *rater, int cell)
{
    const struct ttt_position *position = &rater->game->position;
    int above = cell - position->board.width;
    bool seen = false;
    if (above < 0 || !ttt_makes_line(position, above, ttt_opponent(rater->game->side)))
        return false;
    /* A four that is one move off is as easy to miss as any line. */
    struct cell_rater ahead = *rater;
    ahead.errors.fours = ahead.errors.lines;
    cell_worth(&ahead, above, &seen);
    return seen;
}

static int32_t rate_cell(const struct cell_rater *rater, int cell, struct ttt_random *random)
{
    const ttt_game *game = rater->game;
    if (ttt_makes_line(&game->position, cell, game->side)) {
        struct ttt_ranked_move move = ttt_ranked_guess(cell);
        bool wins = ttt_prove_ending(game, &move) && move.outcome == TTT_OUTCOME_WIN;
        return wins ? RATING_WIN : RATING_LINE;
    }
    int noise = rater->errors.noise;
    bool sees_four = false;
    int32_t worth = cell_worth(rater, cell, &sees_four);
    if (sees_four && ttt_makes_line(&game->position, cell, ttt_opponent(game->side)))
        return RATING_BLOCK;
    if (game->position.rules & TTT_RULE_GRAVITY)
        return allows_win_above(rater, cell) ? 0 : 1 + worth + ttt_random_below(random, noise + 1);
    if (noise == 0)
        return 1 + worth;
    if (!is_near_stone(&game->position.board, cell))
        return 1;
    return 2 + (int32_t)((int64_t)worth * (100 + ttt_random_below(random, noise)) / 100);
}

/* On 3x3, as in ttt_strategy_choose: the rule on level/10 of the moves, and otherwise any cell. */
static int32_t rate_cell_on_3x3(const struct cell_rater *rater, int cell, bool follows_rule)
{
    const ttt_game *game = rater->game;
    bool sees_four = false;
    if (!follows_rule)
        return 1;
    if (ttt_makes_line(&game->position, cell, game->side))
        return RATING_WIN;
    if (ttt_makes_line(&game->position, cell, ttt_opponent(game->side)))
        return RATING_BLOCK;
    if (game->position.k != 3)
        return cell_worth(rater, cell, &sees_four);
    return (cell == 4) + (cell % 2 == 0); /* the centre, then the corners */
}

/* One of the cells of the highest rating, each as likely; TTT_PASS if none can be played. */
static int best_rated_cell(const int32_t *ratings, int cells, struct ttt_random *random)
{
    int best = TTT_PASS;
    int32_t most = 0;
    int equals = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (ratings[cell] > most) {
            most = ratings[cell];
            equals = 0;
        }
        if (ratings[cell] == most && ttt_random_below(random, ++equals) == 0)
            best = cell;
    }
    return best;
}

static int heuristic_choose(const ttt_game *game, int level, const struct ttt_move_set *only,
                            struct ttt_random *random)
{
    const struct ttt_position *position = &game->position;
    bool gravity = position->rules & TTT_RULE_GRAVITY;
    bool is_3x3 = position->board.width == 3 && position->board.height == 3 && !gravity;
    bool follows_rule = ttt_random_below(random, TTT_LEVEL_HARD) < level;
    const struct error_rates *table = gravity ? errors_under_gravity : plain_errors;
    struct cell_rater rater = {game, table[is_3x3 ? TTT_LEVEL_HARD : level],
                               ttt_scramble(random->state)};

    int32_t ratings[TTT_MAX_CELLS];
    int cells = ttt_board_cells(&position->board);
    for (int cell = 0; cell < cells; cell++) {
        if (ttt_board_is_taken(&position->board, cell) || !ttt_move_set_holds(only, cell) ||
            (gravity && ttt_game_move_error(game, cell) != TTT_OK))
            ratings[cell] = RATING_NONE;
        else
            ratings[cell] = is_3x3 ? rate_cell_on_3x3(&rater, cell, follows_rule)
                                   : rate_cell(&rater, cell, random);
    }

    /* A test for renju's fouls can be slow, so only a cell that is wanted gets one. */
    for (;;) {
        int cell = best_rated_cell(ratings, cells, random);
        if (cell == TTT_PASS || ttt_game_move_error(game, cell) == TTT_OK)
            return cell;
        ratings[cell] = RATING_NONE;
    }
}

static bool heuristic_supports(const struct ttt_position *variant)
{
    return ttt_rules_within(variant, TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO |
                                         TTT_RULE_LAST_REPLY | TTT_RULE_GRAVITY);
}

/* On or beside the centre; under gravity, in or beside its column. On 3x3, anywhere. */
static void heuristic_first_moves(const ttt_game *game, struct ttt_move_set *only)
{
    const struct ttt_board *board = &game->position.board;
    bool gravity = game->position.rules & TTT_RULE_GRAVITY;
    if (board->width == 3 && board->height == 3)
        return;
    *only = (struct ttt_move_set){.is_in_force = true};
    for (int cell = 0; cell < ttt_board_cells(board); cell++)
        if (abs(2 * (cell % board->width) + 1 - board->width) <= 2 &&
            (gravity || abs(2 * (cell / board->width) + 1 - board->height) <= 2) &&
            ttt_game_move_error(game, cell) == TTT_OK)
            ttt_cells_add(&only->cells, cell);
}

const struct ttt_heuristic_backend ttt_heuristic = {
    .supports = heuristic_supports,
    .choose = heuristic_choose,
    .first_moves = heuristic_first_moves,
};
