#include "kernels.h"

#include <string.h>

#include "../simd.h"

enum {
    UTTT_SUM_MAX = 1 << UTTT_SUM_BITS,
    UTTT_HIDDEN_MAX = UTTT_HEAD_MAX << UTTT_HIDDEN_BITS,
};

static int uttt_clip(int signal, int most)
{
    return signal < 0 ? 0 : signal > most ? most : signal;
}

static void uttt_gather(int16_t *sums, const struct uttt_weights *weights,
                        const struct uttt_features *features)
{
    int16_t totals[UTTT_WIDTH] = {0};
    for (int n = 0; n < features->count; n++)
        for (int i = 0; i < UTTT_WIDTH; i++)
            totals[i] = (int16_t)(totals[i] + weights->features[features->list[n]][i]);
    memcpy(sums, totals, sizeof totals);
}

static void uttt_replace(struct uttt_sums *to, const struct uttt_sums *from,
                         const struct uttt_sums *taken, const struct uttt_sums *added)
{
    struct uttt_sums sums;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < UTTT_WIDTH; i++)
            sums.of[side][i] =
                (int16_t)(from->of[side][i] - taken->of[side][i] + added->of[side][i]);
    *to = sums;
}

static int32_t uttt_output(const struct uttt_head *head, const int16_t *own, const int16_t *target,
                           const int16_t *other)
{
    int16_t products[2 * UTTT_PAIRS], hidden[UTTT_HIDDEN];
    for (int i = 0, j = UTTT_PAIRS; i < UTTT_PAIRS; i++, j++) {
        products[i] = (int16_t)(uttt_clip(own[i] + target[i], UTTT_SUM_MAX) *
                                uttt_clip(own[j] + target[j], UTTT_SUM_MAX));
        products[j] =
            (int16_t)(uttt_clip(other[i], UTTT_SUM_MAX) * uttt_clip(other[j], UTTT_SUM_MAX));
    }
    int32_t totals[UTTT_HIDDEN] = {0};
    for (int i = 0; i < UTTT_PAIRS; i++)
        for (int h = 0; h < UTTT_HIDDEN; h++)
            totals[h] +=
                head->layer[i][h][0] * products[2 * i] + head->layer[i][h][1] * products[2 * i + 1];
    for (int h = 0; h < UTTT_HIDDEN; h++)
        hidden[h] = (int16_t)uttt_clip((totals[h] >> UTTT_PRODUCT_SHIFT) + head->biases[h],
                                       UTTT_HIDDEN_MAX);
    return ttt_dot_product(hidden, head->output, UTTT_HIDDEN);
}

const struct uttt_kernels *ttt_uttt_kernels_portable(void)
{
    static const struct uttt_kernels kernels = {uttt_gather, uttt_replace, uttt_output};
    return &kernels;
}

#ifdef TTT_SIMD_BYTES

/* Unrolled, the loops below keep their totals in registers. */

enum {
    UTTT_LANES = TTT_SIMD_BYTES / 2
};

TTT_SIMD_TARGET static void uttt_gather_vectors(int16_t *sums, const struct uttt_weights *weights,
                                                const struct uttt_features *features)
{
    TTT_SIMD_BEGIN();
    simd16 totals[UTTT_WIDTH / UTTT_LANES] = {0};
    for (int n = 0; n < features->count; n++) {
        TTT_UNROLLED
        for (int i = 0; i < UTTT_WIDTH; i += UTTT_LANES)
            totals[i / UTTT_LANES] += simd_widen(weights->features[features->list[n]] + i);
    }
    TTT_UNROLLED
    for (int i = 0; i < UTTT_WIDTH; i += UTTT_LANES)
        simd_store(sums + i, totals[i / UTTT_LANES]);
}

TTT_SIMD_TARGET static void uttt_replace_vectors(struct uttt_sums *to, const struct uttt_sums *from,
                                                 const struct uttt_sums *taken,
                                                 const struct uttt_sums *added)
{
    TTT_SIMD_BEGIN();
    TTT_UNROLLED
    for (int n = 0; n < 2 * UTTT_WIDTH; n += UTTT_LANES) {
        int side = n / UTTT_WIDTH, i = n % UTTT_WIDTH;
        simd_store(to->of[side] + i, simd_load(from->of[side] + i) -
                                         simd_load(taken->of[side] + i) +
                                         simd_load(added->of[side] + i));
    }
}

TTT_SIMD simd16 uttt_clipped_product(simd16 a, simd16 b)
{
    return simd_clip(a, 0, UTTT_SUM_MAX) * simd_clip(b, 0, UTTT_SUM_MAX);
}

TTT_SIMD_TARGET static int32_t uttt_output_vectors(const struct uttt_head *head, const int16_t *own,
                                                   const int16_t *target, const int16_t *other)
{
    TTT_SIMD_BEGIN();
    int16_t products[2 * UTTT_PAIRS];
    TTT_UNROLLED
    for (int i = 0; i < UTTT_PAIRS; i += UTTT_LANES) {
        int j = i + UTTT_PAIRS;
        simd_store(products + i, uttt_clipped_product(simd_load(own + i) + simd_load(target + i),
                                                      simd_load(own + j) + simd_load(target + j)));
        simd_store(products + j, uttt_clipped_product(simd_load(other + i), simd_load(other + j)));
    }
    simd32 totals[2 * UTTT_HIDDEN / UTTT_LANES] = {0}, output = {0};
    for (int i = 0; i < UTTT_PAIRS; i++) {
        uint32_t pair;
        memcpy(&pair, products + 2 * i, sizeof pair);
        TTT_UNROLLED
        for (int h = 0; h < UTTT_HIDDEN; h += UTTT_LANES / 2)
            totals[2 * h / UTTT_LANES] +=
                simd_pair_products((simd16)((simd32){0} + pair), simd_load(head->layer[i][h]));
    }
    TTT_UNROLLED
    for (int h = 0; h < UTTT_HIDDEN; h += UTTT_LANES) {
        simd16 hidden = simd_narrow(totals[2 * h / UTTT_LANES], totals[2 * h / UTTT_LANES + 1],
                                    UTTT_PRODUCT_SHIFT, simd_load(head->biases + h));
        output +=
            simd_pair_products(simd_clip(hidden, 0, UTTT_HIDDEN_MAX), simd_load(head->output + h));
    }
    return simd_total(output);
}

#endif

const struct uttt_kernels *ttt_uttt_kernels_fastest(void)
{
#ifdef TTT_SIMD_BYTES
    static const struct uttt_kernels kernels = {uttt_gather_vectors, uttt_replace_vectors,
                                                uttt_output_vectors};
    if (TTT_SIMD_WORKS)
        return &kernels;
#endif
    return ttt_uttt_kernels_portable();
}
