/* Fitting the model to lessons, by Adam. */
#ifndef TTT_ENGINE_TOOLS_FIT_H
#define TTT_ENGINE_TOOLS_FIT_H

#include "lessons.h"
#include "model.h"

/*
 * Learns from `draws` lessons drawn at random, at a rate that falls from `rate` to nothing.
 * Returns the loss on those held back.
 */
struct loss fit(struct model *model, int rules, struct lessons lessons, int draws, float rate,
                struct ttt_random *random);

#endif
