/* What a search asks of its prover, and what follows for the ranking. */
#ifndef TTT_ENGINE_PROOFS_H
#define TTT_ENGINE_PROOFS_H

#include "search.h"

/* Works on `search->proof` with `percent` of what is left of the budget, and up to `nodes`. */
void ttt_prove_position(struct ttt_search *search, int percent, int64_t nodes);

/* Proves the ranked moves in their order, with up to `nodes`. True if it leaves none open. */
bool ttt_prove_moves(struct ttt_search *search, int64_t nodes);

/* Ranks the move that proves the position, and bounds the other moves by its outcome. */
void ttt_apply_proof(struct ttt_search *search);

#endif
