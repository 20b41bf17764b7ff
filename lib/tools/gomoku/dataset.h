/* The searched positions among samples, each with the value that it is to teach. */
#ifndef TTT_TOOLS_DATASET_H
#define TTT_TOOLS_DATASET_H

#include "samples.h"

struct example {
    const struct sample *sample;
    float target;     /* the expected result for the side to move, 0 to 1 */
    bool is_held_out; /* it only measures the fit */
};

struct dataset {
    struct example *all; /* the latest first; the caller frees it */
    int count;
};

/*
 * Takes those on boards up to `largest`. A target is a TD(lambda) return: the search's score, moved
 * by `hindsight` towards the next ply's target.
 */
struct dataset dataset_from(struct samples samples, int largest, float hindsight);

#endif
