/* The Ultimate network in floating point, with its gradient. */
#ifndef TTT_TOOLS_ULTIMATE_MODEL_H
#define TTT_TOOLS_ULTIMATE_MODEL_H

#include "../../engine/backends/ultimate/weights.h"
#include "samples.h"

struct model_head {
    _Alignas(64) float layer[2 * UTTT_PAIRS][UTTT_HIDDEN];
    float biases[UTTT_HIDDEN], output[UTTT_HIDDEN];
    float output_bias;
};

union model {
    struct {
        float features[UTTT_FEATURES][UTTT_WIDTH];
        struct model_head heads[2];
    };
    float all[UTTT_FEATURES * UTTT_WIDTH + 2 * sizeof(struct model_head) / sizeof(float)];
};

void model_randomize(union model *model, struct ttt_random *random);
void model_from_weights(union model *model, const struct uttt_weights *weights);
void model_to_weights(const union model *model, struct uttt_weights *weights);

/* The greatest size that the library's integers allow for `all[index]`. */
static inline float model_limit(int index)
{
    return index < UTTT_FEATURES * UTTT_WIDTH ? (float)INT8_MAX / (1 << UTTT_SUM_BITS)
                                              : UTTT_HEAD_MAX;
}

/* The expected score. Unless `gradient` is NULL, that of the cross entropy is added to it. */
float model_predict(const union model *model, const struct sample *sample, union model *gradient);

#endif
