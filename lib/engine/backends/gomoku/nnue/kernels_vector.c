/* The kernels, written once for every instruction set of simd.h. */
#include "kernels_vector.h"
#include "../../simd.h"

#ifdef TTT_SIMD_BYTES

enum {
    LANES = TTT_SIMD_BYTES / 2,
    VIEW_VECTORS = TTT_CHANNELS / LANES,
    POINT_VECTORS = 2 * VIEW_VECTORS,
    LAYER_VECTORS = TTT_LAYER_BLOCK / (LANES / 2)
};

/* The factors have X's view first, and a row has that of its own side. */
TTT_SIMD void add_row(simd16 *factors, const int16_t *row, int side)
{
    TTT_UNROLLED
    for (int v = 0; v < 2 * POINT_VECTORS; v++)
        factors[v ^ side * VIEW_VECTORS] += simd_load(row + v * LANES);
}

TTT_SIMD void add_rows_of_side(simd16 *factors, const int16_t *share,
                               const struct ttt_gomoku_position *pos, int side, int point)
{
    add_row(factors, ttt_threat_weights(share, pos->threats[side][point]), side);
    /* Unrolled, clang loads every row first, and WebAssembly runs out of registers. */
#pragma GCC unroll 1
    for (int direction = 0; direction < 4; direction++)
        add_row(factors, ttt_shape_weights(share, pos->lines[point].of[side], direction), side);
}

TTT_SIMD_TARGET static void
refresh_in_vectors(struct ttt_weights weights, const struct ttt_gomoku_position *pos,
                   const int16_t *points, int count, struct ttt_accumulator *board,
                   struct ttt_features *old_features, uint32_t (*old_moves)[2])
{
    TTT_SIMD_BEGIN();
    simd16 sums[POINT_VECTORS];
    TTT_UNROLLED
    for (int v = 0; v < POINT_VECTORS; v++)
        sums[v] = simd_load(board->pool.of[v / VIEW_VECTORS] + v % VIEW_VECTORS * LANES);
    for (int n = 0; n < count; n++) {
        int point = points[n];
        simd16 factors[2 * POINT_VECTORS] = {{0}};
        add_rows_of_side(factors, weights.of[0], pos, 0, point);
        add_rows_of_side(factors, weights.of[1], pos, 1, point);
        struct ttt_features *stored = &board->features[point];
        uint32_t if_active = 0U - ttt_point_is_active(pos->lines[point]);
        simd32 saliences[2] = {{0}, {0}};
        TTT_UNROLLED
        for (int v = 0; v < POINT_VECTORS; v++) {
            int view = v / VIEW_VECTORS, i = v % VIEW_VECTORS * LANES;
            simd16 old = simd_load(stored->of[view] + i);
            simd16 first = simd_clip(factors[v], 0, TTT_FACTOR_MAX);
            simd16 second = simd_clip(factors[POINT_VECTORS + v], 0, TTT_FACTOR_MAX);
            simd16 fresh = simd_clip(simd_fractions(first << (int)TTT_FACTOR_UP, second), 0,
                                     (int16_t)(if_active & TTT_FEATURE_MAX));
            sums[v] += fresh - old;
            simd_store(old_features[n].of[view] + i, old);
            simd_store(stored->of[view] + i, fresh);
            saliences[view] +=
                simd_pair_products(fresh, simd_load(weights.of[view] + TTT_AT_SALIENCE + i));
            saliences[!view] += simd_pair_products(
                fresh, simd_load(weights.of[!view] + TTT_AT_SALIENCE + TTT_CHANNELS + i));
        }
        TTT_UNROLLED
        for (int side = 0; side < 2; side++) {
            int logit = simd_total(saliences[side]) >> TTT_PRODUCT_TO_LOGIT;
            old_moves[n][side] = board->moves[side][point];
            board->moves[side][point] = ttt_rated_move(point, logit) & if_active;
        }
    }
    TTT_UNROLLED
    for (int v = 0; v < POINT_VECTORS; v++)
        simd_store(board->pool.of[v / VIEW_VECTORS] + v % VIEW_VECTORS * LANES, sums[v]);
}

TTT_SIMD_TARGET static uint32_t greatest_below_in_vectors(const uint32_t *moves, int count,
                                                          uint32_t limit)
{
    TTT_SIMD_BEGIN();
    simd32 even = (simd32){0} - limit, odd = even;
    for (const uint32_t *end = moves + count; moves < end; moves += TTT_SCAN_BLOCK) {
        TTT_UNROLLED
        for (int i = 0; i < TTT_SCAN_BLOCK; i += LANES) {
            even = simd_greater(even, (simd32)simd_load(moves + i) - limit);
            odd = simd_greater(odd, (simd32)simd_load(moves + i + LANES / 2) - limit);
        }
    }
    return simd_greatest(simd_greater(even, odd)) + limit;
}

