/*
 * The evaluation and the move ordering: a small integer network over a position's line shapes.
 *
 * Each empty point turns its eight shapes into features. Their sum over the board feeds two layers
 * that give the position's value, and a query; a move's logit is its features times that query.
 * The features follow the position lazily, so stones placed and lifted between two looks cost
 * nothing.
 */
#ifndef TTT_ENGINE_GOMOKU_NNUE_H
#define TTT_ENGINE_GOMOKU_NNUE_H

#include "../../score.h"
#include "kernels.h"

_Static_assert((int)TTT_VALUE_ONE == (int)TTT_ONE_SIGNAL, "the output is a value as it stands");

enum {
    TTT_NNUE_STEPS = 64,
    TTT_NNUE_SAVED = 1024
};

/* One catching up with the position, and how to take it back. */
struct ttt_nnue_step {
    struct ttt_features pool;
    int stone_count, saved_count;
};

struct ttt_nnue {
    struct ttt_features pool, features[TTT_POINTS];
    uint16_t stones[TTT_MAX_CELLS]; /* the position's plies that the features reflect */
    int stone_count, step_count, saved_count;
    const struct ttt_kernels *kernels;
    struct ttt_weights weights;
    uint8_t nearness[2 * TTT_POINTS]; /* by the difference of two points */

    struct ttt_nnue_step steps[TTT_NNUE_STEPS];
    struct ttt_features saved[TTT_NNUE_SAVED];
    int16_t saved_points[TTT_NNUE_SAVED];
};

/* What the network made of one position; the input to its move ordering. */
struct ttt_evaluation {
    int16_t context[TTT_HIDDEN];
    int value;
};

/* Starts to follow `position`, which it must do again after each load. */
void ttt_nnue_attach(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                     struct ttt_weights weights, const struct ttt_kernels *kernels);

void ttt_nnue_evaluate(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                       struct ttt_evaluation *evaluation);

/* Lists the empty points that share a possible five with some stone, and returns how many. */
int ttt_nnue_active_points(const struct ttt_gomoku_position *pos, int16_t *points);

/* Each move's logit, in TTT_ONE_FEATURE. Both arrays need room for 3 more than `count`. */
void ttt_nnue_policy(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                     const struct ttt_evaluation *evaluation, int16_t *points, int count,
                     int32_t *logits);

/* Numbers a step of up to four squares each way, mirror images alike; 0 for any longer one. */
static inline int ttt_nearness(int across, int down)
{
    int a = across < 0 ? -across : across, b = down < 0 ? -down : down;
    int longer = a > b ? a : b;
    return longer > 4 ? 0 : longer * (longer + 1) / 2 + a + b - longer;
}

#endif
