/* The network of gomoku/nnue/nnue.c in floating point, with its gradients. */
#ifndef TTT_TOOLS_MODEL_H
#define TTT_TOOLS_MODEL_H

#include "../../engine/backends/gomoku/position.h"
#include "weights_file.h"

/* Laid out as gomoku/nnue/weights.h says, but a layer's weights are plainly [inputs][outputs]. */
struct model {
    _Alignas(64) float of[2][(TTT_WEIGHT_COUNT + 15) / 16 * 16];
    int shares; /* with 1, both sides use the first */
};

/* The weights of the policy's and the salience's losses, where the value's is 1. */
#define MODEL_POLICY_SHARE 0.105F
#define MODEL_SALIENCE_SHARE 0.045F

struct loss {
    /* Summed cross-entropies; the value's less its target's own entropy. */
    double value, policy, salience;
    int values, policies;
};

/*
 * Adds the loss on one position to `loss`, and its gradient to `gradient`. `best` is the point
 * to learn, or TTT_NO_POINT. Returns the value, in log-odds.
 */
float model_learn(const struct model *model, struct ttt_gomoku_position *pos, float target,
                  int best, struct model *gradient, struct loss *loss);

#endif
