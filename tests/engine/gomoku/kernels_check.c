/*
 * The vector kernels against the portable ones, bit for bit, on random numbers up to every limit.
 * It needs no Check, so that it runs on each platform that has such kernels, and fails on any
 * other.
 *
 *     cc -Iinclude tests/engine/gomoku/kernels_check.c lib/engine/backends/gomoku/nnue/kernels*.c
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../lib/engine/backends/gomoku/nnue/kernels_vector.h"

enum {
    ROUNDS = 24,
    STRIDE = 31,
    FIRST = TTT_MARGIN * (STRIDE + 1),
    COUNT = 800,
    MIX_WEIGHT_MAX = INT16_MAX >> TTT_MIX_WEIGHT_UP,
    SCANS = 48 /* so that the results need no padding */
};

static struct ttt_random generator;
static int16_t shares[2][TTT_SHARE_SIZE];
static struct ttt_gomoku_position pos = {.steps = {1, STRIDE, 1 + STRIDE, 1 - STRIDE}};

static struct results {
    struct ttt_accumulator board;
    struct ttt_features old_features[COUNT];
    uint32_t old_moves[COUNT][2], scans[SCANS];
    int16_t mixed[COUNT][TTT_FEATURES], layers[2][2 * TTT_FEATURES];
} portable, vector, fastest;

/* Often at an end of the range. */
static int16_t random_within(int most)
{
    int number = ttt_random_below(&generator, 3 * most + 1) - 3 * most / 2;
    return (int16_t)(abs(number) <= most ? number : number / abs(number) * most);
}

static int limit_at(int index)
{
    if (index < TTT_AT_SALIENCE)
        return INT16_MAX / 10;
    if (index >= TTT_AT_GATES && index < TTT_AT_MIX_SELF)
        return MIX_WEIGHT_MAX / 2;
    return index >= TTT_AT_DISTANCES && index < TTT_AT_MIX_BIAS ? MIX_WEIGHT_MAX : TTT_WEIGHT_MAX;
}

/* Weights at their limits saturate nearly everything, so `shift` makes them smaller. */
static void randomize(int shift)
{
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < TTT_SHARE_SIZE; i++)
            shares[side][i] = random_within(limit_at(i) >> shift);
        for (int point = FIRST; point < FIRST + COUNT; point++) {
            uint64_t lines = ttt_random_below(&generator, 2) ? TTT_PATTERN_STONE : 0;
            for (int direction = 0; direction < 4; direction++)
                lines |= (uint64_t)ttt_random_below(&generator, TTT_SHAPES)
                         << (16 * direction + TTT_PATTERN_SHAPE_SHIFT);
            pos.lines[point].of[side] = lines;
            pos.threats[side][point] = (uint8_t)ttt_random_below(&generator, TTT_MAKES_FIVE + 1);
        }
    }
}

static void run(const struct ttt_kernels *kernels, struct results *results)
{
    int16_t points[COUNT];
    for (int i = 0; i < COUNT; i++)
        points[i] = (int16_t)(FIRST + i);
    kernels->refresh((struct ttt_weights){{shares[0], shares[1]}}, &pos, points, COUNT,
                     &results->board, results->old_features, results->old_moves);

    /* The short lists run out. */
    for (int i = 0; i < SCANS; i++)
        results->scans[i] = kernels->greatest_below(results->board.moves[pos.side] + FIRST,
                                                    TTT_SCAN_BLOCK * (i < 20 ? 1 : 49),
                                                    i % 20 ? results->scans[i - 1] : TTT_ANY_MOVE);
    for (int i = 0; i < COUNT; i++)
        kernels->mix(shares[pos.side], &pos, results->board.features, points[i], results->mixed[i]);
    int16_t inputs[TTT_INPUTS];
    memcpy(inputs, results->mixed, sizeof inputs);
    kernels->layer(shares[0] + TTT_AT_FIRST_LAYER, inputs, TTT_INPUTS, results->layers[0],
                   TTT_CONTEXT, 0);
    kernels->layer(shares[0] + TTT_AT_POLICY_LAYER, inputs, TTT_CONTEXT, results->layers[1],
                   2 * TTT_FEATURES, -TTT_SIGNAL_MAX);
}

int main(void)
{
    if (!ttt_kernels_vector()) {
        puts("there are no vector kernels here");
        return EXIT_FAILURE;
    }
    for (int round = 0; round < ROUNDS; round++) {
        randomize(round / 2 % 6);
        pos.side = round % 2;
        run(ttt_kernels_portable(), &portable);
        run(ttt_kernels_vector(), &vector);
        run(ttt_kernels_fastest(), &fastest);
        if (memcmp(&portable, &vector, sizeof vector) != 0 ||
            memcmp(&portable, &fastest, sizeof fastest) != 0) {
            printf("the kernels differ in round %d\n", round);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
