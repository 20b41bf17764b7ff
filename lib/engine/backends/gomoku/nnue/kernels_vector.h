/* The kernels in vectors, and the choice among them at run time. */
#ifndef TTT_ENGINE_GOMOKU_KERNELS_VECTOR_H
#define TTT_ENGINE_GOMOKU_KERNELS_VECTOR_H

#include "kernels.h"

/* In AVX2, NEON or SIMD128. NULL where the compiler or the processor has none of them. */
const struct ttt_kernels *ttt_kernels_vector(void);

/* In AVX-512 with VNNI, or else NULL. */
const struct ttt_kernels *ttt_kernels_avx512(void);

static inline const struct ttt_kernels *ttt_kernels_fastest(void)
{
    const struct ttt_kernels *vector = ttt_kernels_avx512();
    vector = vector ? vector : ttt_kernels_vector();
    return vector ? vector : ttt_kernels_portable();
}

#endif
