/* Winning lines, as pure functions of a position. */
#ifndef TTT_RULES_LINES_H
#define TTT_RULES_LINES_H

#include "position.h"

/* The four ways in which a line can run, each towards higher cells, by ascending step. */
enum {
    TTT_DIRECTIONS = 4
};
static const struct ttt_direction {
    int down, right;
} ttt_directions[TTT_DIRECTIONS] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};

/* Whether a stone of `side` on `cell` is part of a line. The stone need not be there yet. */
bool ttt_makes_line(const struct ttt_position *position, int cell, int side);

/* Whether `side` has a line anywhere. */
bool ttt_has_line(const struct ttt_position *position, int side);

/* Line number `index`, X's first and then by lowest cell. Its length is 0 if there is none. */
struct ttt_line ttt_find_line(const struct ttt_position *position, int index);

#endif
