/*
 * One side's stones again, as a word for each row, column and diagonal. A move changes four words,
 * and a few shifts show that they hold no k in a row, which is nearly always all there is to know.
 */
#ifndef TTT_GAME_LANES_H
#define TTT_GAME_LANES_H

#include "../board/board.h"

/* How many words one side needs. */
static inline int ttt_lane_count(const struct ttt_board *board)
{
    return 3 * (board->width + board->height);
}

/* Puts a stone on `cell` or takes it off. Returns whether a lane through it has k in a row then. */
static inline bool ttt_lanes_toggle(uint32_t *lanes, const struct ttt_board *board, int cell, int k)
{
    int width = board->width, height = board->height, sides = width + height;
    int row = (int)((unsigned)cell / (unsigned)width), column = cell - row * width;
    uint64_t across = lanes[row] ^= UINT32_C(1) << column;
    uint64_t down = lanes[height + column] ^= UINT32_C(1) << row;
    uint64_t rising = lanes[sides + row + column] ^= UINT32_C(1) << column;
    uint64_t falling = lanes[2 * sides + height - row + column] ^= UINT32_C(1) << column;

    /* Each bit that survives begins a run of `length`, which doubles until the last step. */
    uint64_t straight = across | down << 32, slanted = rising | falling << 32;
    int length = 1;
    for (; 2 * length < k; length *= 2) {
        straight &= straight >> length;
        slanted &= slanted >> length;
    }
    return (straight & straight >> (k - length)) | (slanted & slanted >> (k - length));
}

#endif
