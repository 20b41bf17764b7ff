/* How the players and the solver share a budget. Each call fills a prepared searcher's ranking. */
#ifndef TTT_ENGINE_PLAN_H
#define TTT_ENGINE_PLAN_H

#include "searcher.h"

/* Ranks the move to play at a level above TTT_LEVEL_HARD. */
void ttt_plan_choose(struct ttt_searcher *searcher, const ttt_game *game, struct ttt_random *random,
                     int level);

/* Ranks the best moves, as many as the searcher shows, and proves what it can of them. */
void ttt_plan_analyze(struct ttt_searcher *searcher, const ttt_game *game,
                      struct ttt_random *random);

/* Ranks a move that achieves the position's proven outcome, or none. */
void ttt_plan_solve(struct ttt_searcher *searcher, const ttt_game *game, struct ttt_random *random);

/* For a searcher that there was no time to prepare: ranks the rule of thumb's move. */
void ttt_plan_hurry(struct ttt_searcher *searcher, const ttt_game *game, struct ttt_random *random);

#endif
