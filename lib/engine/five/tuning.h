/*
 * Every tuned number of the search. Values are in TTT_VALUE_ONE, logits in TTT_ONE_FEATURE and
 * depths in TTT_PLY. The self-play tools set them by name.
 */
#ifndef TTT_ENGINE_FIVE_TUNING_H
#define TTT_ENGINE_FIVE_TUNING_H

enum {
    TTT_PLY = 8
};

#define TTT_TUNED_NUMBERS(X)                                                                       \
    X(aspiration, 60)   /* half the first window around the last iteration's value */              \
    X(doubt_slope, 80)  /* sixteenths of depth lost for each logit behind the best move */         \
    X(late_slope, 36)   /* the same for the logarithms of the move's place and the depth */        \
    X(cut_reduction, 6) /* more for later moves where a refutation is expected */                  \
    X(pv_relief, 6)     /* less on the principal variation */                                      \
    X(prune_depth, 14)  /* moves reduced this far past the horizon are left out */                 \
    X(defence_cost, 6)  /* the depth that an answer to a three uses up; a block uses none */       \
    X(null_margin, 60)  /* a value this far above beta is tested by passing... */                  \
    X(null_cut, 24)     /* ...with two thirds of the depth, less this */                           \
    X(history_gain, 64) /* the most that a point's record of refutations adds to its logit */      \
    X(fours_effort, 24) /* how many fours one search by fours may try */                           \
    X(root_noise, 12)   /* on the root's logits, so that seeds give different games */

struct ttt_tuning {
#define TTT_AS_FIELD(name, value) int name;
    TTT_TUNED_NUMBERS(TTT_AS_FIELD)
};

static inline struct ttt_tuning ttt_tuning_default(void)
{
#define TTT_AS_VALUE(name, value) (value),
    return (struct ttt_tuning){TTT_TUNED_NUMBERS(TTT_AS_VALUE)};
}

#endif
