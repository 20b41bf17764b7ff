/* The network's arithmetic, in portable C and in vectors. Both give the same numbers. */
#ifndef TTT_ENGINE_ULTIMATE_KERNELS_H
#define TTT_ENGINE_ULTIMATE_KERNELS_H

#include "weights.h"

/* The weights of some features, added up as each side sees them. */
struct uttt_sums {
    _Alignas(64) int16_t of[2][UTTT_WIDTH];
};

struct uttt_kernels {
    void (*gather)(int16_t *sums, const struct uttt_weights *weights,
                   const struct uttt_features *features);

    /* `to` may be `from`. */
    void (*replace)(struct uttt_sums *to, const struct uttt_sums *from,
                    const struct uttt_sums *taken, const struct uttt_sums *added);

    /* The output without its bias, with twice UTTT_HIDDEN_BITS after the point. */
    int32_t (*output)(const struct uttt_head *head, const int16_t *own, const int16_t *target,
                      const int16_t *other);
};

const struct uttt_kernels *ttt_uttt_kernels_portable(void);

/* In AVX2, NEON or SIMD128, where the compiler and the processor have one of them. */
const struct uttt_kernels *ttt_uttt_kernels_fastest(void);

#endif
