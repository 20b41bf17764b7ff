/* Levels 0 to 10 on any board: a rule of thumb, mixed with random moves. No heap, no search. */
#ifndef TTT_ENGINE_THUMB_H
#define TTT_ENGINE_THUMB_H

#include <ttt.h>

#include "../base/random.h"

/* A legal move in a game in play. */
int ttt_thumb_choose(const ttt_game *game, int level, struct ttt_random *random);

#endif
