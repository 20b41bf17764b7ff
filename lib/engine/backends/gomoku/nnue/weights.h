/*
 * The layout of one side's share of the network. Under renju X and O each have their own; under
 * the other rules both use the same. tools/gomoku/train.c writes weights/NAME.bin.
 */
#ifndef TTT_ENGINE_GOMOKU_WEIGHTS_H
#define TTT_ENGINE_GOMOKU_WEIGHTS_H

#include <stdint.h>

#include "../patterns.h"

enum {
    TTT_CHANNELS = 16, /* in one side's view of a point */
    TTT_FEATURES = 2 * TTT_CHANNELS,
    TTT_HIDDEN = 32,
    TTT_MIX_REACH = 4,  /* points, each way along a line */
    TTT_NEARNESSES = 16 /* see ttt_nearness */
};

/* Fixed point: what stands for 1. */
enum {
    TTT_ONE_SIGNAL = 256,  /* most weights, and what layers take and give */
    TTT_ONE_FEATURE = 64,  /* a point's features, and a move's logit */
    TTT_ONE_WEIGHT = 1024, /* a layer's weights, and the distances' */
    TTT_FEATURE_MAX = 255,
    TTT_SIGNAL_MAX = 4095,
    TTT_WEIGHT_MAX = 4095,     /* with these three, no layer's sum overflows */
    TTT_MIX_WEIGHT_MAX = 1023, /* of a distance, of a point itself, and of two gates together */
    TTT_POOL_DIVISOR = 16      /* the features' sums are divided by this */
};

/*
 * Where each part starts. A layer is its weights, [inputs / 2][outputs][2] so that one vector
 * instruction serves a pair of inputs, and then its biases. A row of TTT_FEATURES has this side's
 * view first.
 */
enum {
    /* [shape][feature]: what a shape of this side's adds to its point. */
    TTT_AT_SHAPES = 0,
    TTT_AT_POINT_BIAS = TTT_AT_SHAPES + TTT_SHAPES * TTT_FEATURES, /* of its own view; then a gap */
    /* The rest serves when this side is to move. */
    TTT_AT_SALIENCE = TTT_AT_POINT_BIAS + TTT_FEATURES,
    TTT_AT_DISTANCES = TTT_AT_SALIENCE + TTT_FEATURES, /* [distance - 1][feature] */
    /* [this side's or the other's][shape][feature]: how much of a line reaches its point. */
    TTT_AT_GATES = TTT_AT_DISTANCES + TTT_MIX_REACH * TTT_FEATURES,
    TTT_AT_MIX_SELF = TTT_AT_GATES + 2 * TTT_SHAPES * TTT_FEATURES,
    TTT_AT_MIX_BIAS = TTT_AT_MIX_SELF + TTT_FEATURES,
    TTT_AT_FIRST_LAYER = TTT_AT_MIX_BIAS + TTT_FEATURES,
    TTT_AT_SECOND_LAYER = TTT_AT_FIRST_LAYER + (2 * TTT_FEATURES + 1) * TTT_HIDDEN,
    TTT_AT_POLICY_LAYER = TTT_AT_SECOND_LAYER + (TTT_HIDDEN + 1) * TTT_HIDDEN,
    TTT_AT_NEARNESS = TTT_AT_POLICY_LAYER + (TTT_HIDDEN + 1) * 2 * TTT_FEATURES, /* to two moves */
    TTT_AT_VALUE = TTT_AT_NEARNESS + 2 * TTT_NEARNESSES,
    TTT_AT_VALUE_BIAS = TTT_AT_VALUE + TTT_HIDDEN,
    TTT_WEIGHT_COUNT = TTT_AT_VALUE_BIAS + 1,
    TTT_SHARE_SIZE = (TTT_WEIGHT_COUNT + 31) / 32 * 32 /* in whole cache lines */
};

/* The same scales, as the shifts that the kernels make. */
enum {
    TTT_SIGNAL_TO_FEATURE = 2,
    TTT_SUM_TO_SIGNAL = 10,
    TTT_PRODUCT_TO_LOGIT = 8,
    /* Mixing multiplies fractions of 2^15, so both factors are first scaled up to fill 16 bits. */
    TTT_MIX_WEIGHT_UP = 5,
    TTT_MIX_FEATURE_UP = 4
};

struct ttt_weights {
    const int16_t *of[2]; /* each side's share */
};

struct ttt_weights ttt_weights_for(int rules);

/*
 * A build with TTT_EXTERNAL_NETWORKS links only freestyle's weights, and must define this to supply
 * the others: the array ttt_weights_NAME below, as aligned, or NULL if it is not at hand. What it
 * returns must stay. The JavaScript package imports it, so that each network can be a download.
 */
const int16_t *ttt_external_weights(const char *name);

/* A row that starts a cache line costs fewer of them. */
#define TTT_WEIGHTS_ALIGNED _Alignas(64)

extern TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_freestyle[TTT_SHARE_SIZE];
extern TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_exact[TTT_SHARE_SIZE];
extern TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_caro[TTT_SHARE_SIZE];
extern TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_exact_caro[TTT_SHARE_SIZE];
extern TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_renju[2 * TTT_SHARE_SIZE]; /* X's, then O's */

#endif
