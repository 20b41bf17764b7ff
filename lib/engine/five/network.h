/*
 * The evaluation and the move ordering: a small integer network over a grid's line shapes.
 *
 * Each empty point turns its eight shapes into features. Their sum over the board feeds two layers
 * that give the position's value, and a query; a move's logit is its features times that query.
 * The features follow the grid lazily, so stones placed and lifted between two looks cost nothing.
 */
#ifndef TTT_ENGINE_FIVE_NETWORK_H
#define TTT_ENGINE_FIVE_NETWORK_H

#include "kernels.h"

enum {
    TTT_VALUE_ONE = TTT_ONE_SIGNAL, /* values are log-odds of winning, for the side to move */
    TTT_VALUE_GUESS_MAX = 12 * TTT_VALUE_ONE
};

enum {
    TTT_NETWORK_STEPS = 64,
    TTT_NETWORK_SAVED = 1024
};

/* One catching up with the grid, and how to take it back. */
struct ttt_network_step {
    struct ttt_features pool;
    int stone_count, saved_count;
};

struct ttt_network {
    struct ttt_features pool, features[TTT_POINTS];
    uint16_t stones[TTT_MAX_CELLS]; /* the grid's plies that the features reflect */
    int stone_count, step_count, saved_count;
    const struct ttt_kernels *kernels;
    struct ttt_weights weights;
    uint8_t nearness[2 * TTT_POINTS]; /* by the difference of two points */

    struct ttt_network_step steps[TTT_NETWORK_STEPS];
    struct ttt_features saved[TTT_NETWORK_SAVED];
    int16_t saved_points[TTT_NETWORK_SAVED];
};

/* What the network made of one position; the input to its move ordering. */
struct ttt_appraisal {
    int16_t context[TTT_HIDDEN];
    int value;
};

/* Starts to follow `grid`, which it must do again after each load. */
void ttt_network_attach(struct ttt_network *network, const struct ttt_grid *grid,
                        struct ttt_weights weights, const struct ttt_kernels *kernels);

void ttt_network_appraise(struct ttt_network *network, const struct ttt_grid *grid,
                          struct ttt_appraisal *appraisal);

/* Lists the empty points that share a possible five with some stone, and returns how many. */
int ttt_network_active_points(const struct ttt_grid *grid, int16_t *points);

/* Each move's logit, in TTT_ONE_FEATURE. Both arrays need room for 3 more than `count`. */
void ttt_network_rate(struct ttt_network *network, const struct ttt_grid *grid,
                      const struct ttt_appraisal *appraisal, int16_t *points, int count,
                      int32_t *logits);

/* Numbers a step of up to four squares each way, mirror images alike; 0 for any longer one. */
static inline int ttt_nearness(int across, int down)
{
    int a = across < 0 ? -across : across, b = down < 0 ? -down : down;
    int longer = a > b ? a : b;
    return longer > 4 ? 0 : longer * (longer + 1) / 2 + a + b - longer;
}

#endif
