/* Between the model's floats and the library's fixed point. */
#ifndef TTT_TOOLS_MODEL_FIXED_H
#define TTT_TOOLS_MODEL_FIXED_H

#include "model.h"

void model_randomize(struct model *model, struct ttt_random *random);
void model_from_weights(struct model *model, const struct weight_set *set);
void model_to_weights(const struct model *model, struct weight_set *set);

/* The largest size that fixed point allows the number at `index`. */
float model_limit(int index);

#endif
