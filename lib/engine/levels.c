#include "levels.h"

#include <ttt.h>

/* tests/bench/ladder_bench measures the steps. */
static const struct ttt_level held_back[TTT_LEVEL_BEST - TTT_LEVEL_HARD - 1] = {
    /* lapses, five's depth and nodes, the general player's, choices, margin */
    {70, {1, 200}, {2, 1000}, 3, 100},  /* 11 */
    {45, {1, 300}, {2, 1500}, 3, 70},   /* 12 */
    {25, {2, 500}, {3, 2000}, 3, 50},   /* 13 */
    {12, {2, 800}, {3, 3000}, 3, 40},   /* 14 */
    {5, {3, 1200}, {4, 4000}, 2, 30},   /* 15 */
    {0, {4, 2000}, {4, 6000}, 2, 20},   /* 16 */
    {0, {6, 4000}, {5, 10000}, 2, 10},  /* 17 */
    {0, {10, 10000}, {6, 16000}, 1, 0}, /* 18 */
    {0, {16, 60000}, {8, 80000}, 1, 0}, /* 19 */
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
