#include "weights_file.h"

#include <stdlib.h>
#include <string.h>

#include "../tool.h"

enum {
    FEATURE_NUMBERS = UTTT_FEATURES * UTTT_WIDTH,
    LAYER_NUMBERS = UTTT_PAIRS * UTTT_HIDDEN * 2,
    HEAD_NUMBERS = LAYER_NUMBERS + 2 * UTTT_HIDDEN + 1,
    NUMBERS = FEATURE_NUMBERS + 2 * HEAD_NUMBERS
};

static int limit_at(int index)
{
    if (index < FEATURE_NUMBERS)
        return INT8_MAX;
    bool in_layer = (index - FEATURE_NUMBERS) % HEAD_NUMBERS < LAYER_NUMBERS;
    return UTTT_HEAD_MAX << (in_layer ? UTTT_LAYER_BITS : UTTT_HIDDEN_BITS);
}

void weights_read(const char *path, struct uttt_weights *weights)
{
    static int16_t numbers[NUMBERS];
    int count = numbers_read(path, numbers, NUMBERS), sound = 0;
    while (sound < count && abs(numbers[sound]) <= limit_at(sound))
        sound++;
    if (count != NUMBERS)
        give_up(path, "has the wrong size for this network's weights");
    if (sound < count)
        give_up(path, "holds numbers too large to be weights");
    for (int i = 0; i < FEATURE_NUMBERS; i++)
        weights->features[i / UTTT_WIDTH][i % UTTT_WIDTH] = (int8_t)numbers[i];
    for (int head = 0; head < 2; head++)
        memcpy(&weights->heads[head], numbers + FEATURE_NUMBERS + head * HEAD_NUMBERS,
               HEAD_NUMBERS * sizeof *numbers);
}

void weights_write(const char *path, const struct uttt_weights *weights)
{
    static int16_t numbers[NUMBERS];
    for (int i = 0; i < FEATURE_NUMBERS; i++)
        numbers[i] = (int16_t)weights->features[i / UTTT_WIDTH][i % UTTT_WIDTH];
    for (int head = 0; head < 2; head++)
        memcpy(numbers + FEATURE_NUMBERS + head * HEAD_NUMBERS, &weights->heads[head],
               HEAD_NUMBERS * sizeof *numbers);
    numbers_write(path, numbers, NUMBERS);
}
