/* The prover for four in a row with gravity. */
#ifndef TTT_ENGINE_CONNECT4_H
#define TTT_ENGINE_CONNECT4_H

#include "../../backend.h"

extern const struct ttt_prover_backend ttt_connect4_prover;

#endif
