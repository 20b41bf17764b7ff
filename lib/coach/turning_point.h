/* Where a game turned, by what a review has found so far. */
#ifndef TTT_COACH_TURNING_POINT_H
#define TTT_COACH_TURNING_POINT_H

#include "review.h"

/*
 * The ply of the move that lost the game; the ply before the first if the loser never stood well
 * enough; and the game's length if that is how it ended, or if nobody lost.
 */
int ttt_turning_point(const struct ttt_review *review);

/* The position that most deserves a longer search, or -1 if none would gain from one. */
int ttt_ply_to_deepen(const struct ttt_review *review);

#endif
