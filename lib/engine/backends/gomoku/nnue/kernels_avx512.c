/* The kernels in AVX-512 with VNNI, where one vector holds both views of a point. */
#include "../../simd.h"
#include "kernels_vector.h"

#include <string.h>

#if defined(TTT_SIMD_BYTES) && defined(__x86_64__)

#define AVX512 __attribute__((target("avx512bw,avx512vnni")))
#define AVX512_INLINE AVX512 __attribute__((always_inline)) static inline

_Static_assert(TTT_FEATURES == 32 && TTT_LAYER_BLOCK == 32 && TTT_SCAN_BLOCK == 16,
               "a row of features, of signals or of moves is one vector");

AVX512_INLINE __m512i load_512(const void *from)
{
    return _mm512_loadu_si512(from);
}

AVX512_INLINE __m512i views_swapped(__m512i row)
{
    return _mm512_shuffle_i64x2(row, row, 0x4e);
}

AVX512_INLINE __m512i clip_512(__m512i lanes, int least, int most)
{
    return _mm512_min_epi16(_mm512_max_epi16(lanes, _mm512_set1_epi16((int16_t)least)),
                            _mm512_set1_epi16((int16_t)most));
}

AVX512_INLINE __m512i rows_sum_512(const int16_t *share, uint64_t lines, unsigned threat,
                                   int offset)
{
    __m512i sum = load_512(ttt_threat_weights(share, threat) + offset);
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++)
        sum = _mm512_add_epi16(sum, load_512(ttt_shape_weights(share, lines, direction) + offset));
    return sum;
}

AVX512_INLINE __m512i factors_512(struct ttt_weights weights, const struct ttt_gomoku_position *pos,
                                  int point, int offset)
{
    const uint64_t *lines = pos->lines[point].of;
    __m512i x = rows_sum_512(weights.of[0], lines[0], pos->threats[0][point], offset);
    __m512i o = rows_sum_512(weights.of[1], lines[1], pos->threats[1][point], offset);
    return clip_512(_mm512_add_epi16(x, views_swapped(o)), 0, TTT_FACTOR_MAX);
}

/* The total of the lanes of `a` and that of `b`, in the lowest two. */
AVX512_INLINE __m128i two_totals(__m512i a, __m512i b)
{
    __m512i both = _mm512_add_epi32(_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
    __m256i half =
        _mm256_add_epi32(_mm512_castsi512_si256(both), _mm512_extracti64x4_epi64(both, 1));
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    return _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
}

AVX512 static void refresh_in_avx512(struct ttt_weights weights,
                                     const struct ttt_gomoku_position *pos, const int16_t *points,
                                     int count, struct ttt_accumulator *board,
                                     struct ttt_features *old_features, uint32_t (*old_moves)[2])
{
    TTT_SIMD_BEGIN();
    const __m512i x_salience = load_512(weights.of[0] + TTT_AT_SALIENCE);
    const __m512i o_salience = views_swapped(load_512(weights.of[1] + TTT_AT_SALIENCE));
    __m512i pool = load_512(&board->pool);
    for (int n = 0; n < count; n++) {
        int point = points[n];
        uint32_t if_active = 0U - ttt_point_is_active(pos->lines[point]);
        __m512i old = load_512(&board->features[point]);
        __m512i products = _mm512_mulhrs_epi16(
            _mm512_slli_epi16(factors_512(weights, pos, point, 0), TTT_FACTOR_UP),
            factors_512(weights, pos, point, TTT_FEATURES));
        __m512i fresh =
            _mm512_maskz_min_epi16(if_active, products, _mm512_set1_epi16(TTT_FEATURE_MAX));
        pool = _mm512_add_epi16(pool, _mm512_sub_epi16(fresh, old));
        _mm512_storeu_si512(&old_features[n], old);
        _mm512_storeu_si512(&board->features[point], fresh);

        __m128i logits = _mm_srai_epi32(
            two_totals(_mm512_madd_epi16(fresh, x_salience), _mm512_madd_epi16(fresh, o_salience)),
            TTT_PRODUCT_TO_LOGIT);
        old_moves[n][0] = board->moves[0][point];
        old_moves[n][1] = board->moves[1][point];
        board->moves[0][point] = ttt_rated_move(point, _mm_cvtsi128_si32(logits)) & if_active;
        board->moves[1][point] = ttt_rated_move(point, _mm_extract_epi32(logits, 1)) & if_active;
    }
    _mm512_storeu_si512(&board->pool, pool);
}

AVX512_INLINE __m512i greater_of_two(const uint32_t *moves, __m512i limits)
{
    return _mm512_max_epu32(_mm512_sub_epi32(load_512(moves), limits),
                            _mm512_sub_epi32(load_512(moves + TTT_SCAN_BLOCK), limits));
}

AVX512 static uint32_t greatest_below_in_avx512(const uint32_t *moves, int count, uint32_t limit)
{
    TTT_SIMD_BEGIN();
    const __m512i limits = _mm512_set1_epi32((int)limit);
    __m512i most = _mm512_sub_epi32(_mm512_setzero_si512(), limits);
    /* Four vectors at a time, so that only one comparison in four waits for the last. */
    for (; count >= 64; count -= 64, moves += 64)
        most = _mm512_max_epu32(most, _mm512_max_epu32(greater_of_two(moves, limits),
                                                       greater_of_two(moves + 32, limits)));
    for (; count > 0; count -= TTT_SCAN_BLOCK, moves += TTT_SCAN_BLOCK)
        most = _mm512_max_epu32(most, _mm512_sub_epi32(load_512(moves), limits));
    return _mm512_reduce_max_epu32(most) + limit;
}

AVX512_INLINE __m512i gated_512(__m512i values, __m512i gates)
{
    return _mm512_mulhrs_epi16(_mm512_slli_epi16(values, TTT_MIX_FEATURE_UP),
                               _mm512_slli_epi16(gates, TTT_MIX_WEIGHT_UP));
}

AVX512 static void mix_in_avx512(const int16_t *share, const struct ttt_gomoku_position *pos,
                                 const struct ttt_features *features, int point, int16_t *mixed)
{
    TTT_SIMD_BEGIN();
    /* The features have X's view first, and the weights that of the side to move. */
    const __m512i order = _mm512_xor_si512(_mm512_set_epi64(7, 6, 5, 4, 3, 2, 1, 0),
                                           _mm512_set1_epi64(4 * pos->side));
    const uint64_t *lines = pos->lines[point].of;
    const struct ttt_features *centre = features + point;
    __m512i weights[TTT_MIX_REACH];
    TTT_UNROLLED
    for (int apart = 0; apart < TTT_MIX_REACH; apart++)
        weights[apart] =
            _mm512_slli_epi16(_mm512_permutexvar_epi64(
                                  order, load_512(share + TTT_AT_DISTANCES + apart * TTT_FEATURES)),
                              TTT_MIX_WEIGHT_UP);
    __m512i sums = _mm512_add_epi16(load_512(share + TTT_AT_MIX_BIAS),
                                    gated_512(_mm512_permutexvar_epi64(order, load_512(centre)),
                                              load_512(share + TTT_AT_MIX_SELF)));
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++) {
        __m512i line = _mm512_setzero_si512();
        TTT_UNROLLED
        for (int apart = 0; apart < TTT_MIX_REACH; apart++) {
            ptrdiff_t step = (ptrdiff_t)(apart + 1) * pos->steps[direction];
            __m512i pair = _mm512_add_epi16(load_512(centre + step), load_512(centre - step));
            line = _mm512_add_epi16(line, _mm512_mulhrs_epi16(pair, weights[apart]));
        }
        __m512i gates =
            _mm512_add_epi16(load_512(ttt_gate_weights(share, 0, lines[pos->side], direction)),
                             load_512(ttt_gate_weights(share, 1, lines[!pos->side], direction)));
        line = _mm512_add_epi16(_mm512_permutexvar_epi64(order, line),
                                load_512(share + TTT_AT_LINE_BIAS));
        sums = _mm512_add_epi16(sums, gated_512(clip_512(line, 0, TTT_LINE_MAX), gates));
    }
    _mm512_storeu_si512(mixed, clip_512(sums, 0, TTT_SIGNAL_MAX));
}

