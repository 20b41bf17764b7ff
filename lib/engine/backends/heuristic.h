/* The heuristic for games that are won by k in a row. */
#ifndef TTT_ENGINE_HEURISTIC_H
#define TTT_ENGINE_HEURISTIC_H

#include "../backend.h"

extern const struct ttt_heuristic_backend ttt_heuristic;

#endif
