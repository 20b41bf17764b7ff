/* The prover for k in a row on any board. */
#ifndef TTT_ENGINE_MNK_PROVER_H
#define TTT_ENGINE_MNK_PROVER_H

#include "guide.h"

extern const struct ttt_prover_backend ttt_mnk_prover;

/* Its parts, for a backend that adds a guide. They use only the first so many bytes of a state. */
enum {
    TTT_MNK_PROVER_BYTES = 2048
};

/* `guide` may be NULL. */
void ttt_mnk_prover_begin(struct ttt_prover_query *query, struct ttt_guide *guide);
bool ttt_mnk_prover_step(struct ttt_prover_query *query);
void ttt_mnk_prover_end(struct ttt_prover_query *query);

#endif
