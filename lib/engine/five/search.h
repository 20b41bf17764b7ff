/* Principal variation search, with the network deciding how deep each move deserves to go. */
#ifndef TTT_ENGINE_FIVE_SEARCH_H
#define TTT_ENGINE_FIVE_SEARCH_H

#include "worker.h"

/*
 * The value, for the side to move, of playing `point`, which is legal and makes no five. A result
 * at or outside `alpha` or `beta` is only a bound. `depth` is what is left after the move, and
 * `cut` says whether the opponent is expected to refute it.
 */
int ttt_search_move(struct ttt_worker *worker, int point, int alpha, int beta, int depth, bool cut);

/* The same for a move after the first, which is tested first: shallower, and against `alpha`. */
int ttt_search_later_move(struct ttt_worker *worker, int point, int alpha, int beta, int depth,
                          int reduction, bool cut);

/* How much depth a move loses for being number `place`, from 0, and `doubt` behind in logit. */
int ttt_search_reduction(const struct ttt_tuning *tuning, int depth, int place, int doubt);

#endif