AVX512_INLINE __m256i narrowed(__m512i even, __m512i odd)
{
    return _mm512_cvtsepi32_epi16(
        _mm512_srai_epi32(_mm512_add_epi32(even, odd), TTT_SUM_TO_SIGNAL));
}

AVX512 static void layer_in_avx512(const int16_t *weights, const int16_t *in, int inputs,
                                   int16_t *out, int outputs, int least)
{
    TTT_SIMD_BEGIN();
    const int16_t *biases = weights + inputs * outputs;
    for (int block = 0; block < outputs; block += TTT_LAYER_BLOCK) {
        /* Two sums for each output, so that one product need not wait for the last. */
        __m512i sums[2][2] = {{{0}}};
        for (int i = 0; i < inputs; i += 4) {
            TTT_UNROLLED
            for (int odd = 0; odd < 2; odd++) {
                const int16_t *row = weights + (i + 2 * odd) * outputs + 2 * block;
                int32_t two;
                memcpy(&two, in + i + 2 * odd, sizeof two);
                __m512i pair = _mm512_set1_epi32(two);
                sums[0][odd] = _mm512_dpwssd_epi32(sums[0][odd], pair, load_512(row));
                sums[1][odd] =
                    _mm512_dpwssd_epi32(sums[1][odd], pair, load_512(row + TTT_LAYER_BLOCK));
            }
        }
        __m512i signals =
            _mm512_inserti64x4(_mm512_castsi256_si512(narrowed(sums[0][0], sums[0][1])),
                               narrowed(sums[1][0], sums[1][1]), 1);
        signals = _mm512_adds_epi16(signals, load_512(biases + block));
        _mm512_storeu_si512(out + block, clip_512(signals, least, TTT_SIGNAL_MAX));
    }
}

const struct ttt_kernels *ttt_kernels_avx512(void)
{
    static const struct ttt_kernels kernels = {refresh_in_avx512, greatest_below_in_avx512,
                                               mix_in_avx512, layer_in_avx512};
    bool works = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
    return works ? &kernels : NULL;
}

#else

const struct ttt_kernels *ttt_kernels_avx512(void)
{
    return NULL;
}

#endif
