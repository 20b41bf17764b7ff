/* The top of the search: the root's moves, deepened one ply at a time and reported. */
#ifndef TTT_ENGINE_FIVE_ROOT_H
#define TTT_ENGINE_FIVE_ROOT_H

#include "../ranking.h"
#include "worker.h"

/* Lists the root's moves in the order of first impressions. The first is legal, unless none is. */
void ttt_root_prepare(struct ttt_worker *worker, struct ttt_random *random);

/* Deepens until the budget is spent or more would change nothing. A helper has no `ranking`. */
void ttt_root_search(struct ttt_worker *worker, struct ttt_ranking *ranking);

#endif
