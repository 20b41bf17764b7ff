#include "naive.h"

#include <string.h>

enum {
    EDGE = 3, /* what lies beyond the board */
    FIVE = 1, /* a verdict, beside TTT_OK and the fouls */
    DOWN = 2, /* among the ways */
};

static const int ways[4][2] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};

int naive_cell_along(const struct naive *game, int cell, int way, int steps)
{
    int row = cell / game->width + steps * ways[way][0];
    int column = cell % game->width + steps * ways[way][1];
    bool inside = row >= 0 && row < game->height && column >= 0 && column < game->width;
    return inside ? row * game->width + column : -1;
}

static int mark_along(const struct naive *game, int cell, int way, int steps)
{
    int other = naive_cell_along(game, cell, way, steps);
    return other < 0 ? EDGE : game->marks[other];
}

/* The length of the line that begins on `cell`, or 0. */
static int line_from(const struct naive *game, int cell, int way)
{
    int mark = game->marks[cell], before = mark_along(game, cell, way, -1), length = 0;
    if (before == mark)
        return 0;
    while (mark_along(game, cell, way, length) == mark)
        length++;
    int after = mark_along(game, cell, way, length);
    bool exact = (game->rules & TTT_RULE_EXACT) || (game->rules == TTT_RULE_RENJU && mark == TTT_X);
    bool blocked = (game->rules & TTT_RULE_CARO) && before == 3 - mark && after == 3 - mark;
    if (length < game->k || (length > game->k && exact) || (length == game->k && blocked))
        return 0;
    return length;
}

bool naive_in_line(const struct naive *game, int cell, int way)
{
    while (mark_along(game, cell, way, -1) == game->marks[cell])
        cell = naive_cell_along(game, cell, way, -1);
    return line_from(game, cell, way) > 0;
}

static int line_of_mark(const struct naive *game, int mark, int *index, int32_t *cells)
{
    for (int cell = 0; cell < game->width * game->height; cell++) {
        for (int way = 0, alone = 0; way < 4 && game->marks[cell] == mark; way++) {
            int length = line_from(game, cell, way);
            if (length == 0 || (length == 1 && alone++ > 0) || (*index)-- > 0)
                continue;
            for (int i = 0; i < length; i++)
                cells[i] = naive_cell_along(game, cell, way, i);
            return length;
        }
    }
    return 0;
}

/* Who has a small board: TTT_X, TTT_O, TTT_SMALL_DRAWN or TTT_SMALL_OPEN. */
static int small_result(const struct naive *game, int index)
{
    struct naive small = {3, 3, .k = 3};
    for (int cell = 0; cell < 81; cell++)
        if (cell / 9 / 3 == index / 3 && cell % 9 / 3 == index % 3)
            small.marks[cell / 9 % 3 * 3 + cell % 9 % 3] = game->marks[cell];
    naive_judge(&small);
    return small.ending == TTT_END_NONE || small.winner ? small.winner : TTT_SMALL_DRAWN;
}

int naive_small_board(const struct naive *game, int index)
{
    int result = small_result(game, index), sent_to = game->sent_to - 1;
    if (result != TTT_SMALL_OPEN || game->ending != TTT_END_NONE)
        return result;
    bool is_free = sent_to < 0 || small_result(game, sent_to) != TTT_SMALL_OPEN;
    return is_free || sent_to == index ? TTT_SMALL_PLAYABLE : TTT_SMALL_OPEN;
}

/* Tic-tac-toe whose marks are the small boards' results. */
static struct naive big_board(const struct naive *game)
{
    struct naive big = {3, 3, .k = 3};
    for (int index = 0; index < 9; index++)
        big.marks[index] = (uint8_t)small_result(game, index);
    return big;
}

static void judge_ultimate(struct naive *game)
{
    struct naive big = big_board(game);
    naive_judge(&big);
    int lead = 0;
    for (int index = 0; index < 9; index++)
        lead += (big.marks[index] == TTT_X) - (big.marks[index] == TTT_O);
    bool counts = big.ending == TTT_END_FULL && lead != 0 && (game->rules & TTT_RULE_MOST_BOARDS);
    game->winner = counts ? TTT_X + (lead < 0) : big.winner;
    game->ending = counts ? TTT_END_MOST_BOARDS : big.ending;
}

static void judge_length(struct naive *game)
{
    size_t cells = (size_t)game->width * (size_t)game->height;
    int plies = 0, times = 1;
    for (const struct naive *then = game->before; then; then = then->before, plies++)
        times += then->turn == game->turn && memcmp(then->marks, game->marks, cells) == 0 &&
                 memcmp(then->ages, game->ages, cells) == 0;
    if (times == 3)
        game->ending = TTT_END_REPEATED;
    else if (plies == TTT_MAX_HISTORY)
        game->ending = TTT_END_TOO_LONG;
}

int naive_line(const struct naive *game, int index, int32_t *cells)
{
    static const int centres[9] = {10, 13, 16, 37, 40, 43, 64, 67, 70};
    if (game->rules & TTT_RULE_ULTIMATE) {
        struct naive big = big_board(game);
        int boards = naive_line(&big, index, cells);
        for (int i = 0; i < boards; i++)
            cells[i] = centres[cells[i]];
        return boards;
    }
    int length = line_of_mark(game, TTT_X, &index, cells);
    return length > 0 ? length : line_of_mark(game, TTT_O, &index, cells);
}

