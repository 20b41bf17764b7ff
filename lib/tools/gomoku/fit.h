/* Fitting the model to a dataset, by Adam. */
#ifndef TTT_TOOLS_FIT_H
#define TTT_TOOLS_FIT_H

#include "dataset.h"
#include "model.h"

/*
 * Learns from `draws` examples drawn at random, at a rate that falls from `rate` to nothing.
 * Returns the loss on those held out.
 */
struct loss fit(struct model *model, int rules, struct dataset dataset, int draws, float rate,
                struct ttt_random *random);

#endif
