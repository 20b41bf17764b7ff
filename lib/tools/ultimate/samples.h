/* What self-play writes and the trainer reads: a file of these, in the machine's byte order. */
#ifndef TTT_TOOLS_ULTIMATE_SAMPLES_H
#define TTT_TOOLS_ULTIMATE_SAMPLES_H

#include "../../engine/backends/ultimate/position.h"

struct sample {
    struct uttt_position position;
    float score; /* that the side to move can expect, from 0 to 1 */
};

/* The empty board. The library has no use for it, since its positions come from games. */
static inline struct uttt_position uttt_start(bool most_boards)
{
    return (struct uttt_position){
        .target = UTTT_BIG, .left = UTTT_CELLS, .most_boards = most_boards};
}

#endif