void naive_judge(struct naive *game)
{
    if (game->rules & TTT_RULE_ULTIMATE) {
        judge_ultimate(game);
        return;
    }
    int32_t cells[TTT_MAX_SIDE];
    bool x = line_of_mark(game, TTT_X, &(int){0}, cells) > 0;
    bool o = line_of_mark(game, TTT_O, &(int){0}, cells) > 0;
    bool full = !memchr(game->marks, TTT_NONE, (size_t)game->width * (size_t)game->height);
    if (x && !o && !full && game->turn == TTT_O && (game->rules & TTT_RULE_LAST_REPLY))
        x = false;
    game->winner = TTT_NONE;
    if (x != o) {
        game->winner = x == !(game->rules & TTT_RULE_MISERE) ? TTT_X : TTT_O;
        game->ending = TTT_END_LINE;
    } else if (x) {
        game->ending = TTT_END_BOTH_LINES;
    } else if (game->passes == 2) {
        game->ending = TTT_END_PASSES;
    } else {
        game->ending = full ? TTT_END_FULL : TTT_END_NONE;
    }
    if (game->rules == TTT_RULE_VANISHING && game->ending == TTT_END_NONE)
        judge_length(game);
}

bool naive_settle(struct naive *game)
{
    bool fell = false;
    for (int round = 0; round < game->height; round++) {
        for (int cell = 0; cell < game->width * game->height; cell++) {
            if (game->marks[cell] != TTT_NONE && mark_along(game, cell, DOWN, 1) == TTT_NONE) {
                game->marks[cell + game->width] = game->marks[cell];
                game->marks[cell] = TTT_NONE;
                fell = true;
            }
        }
    }
    return fell;
}

/* Whether the line, from `start` steps past `cell`, fits: x black, . empty, ! not black. */
static bool fits(const struct naive *game, int cell, int way, int start, const char *pattern)
{
    for (int i = 0; pattern[i]; i++) {
        int mark = mark_along(game, cell, way, start + i);
        if ((pattern[i] == 'x') != (mark == TTT_X) || (pattern[i] == '.' && mark != TTT_NONE))
            return false;
    }
    return true;
}

/* In how many places and directions the pattern has a black stone on `cell`. */
static int count_fits(const struct naive *game, int cell, const char *pattern)
{
    int count = 0;
    for (int way = 0; way < 4; way++)
        for (int i = 0; pattern[i]; i++)
            count += pattern[i] == 'x' && fits(game, cell, way, -i, pattern);
    return count;
}

static int count_fours(const struct naive *game, int cell)
{
    static const char *const fours[] = {"!.xxxx!", "!x.xxx!", "!xx.xx!", "!xxx.x!", "!xxxx.!"};
    int count = -count_fits(game, cell, "!.xxxx.!"); /* which the first and last both find */
    for (int i = 0; i < 5; i++)
        count += count_fits(game, cell, fours[i]);
    return count;
}

static int verdict(struct naive *game, int cell);

static bool has_three(struct naive *game, int cell, int way)
{
    for (int gap = 2; gap <= 5; gap++) {
        char pattern[] = "!.xxxx.!";
        pattern[gap] = '.';
        for (int i = 2; i <= 5; i++)
            if (i != gap && fits(game, cell, way, -i, pattern) &&
                verdict(game, naive_cell_along(game, cell, way, gap - i)) == TTT_OK)
                return true;
    }
    return false;
}

static int count_threes(struct naive *game, int cell)
{
    int count = 0;
    for (int way = 0; way < 4; way++)
        count += has_three(game, cell, way);
    return count;
}

static int verdict(struct naive *game, int cell)
{
    int result = TTT_OK;
    game->marks[cell] = TTT_X;
    if (count_fits(game, cell, "!xxxxx!") > 0)
        result = FIVE;
    else if (count_fits(game, cell, "xxxxxx") > 0)
        result = TTT_E_OVERLINE;
    else if (count_fours(game, cell) > 1)
        result = TTT_E_DOUBLE_FOUR;
    else if (count_threes(game, cell) > 1)
        result = TTT_E_DOUBLE_THREE;
    game->marks[cell] = TTT_NONE;
    return result;
}

int naive_move_error(struct naive *game, int cell)
{
    if (game->ending != TTT_END_NONE)
        return TTT_E_FINISHED;
    if (cell == TTT_PASS)
        return game->rules == TTT_RULE_RENJU ? TTT_OK : TTT_E_UNSUPPORTED;
    if (cell < 0 || cell >= game->width * game->height)
        return TTT_E_OFF_BOARD;
    if (game->marks[cell] != TTT_NONE)
        return TTT_E_OCCUPIED;
    if ((game->rules & TTT_RULE_ULTIMATE) &&
        naive_small_board(game, cell / 9 / 3 * 3 + cell % 9 / 3) != TTT_SMALL_PLAYABLE)
        return TTT_E_WRONG_BOARD;
    if ((game->rules & TTT_RULE_GRAVITY) && mark_along(game, cell, DOWN, 1) == TTT_NONE)
        return TTT_E_FLOATING;
    int foul = game->rules == TTT_RULE_RENJU && game->turn == TTT_X ? verdict(game, cell) : TTT_OK;
    return foul == FIVE ? TTT_OK : foul;
}

void naive_move(struct naive *game, int cell)
{
    game->passes = cell == TTT_PASS ? game->passes + 1 : 0;
    if (cell != TTT_PASS)
        game->marks[cell] = (uint8_t)game->turn;
    for (int i = 0; game->rules == TTT_RULE_VANISHING && i < game->width * game->height; i++)
        if (game->marks[i] == game->turn && ++game->ages[i] > game->k)
            game->marks[i] = game->ages[i] = 0;
    if (game->rules & TTT_RULE_ULTIMATE)
        game->sent_to = 1 + cell / 9 % 3 * 3 + cell % 9 % 3;
    game->turn = 3 - game->turn;
    naive_judge(game);
}
