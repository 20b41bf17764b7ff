/*
 * What the vector kernels need of AVX2, NEON or SIMD128, beyond the operators of GNU C's vectors.
 * TTT_SIMD_BYTES, the size of a vector, stays undefined where there is none of them; the dot
 * product at the end needs none.
 */
#ifndef TTT_ENGINE_SIMD_H
#define TTT_ENGINE_SIMD_H

#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define TTT_SIMD_BYTES 32
#define TTT_SIMD_TARGET __attribute__((target("avx2"))) /* the rest runs on any x86-64 */
#define TTT_SIMD_WORKS __builtin_cpu_supports("avx2")
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define TTT_SIMD_BYTES 16
#define TTT_SIMD_TARGET
#define TTT_SIMD_WORKS 1
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define TTT_SIMD_BYTES 16
#define TTT_SIMD_TARGET
#define TTT_SIMD_WORKS 1
#endif

#ifdef TTT_SIMD_BYTES

/*
 * Opens each kernel. GCC for Windows may spill a vector with an aligned move, to a stack that it
 * has not aligned (its bug 54412), so the assembler is told to make every such move unaligned.
 */
#if defined(__x86_64__) && (defined(_WIN32) || defined(__CYGWIN__)) && !defined(__clang__)
#define TTT_SIMD_UNALIGN(from, to) ".macro " from " operands:vararg\n" to " \\operands\n.endm\n"
/* clang-format off */
#define TTT_SIMD_BEGIN()                                                                           \
    __asm__(".ifndef .Lttt_unaligned\n.set .Lttt_unaligned, 1\n"                                   \
            TTT_SIMD_UNALIGN("vmovdqa", "vmovdqu") TTT_SIMD_UNALIGN("vmovaps", "vmovups")          \
            TTT_SIMD_UNALIGN("vmovdqa32", "vmovdqu32") TTT_SIMD_UNALIGN("vmovdqa64", "vmovdqu64")  \
            ".endif")
/* clang-format on */
#else
#define TTT_SIMD_BEGIN() (void)0
#endif

#define TTT_SIMD TTT_SIMD_TARGET __attribute__((always_inline)) static inline

/* Unsigned, so that sums wrap. The functions say where they read a lane as signed. */
typedef uint16_t simd16 __attribute__((vector_size(TTT_SIMD_BYTES)));
typedef uint32_t simd32 __attribute__((vector_size(TTT_SIMD_BYTES)));

