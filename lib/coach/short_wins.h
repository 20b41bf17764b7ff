/*
 * Wins of one or two moves, found by playing them. They cost no nodes, so a verdict sees them on
 * any budget. Each call leaves its game as it was.
 */
#ifndef TTT_COACH_SHORT_WINS_H
#define TTT_COACH_SHORT_WINS_H

#include "../engine/backend.h"

/* With a last reply. Losing to such a win takes a ply more. */
enum {
    TTT_AT_ONCE_PLIES = 2,
    TTT_FORK_PLIES = 4,
};

/* Whether every move but `cell` loses at once. */
bool ttt_move_is_forced(ttt_game *game, int cell);

/* Proves a move to win or to lose by a line or a fork, if it does so sooner than was known. */
void ttt_prove_short_ending(ttt_game *game, struct ttt_ranked_move *move);

/*
 * A move that wins at once, or that lasts where `best` loses
 * so soon; or else `best`, with its own short ending.
 */
struct ttt_ranked_move ttt_best_in_short(ttt_game *game, struct ttt_ranked_move best);

#endif
