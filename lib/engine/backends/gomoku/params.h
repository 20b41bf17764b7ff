/*
 * Every tuned number of the search. Values are in TTT_VALUE_ONE, logits in TTT_ONE_FEATURE and
 * depths in TTT_PLY. The self-play tools set them by name; the third column is how far
 * tools/gomoku/spsa.c perturbs each.
 */
#ifndef TTT_ENGINE_GOMOKU_PARAMS_H
#define TTT_ENGINE_GOMOKU_PARAMS_H

enum {
    TTT_PLY = 8
};

#define TTT_PARAMS(X)                                                                              \
    X(aspiration, 42, 20)  /* half the first window around the last iteration's value */           \
    X(lmr_policy, 114, 24) /* sixteenths of depth lost for each logit behind the best move */      \
    X(lmr_place, 45, 14)   /* the same for the logarithms of the move's place and the depth */     \
    X(lmr_cut, 7, 4)       /* more for later moves where a refutation is expected */               \
    X(lmr_pv, 9, 4)        /* less on the principal variation */                                   \
    X(prune_depth, 11, 6)  /* moves reduced this far past the horizon are left out */              \
    X(defence_cost, 6, 2)  /* the depth that answering a three uses; a block uses none */          \
    X(vcf_effort, 31, 10)  /* how many fours one search by fours may try */                        \
    X(root_noise, 12, 0)   /* on the root's logits, so that seeds give different games */

struct ttt_params {
#define TTT_AS_FIELD(name, value, perturbation) int name;
    TTT_PARAMS(TTT_AS_FIELD)
};

static inline struct ttt_params ttt_params_default(void)
{
#define TTT_AS_VALUE(name, value, perturbation) (value),
    return (struct ttt_params){TTT_PARAMS(TTT_AS_VALUE)};
}

#endif