TTT_SIMD simd16 simd_load(const void *from)
{
    simd16 lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

TTT_SIMD void simd_store(int16_t *to, simd16 lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

/* As many signed bytes as there are lanes. */
TTT_SIMD simd16 simd_widen(const int8_t *bytes);

/* Signed lanes, held between `least` and `most`. */
TTT_SIMD simd16 simd_clip(simd16 lanes, int16_t least, int16_t most);

/* The rounded products of signed fractions of 2^15, of which no two are both -1. */
TTT_SIMD simd16 simd_fractions(simd16 a, simd16 b);

/* The products of signed lanes, added in pairs. */
TTT_SIMD simd32 simd_pair_products(simd16 a, simd16 b);

/* The signed lanes of `a` and then `b`, shifted down, plus `biases`; both steps saturate. */
TTT_SIMD simd16 simd_narrow(simd32 a, simd32 b, int bits, simd16 biases);

TTT_SIMD simd32 simd_greater(simd32 a, simd32 b);
TTT_SIMD uint32_t simd_greatest(simd32 lanes);
TTT_SIMD int32_t simd_total(simd32 lanes);

#if defined(__x86_64__)

TTT_SIMD simd16 simd_widen(const int8_t *bytes)
{
    return (simd16)_mm256_cvtepi8_epi16(_mm_loadu_si128((const void *)bytes));
}

TTT_SIMD simd16 simd_clip(simd16 lanes, int16_t least, int16_t most)
{
    return (simd16)_mm256_min_epi16(_mm256_max_epi16((__m256i)lanes, _mm256_set1_epi16(least)),
                                    _mm256_set1_epi16(most));
}

TTT_SIMD simd16 simd_fractions(simd16 a, simd16 b)
{
    return (simd16)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

TTT_SIMD simd32 simd_pair_products(simd16 a, simd16 b)
{
    return (simd32)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

TTT_SIMD simd16 simd_narrow(simd32 a, simd32 b, int bits, simd16 biases)
{
    __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32((__m256i)a, bits),
                                        _mm256_srai_epi32((__m256i)b, bits));
    packed = _mm256_permute4x64_epi64(packed, 0xd8); /* packing interleaves the halves */
    return (simd16)_mm256_adds_epi16(packed, (__m256i)biases);
}

TTT_SIMD simd32 simd_greater(simd32 a, simd32 b)
{
    return (simd32)_mm256_max_epu32((__m256i)a, (__m256i)b);
}

TTT_SIMD uint32_t simd_greatest(simd32 lanes)
{
    __m128i most = _mm_max_epu32(_mm256_castsi256_si128((__m256i)lanes),
                                 _mm256_extracti128_si256((__m256i)lanes, 1));
    most = _mm_max_epu32(most, _mm_shuffle_epi32(most, 0x4e));
    return (uint32_t)_mm_cvtsi128_si32(_mm_max_epu32(most, _mm_shuffle_epi32(most, 0xb1)));
}

TTT_SIMD int32_t simd_total(simd32 lanes)
{
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128((__m256i)lanes),
                                _mm256_extracti128_si256((__m256i)lanes, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xb1)));
}

#elif defined(__ARM_NEON)

TTT_SIMD simd16 simd_widen(const int8_t *bytes)
{
    return (simd16)vmovl_s8(vld1_s8(bytes));
}

TTT_SIMD simd16 simd_clip(simd16 lanes, int16_t least, int16_t most)
{
    return (simd16)vminq_s16(vmaxq_s16((int16x8_t)lanes, vdupq_n_s16(least)), vdupq_n_s16(most));
}

TTT_SIMD simd16 simd_fractions(simd16 a, simd16 b)
{
    return (simd16)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

TTT_SIMD simd32 simd_pair_products(simd16 a, simd16 b)
{
    return (simd32)vpaddq_s32(vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b)),
                              vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

TTT_SIMD simd16 simd_narrow(simd32 a, simd32 b, int bits, simd16 biases)
{
    int32x4_t down = vdupq_n_s32(-bits);
    int16x8_t packed =
        vqmovn_high_s32(vqmovn_s32(vshlq_s32((int32x4_t)a, down)), vshlq_s32((int32x4_t)b, down));
    return (simd16)vqaddq_s16(packed, (int16x8_t)biases);
}

TTT_SIMD simd32 simd_greater(simd32 a, simd32 b)
{
    return (simd32)vmaxq_u32((uint32x4_t)a, (uint32x4_t)b);
}

TTT_SIMD uint32_t simd_greatest(simd32 lanes)
{
    return vmaxvq_u32((uint32x4_t)lanes);
}

TTT_SIMD int32_t simd_total(simd32 lanes)
{
    return vaddvq_s32((int32x4_t)lanes);
}

#else

TTT_SIMD simd16 simd_widen(const int8_t *bytes)
{
    return (simd16)wasm_i16x8_load8x8(bytes);
}

TTT_SIMD simd16 simd_clip(simd16 lanes, int16_t least, int16_t most)
{
    return (simd16)wasm_i16x8_min(wasm_i16x8_max((v128_t)lanes, wasm_i16x8_splat(least)),
                                  wasm_i16x8_splat(most));
}

TTT_SIMD simd16 simd_fractions(simd16 a, simd16 b)
{
    return (simd16)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

TTT_SIMD simd32 simd_pair_products(simd16 a, simd16 b)
{
    return (simd32)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
}

TTT_SIMD simd16 simd_narrow(simd32 a, simd32 b, int bits, simd16 biases)
{
    v128_t packed = wasm_i16x8_narrow_i32x4(wasm_i32x4_shr((v128_t)a, (uint32_t)bits),
                                            wasm_i32x4_shr((v128_t)b, (uint32_t)bits));
    return (simd16)wasm_i16x8_add_sat(packed, (v128_t)biases);
}

TTT_SIMD simd32 simd_greater(simd32 a, simd32 b)
{
    return (simd32)wasm_u32x4_max((v128_t)a, (v128_t)b);
}

TTT_SIMD uint32_t simd_greatest(simd32 lanes)
{
    lanes = simd_greater(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1));
    return simd_greater(lanes, __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2))[0];
}

TTT_SIMD int32_t simd_total(simd32 lanes)
{
    lanes += __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
    return (int32_t)(lanes + __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2))[0];
}

#endif
#endif

/* `count` is a multiple of 8. Too short to be worth a kernel's call, so compilers vectorize it. */
static inline int32_t ttt_dot_product(const int16_t *a, const int16_t *b, int count)
{
#ifdef __wasm_simd128__ /* where clang does not find the paired products by itself */
    simd32 sums = {0};
    for (int i = 0; i < count; i += 8)
        sums += simd_pair_products((simd16)wasm_v128_load(a + i), (simd16)wasm_v128_load(b + i));
    return simd_total(sums);
#else
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
#endif
}

#endif
