/* The portable kernels, in loops of fixed length that compilers vectorize. */
#include "kernels.h"

#include <string.h>

static inline int held_between(int value, int least, int most)
{
    int raised = value < least ? least : value;
    return raised > most ? most : raised;
}

static inline int16_t high_half(int16_t a, int16_t b)
{
    return (int16_t)(a * b >> 16);
}

/* The rounded product of two fractions of 2^15. Keeping to 16 bits vectorizes far better. */
static inline int16_t fraction_product(int16_t a, int16_t b)
{
    uint16_t low_bits = (uint16_t)(a * b) >> 14;
    return (int16_t)(2 * high_half(a, b) + ((uint16_t)(low_bits + 1) >> 1));
}

/* What one side's threat and four shapes at a point add to each factor, its own view first. */
static inline void add_up_rows(const int16_t *share, const struct ttt_gomoku_position *pos,
                               int side, int point, int16_t *restrict sums)
{
    uint64_t lines = pos->lines[point].of[side];
    const int16_t *threat = ttt_threat_weights(share, pos->threats[side][point]);
    for (int i = 0; i < TTT_FACTORS; i++)
        sums[i] = (int16_t)(threat[i] + ttt_shape_weights(share, lines, 0)[i] +
                            ttt_shape_weights(share, lines, 1)[i] +
                            ttt_shape_weights(share, lines, 2)[i] +
                            ttt_shape_weights(share, lines, 3)[i]);
}

static inline int16_t factor_of(int16_t own, int16_t other)
{
    return (int16_t)held_between((int16_t)(own + other), 0, TTT_FACTOR_MAX);
}

static inline struct ttt_features features_of(struct ttt_weights weights,
                                              const struct ttt_gomoku_position *pos, int point)
{
    struct ttt_features result;
    int16_t sums[2][TTT_FACTORS];
    for (int side = 0; side < 2; side++)
        add_up_rows(weights.of[side], pos, side, point, sums[side]);
    for (int view = 0; view < 2; view++) {
        const int16_t *own = sums[view], *other = sums[!view] + TTT_CHANNELS;
        for (int i = 0; i < TTT_CHANNELS; i++) {
            int16_t product =
                fraction_product((int16_t)(factor_of(own[i], other[i]) << TTT_FACTOR_UP),
                                 factor_of(own[TTT_FEATURES + i], other[TTT_FEATURES + i]));
            result.of[view][i] = product < TTT_FEATURE_MAX ? product : TTT_FEATURE_MAX;
        }
    }
    return result;
}

static inline int salience_of(const int16_t *share, const struct ttt_features *features, int side)
{
    int32_t sum = 0;
    for (int view = 0; view < 2; view++)
        for (int i = 0; i < TTT_CHANNELS; i++)
            sum += share[TTT_AT_SALIENCE + view * TTT_CHANNELS + i] * features->of[view ^ side][i];
    return sum >> TTT_PRODUCT_TO_LOGIT;
}

static void refresh_portably(struct ttt_weights weights, const struct ttt_gomoku_position *pos,
                             const int16_t *points, int count, struct ttt_accumulator *board,
                             struct ttt_features *old_features, uint32_t (*old_moves)[2])
{
    struct ttt_features sum = board->pool;
    for (int n = 0; n < count; n++) {
        int point = points[n];
        bool active = ttt_point_is_active(pos->lines[point]);
        struct ttt_features old = board->features[point], fresh = {{{0}}};
        if (active)
            fresh = features_of(weights, pos, point);
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < TTT_CHANNELS; i++)
                sum.of[side][i] = (int16_t)(sum.of[side][i] + fresh.of[side][i] - old.of[side][i]);
            old_moves[n][side] = board->moves[side][point];
            board->moves[side][point] =
                active ? ttt_rated_move(point, salience_of(weights.of[side], &fresh, side))
                       : TTT_NO_MOVE;
        }
        old_features[n] = old;
        board->features[point] = fresh;
    }
    board->pool = sum;
}

/*
 * Less `limit`, the moves below it wrap round to the top, in their order. They are then shifted to
 * be compared as signed numbers, which more processors can do in vectors.
 */
