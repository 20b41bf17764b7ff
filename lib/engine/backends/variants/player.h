/* Plays misere and vanishing on any board. */
#ifndef TTT_ENGINE_VARIANTS_PLAYER_H
#define TTT_ENGINE_VARIANTS_PLAYER_H

#include "../../backend.h"

extern const struct ttt_player_backend ttt_variant_player;

#endif
