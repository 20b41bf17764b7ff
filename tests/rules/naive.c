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

int naive_line(const struct naive *game, int index, int32_t *cells)
{
    int length = line_of_mark(game, TTT_X, &index, cells);
    return length > 0 ? length : line_of_mark(game, TTT_O, &index, cells);
}

void naive_judge(struct naive *game)
{
    int32_t cells[TTT_MAX_SIDE];
    bool x = line_of_mark(game, TTT_X, &(int){0}, cells) > 0;
    bool o = line_of_mark(game, TTT_O, &(int){0}, cells) > 0;
    bool full = !memchr(game->marks, TTT_NONE, (size_t)game->width * (size_t)game->height);
    if (x && !o && !full && game->turn == TTT_O && (game->rules & TTT_RULE_LAST_REPLY))
        x = false;
    game->winner = TTT_NONE;
    if (x != o) {
        game->winner = x ? TTT_X : TTT_O;
        game->ending = TTT_END_LINE;
    } else if (x) {
        game->ending = TTT_END_BOTH_LINES;
    } else if (game->passes == 2) {
        game->ending = TTT_END_PASSES;
    } else {
        game->ending = full ? TTT_END_FULL : TTT_END_NONE;
    }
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
    if (game->rules == TTT_RULE_GRAVITY && mark_along(game, cell, DOWN, 1) == TTT_NONE)
        return TTT_E_FLOATING;
    int foul = game->rules == TTT_RULE_RENJU && game->turn == TTT_X ? verdict(game, cell) : TTT_OK;
    return foul == FIVE ? TTT_OK : foul;
}

void naive_move(struct naive *game, int cell)
{
    game->passes = cell == TTT_PASS ? game->passes + 1 : 0;
    if (cell != TTT_PASS)
        game->marks[cell] = (uint8_t)game->turn;
    game->turn = 3 - game->turn;
    naive_judge(game);
}
