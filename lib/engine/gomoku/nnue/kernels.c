/* The portable kernels, in loops of fixed length that compilers vectorize. */
#include "kernels.h"

static inline int held_between(int value, int least, int most)
{
    int raised = value < least ? least : value;
    return raised > most ? most : raised;
}

static inline struct ttt_features features_of(struct ttt_weights weights,
                                              struct ttt_point_lines lines)
{
    struct ttt_features result;
    for (int view = 0; view < 2; view++) {
        const int16_t *own = weights.of[view], *other = weights.of[!view];
        int16_t sums[TTT_CHANNELS];
        for (int i = 0; i < TTT_CHANNELS; i++)
            sums[i] = own[TTT_AT_POINT_BIAS + i];
        for (int direction = 0; direction < 4; direction++) {
            const int16_t *a = ttt_shape_weights(own, lines.of[view], direction);
            const int16_t *b = ttt_shape_weights(other, lines.of[!view], direction) + TTT_CHANNELS;
            for (int i = 0; i < TTT_CHANNELS; i++)
                sums[i] = (int16_t)(sums[i] + a[i] + b[i]);
        }
        for (int i = 0; i < TTT_CHANNELS; i++)
            result.of[view][i] =
                (int16_t)held_between(sums[i] >> TTT_SIGNAL_TO_FEATURE, 0, TTT_FEATURE_MAX);
    }
    return result;
}

static void refresh_portably(struct ttt_weights weights, const struct ttt_point_lines *lines,
                             const int16_t *points, int count, struct ttt_features *features,
                             struct ttt_features *pool, struct ttt_features *replaced)
{
    struct ttt_features sum = *pool;
    for (int n = 0; n < count; n++) {
        struct ttt_features old = features[points[n]], fresh = {{{0}}};
        if (ttt_point_is_active(lines[points[n]]))
            fresh = features_of(weights, lines[points[n]]);
        for (int view = 0; view < 2; view++)
            for (int i = 0; i < TTT_CHANNELS; i++)
                sum.of[view][i] = (int16_t)(sum.of[view][i] + fresh.of[view][i] - old.of[view][i]);
        replaced[n] = old;
        features[points[n]] = fresh;
    }
    *pool = sum;
}

static void layer_portably(const int16_t *weights, const int16_t *in, int inputs, int16_t *out,
                           int outputs, int least)
{
    const int16_t *biases = weights + inputs * outputs;
    for (int block = 0; block < outputs; block += TTT_HIDDEN) {
        int32_t sums[TTT_HIDDEN] = {0};
        for (int i = 0; i < inputs; i += 2) {
            const int16_t *pairs = weights + i * outputs + 2 * block;
            for (int o = 0; o < TTT_HIDDEN; o++)
                sums[o] += pairs[2 * o] * in[i] + pairs[2 * o + 1] * in[i + 1];
        }
        for (int o = 0; o < TTT_HIDDEN; o++)
            out[block + o] = (int16_t)held_between(
                (sums[o] >> TTT_SUM_TO_SIGNAL) + biases[block + o], least, TTT_SIGNAL_MAX);
    }
}

static void match_portably(const struct ttt_features *query, const struct ttt_features *features,
                           const int16_t *points, int count, int32_t *products)
{
    for (int n = 0; n < count; n++) {
        int32_t sum = 0;
        for (int view = 0; view < 2; view++)
            for (int i = 0; i < TTT_CHANNELS; i++)
                sum += query->of[view][i] * features[points[n]].of[view][i];
        products[n] = sum;
    }
}

const struct ttt_kernels *ttt_kernels_portable(void)
{
    static const struct ttt_kernels kernels = {refresh_portably, layer_portably, match_portably};
    return &kernels;
}
