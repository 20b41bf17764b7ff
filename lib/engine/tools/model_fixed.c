/* Between the model's floats and the library's fixed point. */
#include <math.h>

#include "model.h"

struct fixed_place {
    int index;
    float one;
};

static struct fixed_place fixed_place_of(int index)
{
    static const struct {
        int start, inputs, outputs;
    } layers[] = {
        {TTT_AT_FIRST_LAYER, TTT_FEATURES, TTT_HIDDEN},
        {TTT_AT_SECOND_LAYER, TTT_HIDDEN, TTT_HIDDEN},
        {TTT_AT_POLICY_LAYER, TTT_HIDDEN, TTT_FEATURES},
    };
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        int offset = index - layers[i].start, outputs = layers[i].outputs;
        if (offset >= 0 && offset < layers[i].inputs * outputs) {
            int input = offset / outputs, output = offset % outputs;
            int paired = (input / 2 * outputs + output) * 2 + input % 2;
            return (struct fixed_place){layers[i].start + paired, TTT_ONE_WEIGHT};
        }
    }
    if (index >= TTT_AT_NEARNESS && index < TTT_AT_VALUE)
        return (struct fixed_place){index, TTT_ONE_FEATURE};
    if (index >= TTT_AT_VALUE && index < TTT_AT_VALUE_BIAS)
        return (struct fixed_place){index, TTT_ONE_WEIGHT};
    return (struct fixed_place){index, TTT_ONE_SIGNAL};
}

/* The kernels round a point's features down; this in the bias makes that the nearest. */
static int rounding_at(int index)
{
    return index >= TTT_AT_POINT_BIAS && index < TTT_AT_FIRST_LAYER ? 2 : 0;
}

float model_limit(int index)
{
    /* Nine numbers add up to a feature, in 16 bits. */
    int most = index < TTT_AT_FIRST_LAYER ? INT16_MAX / 9 - 2 : TTT_WEIGHT_MAX;
    return (float)most / fixed_place_of(index).one;
}

void model_randomize(struct model *model, struct ttt_random *random)
{
    for (int side = 0; side < model->shares; side++)
        for (int i = 0; i < TTT_WEIGHT_COUNT; i++)
            model->of[side][i] = (float)(ttt_random_below(random, 2001) - 1000) *
                                 (i < TTT_AT_FIRST_LAYER ? 5e-5F : 2.5e-4F);
}

void model_from_weights(struct model *model, const struct weight_set *set)
{
    for (int i = 0; i < TTT_WEIGHT_COUNT; i++) {
        struct fixed_place place = fixed_place_of(i);
        for (int side = 0; side < model->shares; side++)
            model->of[side][i] = (float)(set->of[side][place.index] - rounding_at(i)) / place.one;
    }
}

void model_to_weights(const struct model *model, struct weight_set *set)
{
    for (int i = 0; i < TTT_WEIGHT_COUNT; i++) {
        struct fixed_place place = fixed_place_of(i);
        for (int side = 0; side < 2; side++)
            set->of[side][place.index] =
                (int16_t)(lrintf(model->of[side % model->shares][i] * place.one) + rounding_at(i));
    }
}
