/* The kernels for x86 processors with AVX2. Only these functions are compiled for it. */
#include "kernels.h"

/* Not with GCC for Windows, which may spill vectors to a stack that it has not aligned for them. */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))

#include <immintrin.h>
#include <string.h>

#define TTT_AVX2 __attribute__((target("avx2")))

enum {
    LANES = 16,
    VIEW_VECTORS = TTT_CHANNELS / LANES
};

TTT_AVX2 static inline __m256i load_lanes(const int16_t *from)
{
    return _mm256_loadu_si256((const void *)from);
}

TTT_AVX2 static inline void store_lanes(int16_t *to, __m256i lanes)
{
    _mm256_storeu_si256((void *)to, lanes);
}

TTT_AVX2 static inline __m256i lanes_between(__m256i lanes, int least, int most)
{
    return _mm256_min_epi16(_mm256_max_epi16(lanes, _mm256_set1_epi16((short)least)),
                            _mm256_set1_epi16((short)most));
}

/* The sum of one side's four shapes, at one offset in their rows. */
TTT_AVX2 static inline __m256i shapes_sum(const int16_t *share, uint64_t lines, int offset)
{
    __m256i straight = _mm256_add_epi16(load_lanes(ttt_shape_weights(share, lines, 0) + offset),
                                        load_lanes(ttt_shape_weights(share, lines, 1) + offset));
    __m256i slanted = _mm256_add_epi16(load_lanes(ttt_shape_weights(share, lines, 2) + offset),
                                       load_lanes(ttt_shape_weights(share, lines, 3) + offset));
    return _mm256_add_epi16(straight, slanted);
}

TTT_AVX2 static void refresh_avx2(struct ttt_weights weights, const struct ttt_point_lines *lines,
                                  const int16_t *points, int count, struct ttt_features *features,
                                  struct ttt_features *pool, struct ttt_features *replaced)
{
    __m256i sums[2 * VIEW_VECTORS];
    TTT_UNROLLED
    for (int v = 0; v < 2 * VIEW_VECTORS; v++)
        sums[v] = load_lanes(pool->of[v / VIEW_VECTORS] + v % VIEW_VECTORS * LANES);
    for (int n = 0; n < count; n++) {
        struct ttt_point_lines at = lines[points[n]];
        struct ttt_features *stored = &features[points[n]];
        __m256i most = _mm256_set1_epi16((short)(ttt_point_is_active(at) * TTT_FEATURE_MAX));
        TTT_UNROLLED
        for (int vector = 0; vector < 2 * VIEW_VECTORS; vector++) {
            int view = vector / VIEW_VECTORS, i = vector % VIEW_VECTORS * LANES;
            __m256i fresh =
                _mm256_add_epi16(shapes_sum(weights.of[view], at.of[view], i),
                                 shapes_sum(weights.of[!view], at.of[!view], TTT_CHANNELS + i));
            fresh = _mm256_add_epi16(fresh, load_lanes(weights.of[view] + TTT_AT_POINT_BIAS + i));
            fresh = _mm256_max_epi16(_mm256_srai_epi16(fresh, TTT_SIGNAL_TO_FEATURE),
                                     _mm256_setzero_si256());
            fresh = _mm256_min_epi16(fresh, most);
            __m256i old = load_lanes(stored->of[view] + i);
            sums[vector] = _mm256_add_epi16(sums[vector], _mm256_sub_epi16(fresh, old));
            store_lanes(replaced[n].of[view] + i, old);
            store_lanes(stored->of[view] + i, fresh);
        }
    }
    TTT_UNROLLED
    for (int v = 0; v < 2 * VIEW_VECTORS; v++)
        store_lanes(pool->of[v / VIEW_VECTORS] + v % VIEW_VECTORS * LANES, sums[v]);
}

TTT_AVX2 static void layer_avx2(const int16_t *weights, const int16_t *in, int inputs, int16_t *out,
                                int outputs, int least)
{
    const int16_t *biases = weights + inputs * outputs;
    for (int block = 0; block < outputs; block += 2 * LANES) {
        __m256i sums[4] = {{0}};
        for (int i = 0; i < inputs; i += 2) {
            int32_t pair;
            memcpy(&pair, in + i, sizeof pair);
            const int16_t *row = weights + i * outputs + 2 * block;
            TTT_UNROLLED
            for (int v = 0; v < 4; v++)
                sums[v] = _mm256_add_epi32(sums[v], _mm256_madd_epi16(load_lanes(row + v * LANES),
                                                                      _mm256_set1_epi32(pair)));
        }
        TTT_UNROLLED
        for (int v = 0; v < 2; v++) {
            __m256i packed =
                _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * v], TTT_SUM_TO_SIGNAL),
                                   _mm256_srai_epi32(sums[2 * v + 1], TTT_SUM_TO_SIGNAL));
            packed = _mm256_permute4x64_epi64(packed, 0xd8); /* packing interleaves the halves */
            packed = _mm256_adds_epi16(packed, load_lanes(biases + block + v * LANES));
            store_lanes(out + block + v * LANES, lanes_between(packed, least, TTT_SIGNAL_MAX));
        }
    }
}

/* Eight partial sums of one point's product. */
TTT_AVX2 static inline __m256i partial_products(const struct ttt_features *query,
                                                const struct ttt_features *point)
{
    __m256i sums = _mm256_setzero_si256();
    TTT_UNROLLED
    for (int vector = 0; vector < 2 * VIEW_VECTORS; vector++) {
        int view = vector / VIEW_VECTORS, i = vector % VIEW_VECTORS * LANES;
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(load_lanes(query->of[view] + i),
                                                        load_lanes(point->of[view] + i)));
    }
    return sums;
}

TTT_AVX2 static void match_avx2(const struct ttt_features *query,
                                const struct ttt_features *features, const int16_t *points,
                                int count, int32_t *products)
{
    for (int n = 0; n < count; n += 4) {
        __m256i first = _mm256_hadd_epi32(partial_products(query, &features[points[n]]),
                                          partial_products(query, &features[points[n + 1]]));
        __m256i second = _mm256_hadd_epi32(partial_products(query, &features[points[n + 2]]),
                                           partial_products(query, &features[points[n + 3]]));
        __m256i halves = _mm256_hadd_epi32(first, second);
        _mm_storeu_si128(
            (void *)(products + n),
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
    }
}

const struct ttt_kernels *ttt_kernels_avx2(void)
{
    static const struct ttt_kernels kernels = {refresh_avx2, layer_avx2, match_avx2};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const struct ttt_kernels *ttt_kernels_avx2(void)
{
    return NULL;
}

#endif
