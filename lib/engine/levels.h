/* Levels 11 to 19: the full player, held back. */
#ifndef TTT_ENGINE_LEVELS_H
#define TTT_ENGINE_LEVELS_H

#include "../base/random.h"
#include "ranking.h"

struct ttt_reach {
    int depth, nodes;
};

struct ttt_level {
    int lapses; /* of a hundred moves, so many are played by the rule of thumb */
    struct ttt_reach five, general; /* the general player needs more for the same strength */
    int choices;                    /* how many of the best moves it picks from */
    int margin;                     /* if they score within so much of the best */
};

const struct ttt_level *ttt_level(int level);

/* The rank of the move to play. A win that was seen is never let go, nor a loss walked into. */
int ttt_level_pick(const struct ttt_level *level, const struct ttt_ranking *ranking,
                   struct ttt_random *random);

#endif
