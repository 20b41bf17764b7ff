/* What the network is to learn from samples. */
#ifndef TTT_TOOLS_DATASET_H
#define TTT_TOOLS_DATASET_H

#include "samples.h"

struct example {
    const struct sample *sample;
    float target; /* the expected result for the side to move */
};

struct dataset {
    struct example *all; /* `count` to learn from, and then those held out */
    int count, held_out;
};

/*
 * Examples from the latest `window` samples that were searched, with one opening in 32 held out.
 * Targets are TD(lambda) returns, `hindsight` being lambda: that much of each comes from the next
 * ply's target, and the rest from its own search. The caller frees `all`.
 */
struct dataset dataset_from(struct samples samples, int window, float hindsight);

#endif
