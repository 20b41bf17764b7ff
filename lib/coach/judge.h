/* How a move is graded, from what it and the best move are worth. */
#ifndef TTT_COACH_JUDGE_H
#define TTT_COACH_JUDGE_H

#include "../engine/search/search.h"

/* `best` has an outcome only if that is the position's. */
struct ttt_grade ttt_grade_move(const ttt_game *game, const struct ttt_ranked_move *best,
                                const struct ttt_ranked_move *played);

#endif