static uint32_t greatest_below_portably(const uint32_t *moves, int count, uint32_t limit)
{
    uint32_t shift = limit + 0x80000000U;
    int32_t most = (int32_t)(TTT_NO_MOVE - shift), lanes[TTT_SCAN_BLOCK];
    for (int i = 0; i < TTT_SCAN_BLOCK; i++)
        lanes[i] = most;
    for (; count > 0; count -= TTT_SCAN_BLOCK, moves += TTT_SCAN_BLOCK) {
        for (int i = 0; i < TTT_SCAN_BLOCK; i++) {
            int32_t move = (int32_t)(moves[i] - shift);
            lanes[i] = move > lanes[i] ? move : lanes[i];
        }
    }
    for (int i = 0; i < TTT_SCAN_BLOCK; i++)
        most = lanes[i] > most ? lanes[i] : most;
    return (uint32_t)most + shift;
}

/* A product of fractions that is quicker, because `value` has bits to spare. */
static inline int16_t weighted(int16_t value, int weight)
{
    int16_t twice = high_half((int16_t)(4 * value), (int16_t)(weight * (1 << TTT_MIX_WEIGHT_UP)));
    return (int16_t)((int16_t)(twice + 1) >> 1);
}

static inline int16_t gated(int value, int gate)
{
    return fraction_product((int16_t)(value * (1 << TTT_MIX_FEATURE_UP)),
                            (int16_t)(gate * (1 << TTT_MIX_WEIGHT_UP)));
}

static void mix_portably(const int16_t *share, const struct ttt_gomoku_position *pos,
                         const struct ttt_features *features, int point, int16_t *mixed)
{
    const uint64_t *lines = pos->lines[point].of;
    for (int at = 0; at < TTT_FEATURES; at += TTT_CHANNELS) {
        int view = at / TTT_CHANNELS ^ pos->side;
        int16_t sums[TTT_CHANNELS];
        for (int i = 0; i < TTT_CHANNELS; i++)
            sums[i] =
                (int16_t)(share[TTT_AT_MIX_BIAS + at + i] +
                          gated(features[point].of[view][i], share[TTT_AT_MIX_SELF + at + i]));
        for (int direction = 0; direction < 4; direction++) {
            int16_t line[TTT_CHANNELS];
            memcpy(line, share + TTT_AT_LINE_BIAS + at, sizeof line);
            for (int apart = 1; apart <= TTT_MIX_REACH; apart++) {
                const int16_t *ahead = features[point + apart * pos->steps[direction]].of[view];
                const int16_t *behind = features[point - apart * pos->steps[direction]].of[view];
                const int16_t *weights = share + TTT_AT_DISTANCES + (apart - 1) * TTT_FEATURES + at;
                for (int i = 0; i < TTT_CHANNELS; i++)
                    line[i] =
                        (int16_t)(line[i] + weighted((int16_t)(ahead[i] + behind[i]), weights[i]));
            }
            const int16_t *own = ttt_gate_weights(share, 0, lines[pos->side], direction) + at;
            const int16_t *other = ttt_gate_weights(share, 1, lines[!pos->side], direction) + at;
            for (int i = 0; i < TTT_CHANNELS; i++)
                sums[i] = (int16_t)(sums[i] + gated(held_between(line[i], 0, TTT_LINE_MAX),
                                                    own[i] + other[i]));
        }
        for (int i = 0; i < TTT_CHANNELS; i++)
            sums[i] = (int16_t)held_between(sums[i], 0, TTT_SIGNAL_MAX);
        memcpy(mixed + at, sums, sizeof sums);
    }
}

static void layer_portably(const int16_t *weights, const int16_t *in, int inputs, int16_t *out,
                           int outputs, int least)
{
    const int16_t *biases = weights + inputs * outputs;
    for (int block = 0; block < outputs; block += TTT_LAYER_BLOCK) {
        int32_t sums[TTT_LAYER_BLOCK] = {0};
        for (int i = 0; i < inputs; i += 2) {
            const int16_t *pairs = weights + i * outputs + 2 * block;
            for (int o = 0; o < TTT_LAYER_BLOCK; o++)
                sums[o] += pairs[2 * o] * in[i] + pairs[2 * o + 1] * in[i + 1];
        }
        for (int o = 0; o < TTT_LAYER_BLOCK; o++)
            out[block + o] = (int16_t)held_between(
                (sums[o] >> TTT_SUM_TO_SIGNAL) + biases[block + o], least, TTT_SIGNAL_MAX);
    }
}

const struct ttt_kernels *ttt_kernels_portable(void)
{
    static const struct ttt_kernels kernels = {refresh_portably, greatest_below_portably,
                                               mix_portably, layer_portably};
    return &kernels;
}
