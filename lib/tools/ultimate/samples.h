/* What self-play writes and the trainer reads: a file of these, in the machine's byte order. */
#ifndef TTT_TOOLS_ULTIMATE_SAMPLES_H
#define TTT_TOOLS_ULTIMATE_SAMPLES_H

#include "../../engine/backends/ultimate/position.h"

struct sample {
    struct uttt_position position;
    float score; /* that the side to move can expect, from 0 to 1 */
};

#endif
