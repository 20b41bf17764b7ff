/* The kernels in vectors, written once for every instruction set of simd.h. */
#ifndef TTT_ENGINE_GOMOKU_KERNELS_VECTOR_H
#define TTT_ENGINE_GOMOKU_KERNELS_VECTOR_H

#include "kernels.h"

/* In AVX2, NEON or SIMD128. NULL where the compiler or the processor has none of them. */
const struct ttt_kernels *ttt_kernels_vector(void);

static inline const struct ttt_kernels *ttt_kernels_fastest(void)
{
    const struct ttt_kernels *vector = ttt_kernels_vector();
    return vector ? vector : ttt_kernels_portable();
}

#endif
