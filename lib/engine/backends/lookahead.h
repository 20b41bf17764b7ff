/* The heuristic for a game that has none of its own. It knows only what the game answers. */
#ifndef TTT_ENGINE_LOOKAHEAD_H
#define TTT_ENGINE_LOOKAHEAD_H

#include "../backend.h"

extern const struct ttt_heuristic_backend ttt_lookahead;

#endif
