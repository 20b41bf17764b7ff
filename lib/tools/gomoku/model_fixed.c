#include <math.h>

#include "model_fixed.h"

enum {
    POINT_WEIGHT_MAX = INT16_MAX / 9 - 2 /* nine numbers add up to a feature, in 16 bits */
};

static const struct part {
    int start, one, most;
    float mean, spread;  /* of a fresh model's */
    int inputs, outputs; /* of a layer, whose biases are the next part */
} parts[] = {
    {TTT_AT_SHAPES, TTT_ONE_SIGNAL, POINT_WEIGHT_MAX, 0, 0.05F, 0, 0},
    {TTT_AT_POINT_BIAS, TTT_ONE_SIGNAL, POINT_WEIGHT_MAX, 0.05F, 0, 0, 0},
    {TTT_AT_SALIENCE, TTT_ONE_SIGNAL, TTT_WEIGHT_MAX, 0, 1, 0, 0},
    {TTT_AT_DISTANCES, TTT_ONE_WEIGHT, TTT_MIX_WEIGHT_MAX, 0.3F, 0, 0, 0},
    {TTT_AT_GATES, TTT_ONE_SIGNAL, TTT_MIX_WEIGHT_MAX / 2, 0, 0, 0, 0},
    {TTT_AT_MIX_SELF, TTT_ONE_SIGNAL, TTT_MIX_WEIGHT_MAX, 0, 0.25F, 0, 0},
    {TTT_AT_MIX_BIAS, TTT_ONE_SIGNAL, TTT_WEIGHT_MAX, 0.1F, 0, 0, 0},
#define LAYER(start, inputs, outputs)                                                              \
    {start, TTT_ONE_WEIGHT, TTT_WEIGHT_MAX, 0, 0.25F, inputs, outputs},                            \
    {                                                                                              \
        (start) + (inputs) * (outputs), TTT_ONE_SIGNAL, TTT_WEIGHT_MAX, 0.05F, 0, 0, 0             \
    }
    LAYER(TTT_AT_FIRST_LAYER, 2 * TTT_FEATURES, TTT_HIDDEN),
    LAYER(TTT_AT_SECOND_LAYER, TTT_HIDDEN, TTT_HIDDEN),
    LAYER(TTT_AT_POLICY_LAYER, TTT_HIDDEN, 2 * TTT_FEATURES),
    {TTT_AT_NEARNESS, TTT_ONE_FEATURE, TTT_WEIGHT_MAX, 0, 0, 0, 0},
    LAYER(TTT_AT_VALUE, TTT_HIDDEN, 1),
};

static const struct part *part_of(int index)
{
    const struct part *part = parts + sizeof parts / sizeof *parts - 1;
    while (part->start > index)
        part--;
    return part;
}

/* Where the library keeps the number that the model has at `index`. */
static int fixed_index(int index)
{
    const struct part *part = part_of(index);
    if (!part->outputs)
        return index;
    int input = (index - part->start) / part->outputs;
    int output = (index - part->start) % part->outputs;
    return part->start + (input / 2 * part->outputs + output) * 2 + input % 2;
}

/* The kernels round a point's features down; this in the bias makes that the nearest. */
static int rounding_at(int index)
{
    return part_of(index)->start == TTT_AT_POINT_BIAS ? 2 : 0;
}

float model_limit(int index)
{
    return (float)part_of(index)->most / (float)part_of(index)->one;
}

void model_randomize(struct model *model, struct ttt_random *random)
{
    for (int side = 0; side < model->shares; side++)
        for (int i = 0; i < TTT_WEIGHT_COUNT; i++)
            model->of[side][i] =
                part_of(i)->mean +
                part_of(i)->spread * (float)(ttt_random_below(random, 2001) - 1000) / 1000;
}

void model_from_weights(struct model *model, const struct weight_set *set)
{
    for (int side = 0; side < model->shares; side++)
        for (int i = 0; i < TTT_WEIGHT_COUNT; i++)
            model->of[side][i] =
                (float)(set->of[side][fixed_index(i)] - rounding_at(i)) / (float)part_of(i)->one;
}

void model_to_weights(const struct model *model, struct weight_set *set)
{
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < TTT_WEIGHT_COUNT; i++)
            set->of[side][fixed_index(i)] =
                (int16_t)(lrintf(model->of[side % model->shares][i] * (float)part_of(i)->one) +
                          rounding_at(i));
}
