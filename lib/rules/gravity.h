/* Gravity, under which a stone rests on the bottom row or on another stone. */
#ifndef TTT_RULES_GRAVITY_H
#define TTT_RULES_GRAVITY_H

#include "../board/board.h"

/* Whether nothing would hold up a stone on `cell`. */
static inline bool ttt_gravity_floats(const struct ttt_board *board, int cell)
{
    int below = cell + board->width;
    return ttt_board_has_cell(board, below) && !ttt_board_is_taken(board, below);
}

/* The lowest empty cell of `column`, or TTT_E_OCCUPIED if it has none. */
int ttt_gravity_drop(const struct ttt_board *board, int column);

/* Given the set of all the empty cells, leaves in it those where a stone would rest. */
void ttt_gravity_remove_floating(const struct ttt_board *board, struct ttt_cells *empty);

#endif
