/* What the network is to learn from samples. */
#ifndef TTT_ENGINE_TOOLS_LESSONS_H
#define TTT_ENGINE_TOOLS_LESSONS_H

#include "samples.h"

struct lesson {
    const struct sample *sample;
    float target; /* the expected result for the side to move */
};

struct lessons {
    struct lesson *all; /* `count` to learn from, and then those held back */
    int count, held_back;
};

/*
 * Lessons from the latest `window` samples that were searched, with one opening in 32 held back.
 * Targets are TD(lambda) returns, `hindsight` being lambda: that much of each comes from the next
 * ply's target, and the rest from its own search. The caller frees `all`.
 */
struct lessons lessons_from(struct samples samples, int window, float hindsight);

#endif
