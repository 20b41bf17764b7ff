/* Principal variation search, with the policy deciding how deep each move deserves to go. */
#ifndef TTT_ENGINE_GOMOKU_SEARCH_H
#define TTT_ENGINE_GOMOKU_SEARCH_H

#include "worker.h"

/* The position's value for the side to move; at or outside `alpha` or `beta`, only a bound. */
int ttt_gomoku_search(struct ttt_worker *worker, int alpha, int beta, int depth);

/* Fills the table by searching the root as the worker's task says, and then deeper. */
void ttt_gomoku_help(struct ttt_worker *worker);

/* The move by which the table says that the side to move wins, or TTT_NO_POINT. */
int ttt_gomoku_known_win(struct ttt_worker *worker);

/* Whether the table says that the side to move loses. */
bool ttt_gomoku_known_loss(struct ttt_worker *worker);

/*
 * The value, for the side to move, of playing `point`, which is legal and makes no five. A result
 * at or outside `alpha` or `beta` is only a bound. `depth` is what is left after the move, and
 * `cut` says whether the opponent is expected to refute it.
 */
int ttt_gomoku_search_move(struct ttt_worker *worker, int point, int alpha, int beta, int depth,
                           bool cut);

/* The same for a move after the first, which is tested first: shallower, and against `alpha`. */
int ttt_gomoku_search_later_move(struct ttt_worker *worker, int point, int alpha, int beta,
                                 int depth, int reduction, bool cut);

/* The same for a pass. */
int ttt_gomoku_search_pass(struct ttt_worker *worker, int alpha, int beta, int depth);

/* How much depth a move loses for being number `place`, from 0, and `logit_gap` behind the best. */
int ttt_late_move_reduction(const struct ttt_params *params, int depth, int place, int logit_gap);

#endif
