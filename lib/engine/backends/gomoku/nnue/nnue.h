/*
 * The evaluation and the move ordering: a small integer network over a position's line shapes.
 *
 * Each empty point turns its shapes and threats into features, and those into a salience, a first
 * guess at its logit. Both follow the position lazily, so stones played and undone between two
 * calls cost nothing. Only the most salient points are then mixed with the points in line with
 * them, which shows what a move leads to. The value sees the board's sum of features, the best few
 * moves and the counts of threats; the policy takes a closer look at a shortlist.
 * lib/tools/gomoku/train/network.py is the same in floating point.
 */
#ifndef TTT_ENGINE_GOMOKU_NNUE_H
#define TTT_ENGINE_GOMOKU_NNUE_H

#include "../../../search/score.h"
#include "../tactics.h"
#include "kernels_vector.h"

_Static_assert((int)TTT_VALUE_ONE == (int)TTT_ONE_SIGNAL, "the output is a value as it stands");

/* The most salient moves are at most so many, and trail the first by less than such a span. */
enum {
    TTT_FOCUS_MOVES = 4,
    TTT_FOCUS_SPAN = 4 * TTT_ONE_FEATURE,
    TTT_SHORTLIST_MOVES = 12,
    TTT_SHORTLIST_SPAN = 5 * TTT_ONE_FEATURE
};

enum {
    TTT_NNUE_STEPS = 64,
    TTT_NNUE_SAVED = 1024
};

/* One update of the accumulator, with what it takes to undo it. */
struct ttt_nnue_step {
    struct ttt_features pool;
    int stone_count, saved_count;
};

struct ttt_nnue {
    struct ttt_accumulator board;
    struct ttt_nnue_step steps[TTT_NNUE_STEPS];
    struct ttt_features saved[TTT_NNUE_SAVED];
    uint32_t saved_moves[TTT_NNUE_SAVED][2];
    int16_t saved_points[TTT_NNUE_SAVED];

    uint16_t stones[TTT_MAX_CELLS]; /* the position's plies that the features reflect */
    int stone_count, step_count, saved_count;
    const struct ttt_kernels *kernels;
    struct ttt_weights weights;
    uint8_t nearness[2 * TTT_POINTS]; /* by the difference of two points */

    int16_t defence_points[TTT_MOVE_ROOM]; /* scratch, like the next */
    uint32_t defences[TTT_MOVE_ROOM + TTT_SCAN_BLOCK];
};

/*
 * The moves not yet handed out: the defences of a three, or else every point that shares a possible
 * five with some stone. Some may be fouls.
 */
struct ttt_policy {
    uint32_t shortlist[TTT_SHORTLIST_MOVES];
    int count;
    uint32_t runner_up; /* the most salient of the others, which keep their salience as a logit */
    bool complete;      /* whether every move left out loses */
};

/* Starts to follow `pos`, which it must do again after each load. */
void ttt_nnue_attach(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                     struct ttt_weights weights, const struct ttt_kernels *kernels);

/* The value for the side to move. This and the next two may try stones, and take them back. */
int ttt_nnue_evaluate(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos);

/* For a side that faces no four. */
void ttt_nnue_policy(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos,
                     struct ttt_policy *policy);

/* Takes the likeliest move off the policy of this position. TTT_NO_MOVE when none is left. */
uint32_t ttt_nnue_next_move(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos,
                            struct ttt_policy *policy);

/* Numbers a step of up to four squares each way, mirror images alike; 0 for any longer one. */
static inline int ttt_nearness(int across, int down)
{
    int a = across < 0 ? -across : across, b = down < 0 ? -down : down;
    int longer = a > b ? a : b;
    return longer > 4 ? 0 : longer * (longer + 1) / 2 + a + b - longer;
}

#endif
