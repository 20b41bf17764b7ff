#include "fit.h"

#include <math.h>
#include <stdlib.h>

#include "../../engine/backends/gomoku/tactics.h"
#include "../tool.h"
#include "model_fixed.h"

enum {
    BATCH = 256,
    WARM_UP_STEPS = 100
};

static const float weight_decay = 0.01F;

struct fitting {
    struct model gradient, mean, square;
    float limits[TTT_WEIGHT_COUNT];
    struct ttt_patterns patterns;
    struct ttt_gomoku_position pos;
};

/* As in a search, the last two moves are played and the rest set up. */
static void load_sample(struct fitting *fitting, const struct sample *sample)
{
    const struct sample *moves = sample - sample->ply;
    uint8_t marks[TTT_MAX_CELLS] = {0};
    int ply = 0;
    for (; ply < sample->ply - 2; ply++)
        marks[moves[ply].played] = (uint8_t)(TTT_X + ply % 2);
    ttt_gomoku_load(&fitting->pos, &fitting->patterns, sample->size, sample->size, marks,
                    TTT_X + ply % 2);
    for (; ply < sample->ply; ply++)
        ttt_gomoku_play(&fitting->pos, ttt_gomoku_point(&fitting->pos, moves[ply].played));
}

static void learn_example(struct fitting *fitting, const struct model *model,
                          struct example example, struct loss *loss)
{
    const struct sample *sample = example.sample;
    struct ttt_gomoku_position *pos = &fitting->pos;
    load_sample(fitting, sample);
    /* The search never asks the network about these. */
    if (ttt_facing_four(pos) || ttt_quick_win(pos, NULL))
        return;
    int best = sample->best == SAMPLE_NO_MOVE ? TTT_NO_POINT : ttt_gomoku_point(pos, sample->best);
    model_learn(model, pos, example.target, best, &fitting->gradient, loss);
}

static void take_step(struct fitting *fitting, struct model *model, int step, float rate)
{
    const float keep_mean = 0.9F, keep_square = 0.999F;
    float correction = sqrtf(1 - powf(keep_square, (float)step));
    for (int side = 0; side < model->shares; side++) {
        for (int i = 0; i < TTT_WEIGHT_COUNT; i++) {
            float slope = fitting->gradient.of[side][i] / BATCH, limit = fitting->limits[i];
            float *mean = &fitting->mean.of[side][i], *square = &fitting->square.of[side][i];
            /* The small terms keep an unused weight's moments from becoming slow denormals. */
            *mean = keep_mean * *mean + (1 - keep_mean) * slope + 1e-20F;
            *square = keep_square * *square + (1 - keep_square) * slope * slope + 1e-20F;
            float weight = model->of[side][i] * (1 - rate * weight_decay) -
                           rate * correction * *mean / (sqrtf(*square) + 1e-6F);
            weight = weight < -limit ? -limit : weight;
            model->of[side][i] = weight > limit ? limit : weight;
            fitting->gradient.of[side][i] = 0;
        }
    }
}

struct loss fit(struct model *model, int rules, struct dataset dataset, int draws, float rate,
                struct ttt_random *random)
{
    struct fitting *fitting = or_give_up(aligned_alloc(_Alignof(struct fitting), sizeof *fitting));
    *fitting = (struct fitting){0};
    ttt_patterns_build(&fitting->patterns, rules);
    for (int i = 0; i < TTT_WEIGHT_COUNT; i++)
        fitting->limits[i] = model_limit(i);

    int steps = dataset.count > 0 ? draws / BATCH : 0;
    for (int step = 1; step <= steps; step++) {
        struct loss ignored = {0};
        for (int i = 0; i < BATCH; i++)
            learn_example(fitting, model, dataset.all[ttt_random_below(random, dataset.count)],
                          &ignored);
        float rising = fminf(1, (float)step / WARM_UP_STEPS);
        take_step(fitting, model, step, rate * rising * (1 - (float)step / (float)steps));
    }

    struct loss loss = {0};
    for (int i = 0; i < dataset.held_out; i++)
        learn_example(fitting, model, dataset.all[dataset.count + i], &loss);
    free(fitting);
    return loss;
}
