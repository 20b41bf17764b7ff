/* Proves outcomes of misere and vanishing on any board. */
#ifndef TTT_ENGINE_VARIANTS_PROVER_H
#define TTT_ENGINE_VARIANTS_PROVER_H

#include "../../backend.h"

extern const struct ttt_prover_backend ttt_variant_prover;

#endif
