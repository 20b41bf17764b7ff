/*
 * What the network is told of one board, small or big, as one side sees it. Marks matter only for
 * the lines that they leave open, so it is told what each empty cell would do for each side.
 */
#ifndef TTT_ENGINE_ULTIMATE_INPUTS_H
#define TTT_ENGINE_ULTIMATE_INPUTS_H

#include "position.h"

enum {
    UTTT_CELL_KINDS = 3 * 3,  /* for each side, the cell makes nothing, a threat or a line */
    UTTT_BOARD_KINDS = 4 * 4, /* each side needs one, two or three more marks, or cannot win */

    /* Where the features of each sort begin. Those of the target count only for the side to move.
     */
    UTTT_AT_CELLS = 0,
    UTTT_AT_BOARDS = UTTT_AT_CELLS + UTTT_BOARDS * 9 * UTTT_CELL_KINDS,
    UTTT_AT_CLOSED = UTTT_AT_BOARDS + UTTT_BOARDS * UTTT_BOARD_KINDS,
    UTTT_AT_TARGET_CELLS = UTTT_AT_CLOSED + 9 * 3,
    UTTT_AT_TARGET_BOARDS = UTTT_AT_TARGET_CELLS + 2 * 9 * UTTT_CELL_KINDS,
    UTTT_FEATURES = UTTT_AT_TARGET_BOARDS + UTTT_BOARDS * UTTT_BOARD_KINDS,
};

struct uttt_features {
    int count;
    uint16_t list[10];
};

/* Of a board that is not closed: what is `always` so, and what is so while it is the `target`. */
void ttt_uttt_features(int board, uint32_t marks, int side, struct uttt_features *always,
                       struct uttt_features *target);

#endif
