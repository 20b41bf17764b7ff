/* The network's four inner loops. Every version gives the same results, bit for bit. */
#ifndef TTT_ENGINE_GOMOKU_KERNELS_H
#define TTT_ENGINE_GOMOKU_KERNELS_H

#include "../position.h"
#include "weights.h"

/* X's view and then O's. */
struct ttt_features {
    _Alignas(64) int16_t of[2][TTT_CHANNELS];
};

/* A rated move is its logit, in TTT_ONE_FEATURE, above its point: moves compare as numbers. */
enum {
    TTT_MOVE_POINTS = 1 << 11,
    TTT_LOGIT_BIAS = 1 << 20, /* no weights can make a logit so large */
    TTT_NO_MOVE = 0,
    TTT_SCAN_BLOCK = 16
};

#define TTT_ANY_MOVE UINT32_MAX /* above them all */

static inline uint32_t ttt_rated_move(int point, int logit)
{
    return (uint32_t)(logit + TTT_LOGIT_BIAS) * TTT_MOVE_POINTS + (uint32_t)point;
}

static inline int ttt_move_point(uint32_t move)
{
    return (int)(move % TTT_MOVE_POINTS);
}

static inline int ttt_move_logit(uint32_t move)
{
    return (int)(move / TTT_MOVE_POINTS) - TTT_LOGIT_BIAS;
}

/* What the network keeps up to date as stones come and go. An inactive point's entries are zero. */
struct ttt_accumulator {
    /*
     * The sum of all features, modulo 2^16. Only stones strewn all over a large board could make it
     * wrap, and that would do no more than spoil a guess.
     */
    struct ttt_features pool;
    struct ttt_features features[TTT_POINTS];
    uint32_t moves[2][TTT_POINTS]; /* each side's, rated by salience */
};

struct ttt_kernels {
    /* Works out `points` anew, and lists the features and the moves that it replaces. */
    void (*refresh)(struct ttt_weights weights, const struct ttt_gomoku_position *pos,
                    const int16_t *points, int count, struct ttt_accumulator *board,
                    struct ttt_features *old_features, uint32_t (*old_moves)[2]);

    /* Among `count` moves, a multiple of TTT_SCAN_BLOCK; TTT_NO_MOVE if none is below `limit`. */
    uint32_t (*greatest_below)(const uint32_t *moves, int count, uint32_t limit);

    /*
     * A point's features mixed with those along its four lines, each line let through by the gates
     * of its two shapes. `share` is the side to move's, and so is the first view in `mixed`. Sums
     * are modulo 2^16 here too.
     */
    void (*mix)(const int16_t *share, const struct ttt_gomoku_position *pos,
                const struct ttt_features *features, int point, int16_t *mixed);

    /*
     * One layer of a multiple of four inputs, with each output held between `least` and
     * TTT_SIGNAL_MAX. With one block of outputs, `out` may be `in`.
     */
    void (*layer)(const int16_t *weights, const int16_t *in, int inputs, int16_t *out, int outputs,
                  int least);
};

const struct ttt_kernels *ttt_kernels_portable(void);

/* Points with no stone in any of their shapes have no features, so a board's size adds none. */
static inline bool ttt_point_is_active(struct ttt_point_lines lines)
{
    return (lines.of[0] | lines.of[1]) & TTT_EACH_DIRECTION * TTT_PATTERN_STONE;
}

static inline const int16_t *ttt_shape_weights(const int16_t *share, uint64_t lines, int direction)
{
    return share + TTT_AT_SHAPES + ttt_shape_along(lines, direction) * TTT_FACTORS;
}

static inline const int16_t *ttt_threat_weights(const int16_t *share, unsigned threat)
{
    return share + TTT_AT_THREATS + threat * TTT_FACTORS;
}

/* `whose` is 0 for a shape of the side to move's, and 1 for the opponent's. */
static inline const int16_t *ttt_gate_weights(const int16_t *share, int whose, uint64_t lines,
                                              int direction)
{
    return share + TTT_AT_GATES +
           ((unsigned)whose * TTT_SHAPES + ttt_shape_along(lines, direction)) * TTT_FEATURES;
}

#endif
