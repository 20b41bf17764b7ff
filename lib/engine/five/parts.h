/* The exchangeable parts of the five-in-a-row player. */
#ifndef TTT_ENGINE_FIVE_PARTS_H
#define TTT_ENGINE_FIVE_PARTS_H

#include "five.h"
#include "kernels.h"
#include "tuning.h"

struct ttt_five_parts {
    struct ttt_tuning tuning;
    struct ttt_weights weights; /* NULL for the built-in ones of the game's rules */
    const struct ttt_kernels *kernels;
};

#endif
