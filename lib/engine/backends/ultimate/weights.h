/*
 * The network's shape and its weights. Each side's features add up to UTTT_WIDTH sums. Those are
 * clipped and multiplied in pairs, and a hidden layer, one for each rule set, takes the products of
 * the side to move and then the other's.
 */
#ifndef TTT_ENGINE_ULTIMATE_WEIGHTS_H
#define TTT_ENGINE_ULTIMATE_WEIGHTS_H

#include "inputs.h"

enum {
    UTTT_WIDTH = 64,
    UTTT_PAIRS = UTTT_WIDTH / 2,
    UTTT_HIDDEN = 32,

    /* The bits after the point. */
    UTTT_SUM_BITS = 7,
    UTTT_LAYER_BITS = 8,   /* of the hidden layer's weights */
    UTTT_HIDDEN_BITS = 10, /* of its signals, and of all that follows */
    UTTT_PRODUCT_SHIFT = 2 * UTTT_SUM_BITS + UTTT_LAYER_BITS - UTTT_HIDDEN_BITS,

    /* No signal and no weight of a head is greater, so that 32 bits hold every total. */
    UTTT_HEAD_MAX = 4,
};

struct uttt_head {
    _Alignas(64) int16_t layer[UTTT_PAIRS][UTTT_HIDDEN][2]; /* for two products at a time */
    int16_t biases[UTTT_HIDDEN], output[UTTT_HIDDEN];
    int16_t output_bias;
};

struct uttt_weights {
    int8_t features[UTTT_FEATURES][UTTT_WIDTH];
    struct uttt_head heads[2]; /* without most-boards, and with */
};

_Static_assert(sizeof(struct uttt_weights) <= 100000, "the weights have outgrown their limit");

extern const struct uttt_weights ttt_uttt_weights;

#endif
