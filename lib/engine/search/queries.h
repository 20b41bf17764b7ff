/* Putting a search's request to its backends. */
#ifndef TTT_ENGINE_QUERIES_H
#define TTT_ENGINE_QUERIES_H

#include "search.h"

struct ttt_player_query ttt_new_player_query(struct ttt_search *search,
                                             const struct ttt_player_backend *player);

/* About the move `first`, or with TTT_NO_CELL about the position. The answer goes to `proof`. */
struct ttt_prover_query ttt_new_prover_query(struct ttt_search *search, int first,
                                             struct ttt_ranked_move *proof);

/* Runs a query on `percent` of what is left of the budget, and no more than `nodes`. */
void ttt_ask_player(struct ttt_player_query *query, int percent, int64_t nodes);
void ttt_ask_prover(struct ttt_prover_query *query, int percent, int64_t nodes);

#endif
