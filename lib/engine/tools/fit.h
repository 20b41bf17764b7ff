/* Fitting the model to samples, by Adam. */
#ifndef TTT_ENGINE_TOOLS_FIT_H
#define TTT_ENGINE_TOOLS_FIT_H

#include "model.h"
#include "samples.h"

/*
 * Learns from `draws` samples drawn at random, at a rate that falls from `rate` to nothing.
 * Returns the loss on the games that it holds back, one in 32.
 */
struct loss fit(struct model *model, int rules, struct samples samples, int draws, float rate,
                struct ttt_random *random);

#endif
