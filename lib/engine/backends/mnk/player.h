/* The player for k in a row on any board. */
#ifndef TTT_ENGINE_MNK_PLAYER_H
#define TTT_ENGINE_MNK_PLAYER_H

#include "../../backend.h"

extern const struct ttt_player_backend ttt_mnk_player;

#endif
