/*
 * Every tuned number of the search. Values are in TTT_VALUE_ONE, logits in TTT_ONE_FEATURE and
 * depths in TTT_PLY. The self-play tools set them by name; the third column is how far
 * ../tools/climb.c nudges each.
 */
#ifndef TTT_ENGINE_FIVE_TUNING_H
#define TTT_ENGINE_FIVE_TUNING_H

enum {
    TTT_PLY = 8
};

#define TTT_TUNED_NUMBERS(X)                                                                       \
    X(aspiration, 60, 20)     /* half the first window around the last iteration's value */        \
    X(futility_base, 60, 30)  /* a value this far above beta is trusted without a search... */     \
    X(futility_slope, 90, 25) /* ...with this much more for each ply */                            \
    X(razor_base, 200, 60)    /* one this far below alpha gets only a search by fours... */        \
    X(razor_slope, 200, 50)   /* ...with this much more for each ply */                            \
    X(doubt_slope, 80, 20)    /* sixteenths of depth lost for each logit behind the best move */   \
    X(late_slope, 30, 10)     /* the same for the logarithms of the move's place and the depth */  \
    X(cut_reduction, 6, 3)    /* more for later moves where a refutation is expected */            \
    X(pv_relief, 6, 3)        /* less on the principal variation */                                \
    X(prune_depth, 14, 4)     /* moves reduced this far past the horizon are left out */           \
    X(count_base, 4, 1)                                                                            \
    X(count_slope, 24, 6)                                                                          \
    X(block_cost, 0, 2)       /* the depth that a forced block uses up */                          \
    X(defence_cost, 6, 2)     /* the same for an answer to a three */                              \
    X(unhashed_cut, 8, 4)     /* depth lost where the table has no move */                         \
    X(singular_depth, 48, 8)  /* from here on, a move that stands alone is extended... */          \
    X(singular_margin, 20, 6) /* ...if the others fall short by this much for each ply... */       \
    X(singular_gain, 8, 3)    /* ...by this much */                                                \
    X(fail_high_cut, 0, 0)                                                                         \
    X(null_margin, 9999, 0)                                                                        \
    X(history_gain, 0, 0)                                                                          \
    X(fours_effort, 24, 6) /* how many fours one search by fours may try */                        \
    X(root_noise, 12, 0)   /* on the root's logits, so that seeds give different games */

struct ttt_tuning {
#define TTT_AS_FIELD(name, value, nudge) int name;
    TTT_TUNED_NUMBERS(TTT_AS_FIELD)
};

static inline struct ttt_tuning ttt_tuning_default(void)
{
#define TTT_AS_VALUE(name, value, nudge) (value),
    return (struct ttt_tuning){TTT_TUNED_NUMBERS(TTT_AS_VALUE)};
}

#endif
