#include "dataset.h"

#include <stdlib.h>

#include "../../base/random.h"
#include "../../engine/search/score.h"
#include "../tool.h"

enum {
    HELD_OUT_ONE_IN = 32
};

/* By the first three moves, so that a game's side lines go with it. */
static bool is_held_out(const struct sample *sample)
{
    const struct sample *moves = sample - sample->ply;
    if (sample->ply < 3)
        return false;
    uint64_t opening =
        (uint64_t)moves[0].played << 32 | (uint64_t)moves[1].played << 16 | moves[2].played;
    return ttt_scramble(opening) % HELD_OUT_ONE_IN == 0;
}

struct dataset dataset_from(struct samples samples, int largest, float hindsight)
{
    struct dataset dataset = {or_give_up(calloc((size_t)samples.searched + 1, sizeof *dataset.all)),
                              0};
    struct example next = {0};
    for (int i = samples.count; i-- > 0;) {
        const struct sample *sample = &samples.all[i];
        if (!sample_was_searched(sample) || sample->size > largest)
            continue;
        struct example example = {sample, (float)sample->score / TTT_SCORE_WON,
                                  is_held_out(sample)};
        bool goes_on = next.sample && next.sample == sample + 1 && next.sample->ply > 0;
        /* What follows says nothing of a decided position, nor of a move that was not chosen. */
        if (goes_on && sample->played == sample->best && sample->score < TTT_SCORE_WON)
            example.target += hindsight * (1 - next.target - example.target);
        dataset.all[dataset.count++] = next = example;
    }
    return dataset;
}
