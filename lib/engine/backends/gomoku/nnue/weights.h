/*
 * The layout of one side's share of the network. Under renju X and O each have their own; under
 * the other rules both use the same. lib/tools/gomoku/train/ writes weights/NAME.bin.
 */
#ifndef TTT_ENGINE_GOMOKU_WEIGHTS_H
#define TTT_ENGINE_GOMOKU_WEIGHTS_H

#include <stdint.h>

#include "../patterns.h"

enum {
    TTT_CHANNELS = 16, /* in one side's view of a point */
    TTT_FEATURES = 2 * TTT_CHANNELS,
    TTT_FACTORS = 2 * TTT_FEATURES, /* a feature is the product of two */
    TTT_COUNTS = 12,                /* of threats, defences and empty points */
    TTT_AMPLE_ROOM = 192,           /* more empty points than this make no difference */
    TTT_INPUTS = 3 * TTT_FEATURES + TTT_COUNTS,
    TTT_CONTEXT = 64,     /* what the first layer makes of those */
    TTT_LAYER_BLOCK = 32, /* a layer's outputs come in so many at a time */
    TTT_MIX_REACH = 4,    /* points, each way along a line */
    TTT_NEARNESSES = 16   /* see ttt_nearness */
};

/* Fixed point: what stands for 1. */
enum {
    TTT_ONE_SIGNAL = 256,  /* most weights, and what layers take and give */
    TTT_ONE_FEATURE = 64,  /* a point's features, and a move's logit */
    TTT_ONE_WEIGHT = 1024, /* a layer's weights, and the distances' */
    TTT_FACTOR_MAX = 1023,
    TTT_FEATURE_MAX = 255,
    TTT_LINE_MAX = 2047,
    TTT_SIGNAL_MAX = 4095,
    TTT_WEIGHT_MAX = 4095, /* so that no layer's sum overflows */
    TTT_POOL_DIVISOR = 16  /* the features' sums are divided by this */
};

/*
 * Where each part starts. A layer is its weights, [inputs / 2][outputs][2] so that one vector
 * instruction serves a pair of inputs, and then its biases. A row of TTT_FEATURES has this side's
 * view first.
 */
enum {
    /* [shape][factor][feature]: what a shape of this side's adds to its point. So does a threat. */
    TTT_AT_SHAPES = 0,
    TTT_AT_THREATS = TTT_AT_SHAPES + TTT_SHAPES * TTT_FACTORS,
    /* The rest serves when this side is to move. */
    TTT_AT_SALIENCE = TTT_AT_THREATS + (TTT_MAKES_FIVE + 1) * TTT_FACTORS,
    TTT_AT_DISTANCES = TTT_AT_SALIENCE + TTT_FEATURES, /* [distance - 1][feature] */
    TTT_AT_LINE_BIAS = TTT_AT_DISTANCES + TTT_MIX_REACH * TTT_FEATURES,
    /* [this side's or the other's][shape][feature]: how much of a line reaches its point. */
    TTT_AT_GATES = TTT_AT_LINE_BIAS + TTT_FEATURES,
    TTT_AT_MIX_SELF = TTT_AT_GATES + 2 * TTT_SHAPES * TTT_FEATURES,
    TTT_AT_MIX_BIAS = TTT_AT_MIX_SELF + TTT_FEATURES,
    TTT_AT_MOVE_LAYER = TTT_AT_MIX_BIAS + TTT_FEATURES,
    TTT_AT_FIRST_LAYER = TTT_AT_MOVE_LAYER + (TTT_FEATURES + 1) * TTT_FEATURES,
    TTT_AT_SECOND_LAYER = TTT_AT_FIRST_LAYER + (TTT_INPUTS + 1) * TTT_CONTEXT,
    TTT_AT_POLICY_LAYER = TTT_AT_SECOND_LAYER + (TTT_CONTEXT + 1) * TTT_FEATURES,
    TTT_AT_NEARNESS = TTT_AT_POLICY_LAYER + (TTT_CONTEXT + 1) * 2 * TTT_FEATURES, /* to two moves */
    TTT_AT_VALUE = TTT_AT_NEARNESS + 2 * TTT_NEARNESSES,
    TTT_AT_VALUE_BIAS = TTT_AT_VALUE + TTT_FEATURES,
    TTT_SHARE_SIZE = TTT_AT_VALUE_BIAS + TTT_FEATURES /* in whole cache lines */
};

/* The same scales, as the shifts that the kernels make. */
enum {
    TTT_SIGNAL_TO_FEATURE = 2,
    TTT_SUM_TO_SIGNAL = 10,
    TTT_PRODUCT_TO_LOGIT = 8,
    /* The kernels multiply fractions of 2^15, so numbers are first scaled up to fill 16 bits. */
    TTT_FACTOR_UP = 5,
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
