/* The backends for Ultimate tic-tac-toe, with and without most-boards. See docs/ultimate.md. */
#ifndef TTT_ENGINE_ULTIMATE_H
#define TTT_ENGINE_ULTIMATE_H

#include "../../backend.h"

extern const struct ttt_heuristic_backend ttt_uttt_heuristic;
extern const struct ttt_player_backend ttt_uttt_player;
extern const struct ttt_prover_backend ttt_uttt_prover;

#endif