TTT_SIMD simd16 gated_lanes(simd16 values, simd16 gates)
{
    return simd_fractions(values << (int)TTT_MIX_FEATURE_UP, gates << (int)TTT_MIX_WEIGHT_UP);
}

TTT_SIMD_TARGET static void mix_in_vectors(const int16_t *share,
                                           const struct ttt_gomoku_position *pos,
                                           const struct ttt_features *features, int point,
                                           int16_t *mixed)
{
    TTT_SIMD_BEGIN();
    const uint64_t *lines = pos->lines[point].of;
    const int16_t *gates[4][2];
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++)
        for (int whose = 0; whose < 2; whose++)
            gates[direction][whose] =
                ttt_gate_weights(share, whose, lines[pos->side ^ whose], direction);
    /* A view at a time, so that its weights fit in the registers even when vectors are narrow. */
    for (int view = 0; view < 2; view++) {
        const int at = view * TTT_CHANNELS;
        const simd16 *centre = (const simd16 *)features[point].of[view ^ pos->side];
        const int16_t *row = share + at;
        simd16 sums[VIEW_VECTORS], weights[TTT_MIX_REACH][VIEW_VECTORS];
        TTT_UNROLLED
        for (int v = 0; v < VIEW_VECTORS; v++) {
            sums[v] =
                simd_load(row + TTT_AT_MIX_BIAS + v * LANES) +
                gated_lanes(simd_load(centre + v), simd_load(row + TTT_AT_MIX_SELF + v * LANES));
            TTT_UNROLLED
            for (int apart = 0; apart < TTT_MIX_REACH; apart++)
                weights[apart][v] =
                    simd_load(row + TTT_AT_DISTANCES + apart * TTT_FEATURES + v * LANES)
                    << (int)TTT_MIX_WEIGHT_UP;
        }
        for (int direction = 0; direction < 4; direction++) {
            ptrdiff_t step = pos->steps[direction] * POINT_VECTORS;
            const simd16 *ahead = centre, *behind = centre;
            simd16 line[VIEW_VECTORS];
            memcpy(line, row + TTT_AT_LINE_BIAS, sizeof line);
            TTT_UNROLLED
            for (int apart = 0; apart < TTT_MIX_REACH; apart++) {
                ahead += step;
                behind -= step;
                TTT_UNROLLED
                for (int v = 0; v < VIEW_VECTORS; v++)
                    line[v] += simd_fractions(simd_load(ahead + v) + simd_load(behind + v),
                                              weights[apart][v]);
            }
            TTT_UNROLLED
            for (int v = 0; v < VIEW_VECTORS; v++)
                sums[v] += gated_lanes(simd_clip(line[v], 0, TTT_LINE_MAX),
                                       simd_load(gates[direction][0] + at + v * LANES) +
                                           simd_load(gates[direction][1] + at + v * LANES));
        }
        TTT_UNROLLED
        for (int v = 0; v < VIEW_VECTORS; v++)
            simd_store(mixed + at + v * LANES, simd_clip(sums[v], 0, TTT_SIGNAL_MAX));
    }
}

TTT_SIMD_TARGET static void layer_in_vectors(const int16_t *weights, const int16_t *in, int inputs,
                                             int16_t *out, int outputs, int least)
{
    TTT_SIMD_BEGIN();
    const int16_t *biases = weights + inputs * outputs;
    for (int block = 0; block < outputs; block += TTT_LAYER_BLOCK) {
        simd32 sums[LAYER_VECTORS];
        TTT_UNROLLED
        for (int v = 0; v < LAYER_VECTORS; v++)
            sums[v] = (simd32){0};
        for (int i = 0; i < inputs; i += 2) {
            uint32_t pair;
            memcpy(&pair, in + i, sizeof pair);
            const int16_t *row = weights + i * outputs + 2 * block;
            TTT_UNROLLED
            for (int v = 0; v < LAYER_VECTORS; v++)
                sums[v] +=
                    simd_pair_products(simd_load(row + v * LANES), (simd16)((simd32){0} + pair));
        }
        TTT_UNROLLED
        for (int v = 0; v < LAYER_VECTORS / 2; v++) {
            simd16 signals = simd_narrow(sums[2 * v], sums[2 * v + 1], TTT_SUM_TO_SIGNAL,
                                         simd_load(biases + block + v * LANES));
            simd_store(out + block + v * LANES, simd_clip(signals, (int16_t)least, TTT_SIGNAL_MAX));
        }
    }
}

const struct ttt_kernels *ttt_kernels_vector(void)
{
    static const struct ttt_kernels kernels = {refresh_in_vectors, greatest_below_in_vectors,
                                               mix_in_vectors, layer_in_vectors};
    return TTT_SIMD_WORKS ? &kernels : NULL;
}

#else

const struct ttt_kernels *ttt_kernels_vector(void)
{
    return NULL;
}

#endif
