/* Levels 0 to 10 of misere and vanishing on any board. */
#ifndef TTT_ENGINE_VARIANTS_HEURISTIC_H
#define TTT_ENGINE_VARIANTS_HEURISTIC_H

#include "../../backend.h"

extern const struct ttt_heuristic_backend ttt_variant_heuristic;

#endif
