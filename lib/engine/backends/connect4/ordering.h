/*
 * Which move to try first. It pays to order like positions alike, even more than to order each one
 * well, since their proofs then run into each other in the table.
 */
#ifndef TTT_ENGINE_CONNECT4_ORDERING_H
#define TTT_ENGINE_CONNECT4_ORDERING_H

#include <stdlib.h>

#include "position.h"

enum {
    C4_HISTORY_MAX = 1024
};

/* For a mover who must hold on [0], and one who must win [1]. Fitted by SPSA to node counts. */
static const struct c4_weights {
    int16_t threat, threat_now, threat_next, threat_on_own_row;
    int16_t two_under_threat; /* the opponent's, who can then not play in that column either */
    int16_t line, off_centre, rightward, own_row, history;
} c4_weights[2] = {
    {270, 200, 174, 18, -98, 20, -34, 3, 30, 176},
    {285, 267, 209, 51, 177, 21, -18, 6, 67, 456},
};

struct c4_hints {
    int16_t place[2][C4_BITS]; /* what a cell is worth on an empty board, for each of the weights */
    int16_t history[2][C4_BITS]; /* how moves there have fared, by the parity of the cells left */
};

static inline void c4_value_places(const struct c4_shape *shape, struct c4_hints *hints)
{
    int lines[C4_BITS] = {0};
    for (int direction = 0; direction < C4_DIRECTIONS; direction++) {
        int step = c4_step(shape, direction);
        for (c4_bits rest = c4_starts(shape, shape->board, step); c4_any(shape, rest);
             rest = c4_but_first(shape, rest))
            for (int i = 0; i < 4; i++)
                lines[c4_index(shape, rest) + i * step]++;
    }
    for (int index = 0; index < C4_BITS; index++) {
        int column = index / (shape->height + 1), off_centre = abs(2 * column + 1 - shape->width);
        for (int i = 0; i < 2; i++)
            hints->place[i][index] =
                (int16_t)(c4_weights[i].line * lines[index] + c4_weights[i].rightward * column +
                          c4_weights[i].off_centre * off_centre);
    }
}

/* The merit of the move that led to `after`. */
TTT_INLINE int c4_merit(const struct c4_shape *shape, const struct c4_hints *hints,
                        const struct c4_position *after, c4_bits move, bool must_win)
{
    const struct c4_weights *weights = &c4_weights[must_win];
    c4_bits own_rows = after->left % 2 ? c4_xor(shape->even, shape->board) : shape->even;
    int merit =
        hints->place[must_win][c4_index(shape, move)] +
        weights->own_row * c4_meet(shape, move, own_rows) +
        weights->two_under_threat * c4_meet(shape, c4_up(shape, move, 2), after->own.threats);
    c4_bits threats = c4_without(after->other.threats, c4_up(shape, after->own.threats, 1));
    c4_bits playable = c4_playable(shape, after);
    return merit + weights->threat * c4_count(shape, threats) +
           weights->threat_now * c4_meet(shape, threats, playable) +
           weights->threat_next * c4_meet(shape, threats, c4_up(shape, playable, 1)) +
           weights->threat_on_own_row * c4_meet(shape, threats, own_rows);
}

TTT_INLINE int c4_history_merit(const int16_t *history, bool must_win)
{
    return *history * c4_weights[must_win].history / C4_HISTORY_MAX;
}

TTT_INLINE void c4_note_history(int16_t *history, bool refuted)
{
    *history = (int16_t)(*history + (refuted ? (C4_HISTORY_MAX - *history) / 32
                                             : (-C4_HISTORY_MAX - *history) / 128));
}

#endif
