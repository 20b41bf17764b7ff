/* The network's three inner loops. Every version gives the same results, bit for bit. */
#ifndef TTT_ENGINE_GOMOKU_KERNELS_H
#define TTT_ENGINE_GOMOKU_KERNELS_H

#include "../position.h"
#include "weights.h"

/* X's view and then O's. */
struct ttt_features {
    _Alignas(32) int16_t of[2][TTT_CHANNELS];
};

struct ttt_kernels {
    /*
     * Works out the features of `points` anew, and lists the `replaced` ones. It keeps `pool` the
     * sum of all features, modulo 2^16. Only stones strewn all over a large board could make it
     * wrap, and that would do no more than spoil a guess.
     */
    void (*refresh)(struct ttt_weights weights, const struct ttt_point_lines *lines,
                    const int16_t *points, int count, struct ttt_features *features,
                    struct ttt_features *pool, struct ttt_features *replaced);

    /* One layer, with each output held between `least` and TTT_SIGNAL_MAX. */
    void (*layer)(const int16_t *weights, const int16_t *in, int inputs, int16_t *out, int outputs,
                  int least);

    /* Each point's features times `query`. It may read and write up to a multiple of 4 points. */
    void (*match)(const struct ttt_features *query, const struct ttt_features *features,
                  const int16_t *points, int count, int32_t *products);
};

const struct ttt_kernels *ttt_kernels_portable(void);

/* NULL where the compiler or the processor lacks AVX2. */
const struct ttt_kernels *ttt_kernels_avx2(void);

/* Points with no stone in any of their shapes have no features, so a board's size adds none. */
static inline bool ttt_point_is_active(struct ttt_point_lines lines)
{
    return (lines.of[0] | lines.of[1]) & TTT_EACH_DIRECTION * TTT_PATTERN_STONE;
}

static inline const int16_t *ttt_shape_weights(const int16_t *share, uint64_t lines, int direction)
{
    return share + TTT_AT_SHAPES + ttt_shape_along(lines, direction) * TTT_FEATURES;
}

#endif
