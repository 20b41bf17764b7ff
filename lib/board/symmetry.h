/*
 * The ways to turn and mirror a board onto itself. A symmetry is a number from 0, the identity, to
 * 7, made of the bits below and applied in their order. They are numbered so that each group is a
 * prefix: the first 2 keep the bottom at the bottom, the first 4 fit any board, all 8 a square one.
 */
#ifndef TTT_BOARD_SYMMETRY_H
#define TTT_BOARD_SYMMETRY_H

#include "board.h"

enum {
    TTT_FLIP_COLUMNS = 1, /* left for right */
    TTT_FLIP_ROWS = 2,    /* top for bottom */
    TTT_TRANSPOSE = 4,    /* rows for columns */
    TTT_MAX_SYMMETRIES = 8,
};

/* How many symmetries a board of this shape has. Only the width and the height are read. */
static inline int ttt_board_symmetries(const struct ttt_board *board)
{
    return board->width == board->height ? TTT_MAX_SYMMETRIES : TTT_TRANSPOSE;
}

/* Where `symmetry` takes `cell`. Only the width and the height are read. */
static inline int ttt_board_image(const struct ttt_board *board, int symmetry, int cell)
{
    int row = cell / board->width, column = cell % board->width;
    if (symmetry & TTT_FLIP_COLUMNS)
        column = board->width - 1 - column;
    if (symmetry & TTT_FLIP_ROWS)
        row = board->height - 1 - row;
    return symmetry & TTT_TRANSPOSE ? column * board->width + row : row * board->width + column;
}

/* The symmetry that does `first` and then `second`. */
static inline int ttt_compose_symmetries(int first, int second)
{
    /* After a transposition, rows are what columns were. */
    bool flips_one = !(second & TTT_FLIP_COLUMNS) != !(second & TTT_FLIP_ROWS);
    int exchange = first & TTT_TRANSPOSE && flips_one ? TTT_FLIP_COLUMNS | TTT_FLIP_ROWS : 0;
    return first ^ second ^ exchange;
}

static inline int ttt_inverse_symmetry(int symmetry)
{
    return symmetry ^ ttt_compose_symmetries(symmetry, symmetry);
}

/* Whether `symmetry` takes the stones of `from` to those of `to`, which may be the same board. */
static inline bool ttt_board_maps_to(const struct ttt_board *from, int symmetry,
                                     const struct ttt_board *to)
{
    for (int cell = 0; cell < ttt_board_cells(from); cell++)
        if (ttt_board_at(from, cell) != ttt_board_at(to, ttt_board_image(from, symmetry, cell)))
            return false;
    return true;
}

#endif
