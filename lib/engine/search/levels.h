/* Levels 11 to 19, at which a player is weakened as its table of levels says. */
#ifndef TTT_ENGINE_LEVELS_H
#define TTT_ENGINE_LEVELS_H

#include "search.h"

/* The most memory that a level can use. */
int64_t ttt_level_bytes(int level);

/* Takes up the choice where it stands. True once more search would change nothing. */
bool ttt_choose_at_level(struct ttt_search *search);

#endif
