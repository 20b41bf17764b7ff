#include "levels.h"

#include <ttt.h>

/* tests/bench/ladder.c measures the steps. */
static const struct ttt_level held_back[TTT_LEVEL_BEST - TTT_LEVEL_HARD - 1] = {
    /* lapses, depth, nodes, choices, margin */
    {70, 1, 200, 4, 120}, /* 11 */
    {45, 1, 300, 4, 100}, /* 12 */
    {25, 2, 500, 3, 80},  /* 13 */
    {12, 2, 800, 3, 60},  /* 14 */
    {5, 3, 1200, 3, 40},  /* 15 */
    {0, 4, 2000, 2, 30},  /* 16 */
    {0, 6, 4000, 2, 15},  /* 17 */
    {0, 10, 10000, 1, 0}, /* 18 */
    {0, 16, 60000, 1, 0}, /* 19 */
};

const struct ttt_level *ttt_level(int level)
{
    return &held_back[level - TTT_LEVEL_HARD - 1];
}

int ttt_level_pick(const struct ttt_level *level, const struct ttt_ranking *ranking,
                   struct ttt_random *random)
{
    if (ranking->depth == 0)
        return 0; /* there was no time to tell good moves from bad */
    int best = ranking->moves[0].score;
    int near = 1;
    while (best < 1000 && near < ranking->count && ranking->moves[near].score > 0 &&
           ranking->moves[near].score >= best - level->margin)
        near++;
    return ttt_random_below(random, near);
}
