/* A game's stones inside a border, so that a walk along a line needs no test of bounds. */
#ifndef TTT_ENGINE_GRID_H
#define TTT_ENGINE_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <ttt.h>

/* The grid numbers its places as "squares"; "cells" are always the game's. */
enum {
    TTT_GRID_STRIDE = TTT_MAX_SIDE + 1,
    TTT_GRID_SQUARES = (TTT_MAX_SIDE + 2) * TTT_GRID_STRIDE + 1,
    TTT_GRID_BORDER = 3, /* the mark of a square that is off the board */
    TTT_NO_SQUARE = 0,   /* a corner of the border, which also stands for a pass */
};

struct ttt_grid {
    int width, height, k, rules;
    int turn;
    int empty; /* how many squares are */
    uint8_t marks[TTT_GRID_SQUARES];
};

void ttt_grid_load(struct ttt_grid *grid, const ttt_game *game);

/* Whether a stone of `mark` on `square` would be, or is, part of a line. */
bool ttt_grid_makes_line(const struct ttt_grid *grid, int square, int mark);

/* From a square to the next in one of the four directions. */
static inline int ttt_grid_step(int direction)
{
    return direction == 0 ? 1 : TTT_GRID_STRIDE - 2 + direction;
}

static inline int ttt_grid_at(int row, int column)
{
    return (row + 1) * TTT_GRID_STRIDE + column + 1;
}

static inline int ttt_grid_row(int square)
{
    return (square - 1) / TTT_GRID_STRIDE - 1;
}

static inline int ttt_grid_column(int square)
{
    return (square - 1) % TTT_GRID_STRIDE;
}

static inline int ttt_grid_square(const struct ttt_grid *grid, int cell)
{
    return cell == TTT_PASS ? TTT_NO_SQUARE : ttt_grid_at(cell / grid->width, cell % grid->width);
}

static inline int ttt_grid_cell(const struct ttt_grid *grid, int square)
{
    if (square == TTT_NO_SQUARE)
        return TTT_PASS;
    return ttt_grid_row(square) * grid->width + ttt_grid_column(square);
}

#endif
