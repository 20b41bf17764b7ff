/* Levels 11 to 19: the full player, held back. */
#include "search.h"

struct level_reach {
    int depth, nodes;
};

struct level {
    int lapses; /* of a hundred moves, so many are played by the rule of thumb */
    struct level_reach tuned, plain; /* a plain player needs more for the same strength */
    int choices;                     /* how many of the best moves it picks from */
    int margin;                      /* if they score within so much of the best */
};

/* tests/bench/ladder_bench measures the steps. */
static const struct level held_back[TTT_LEVEL_BEST - TTT_LEVEL_HARD - 1] = {
    /* lapses, a tuned player's depth and nodes, a plain one's, choices, margin */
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

/* The rank of the move to play. A win that was seen is never let go, nor a loss walked into. */
static int pick_by_level(const struct level *level, const struct ttt_ranking *ranking,
                         struct ttt_random *random)
{
    if (ranking->depth == 0)
        return 0; /* there was no time to tell good moves from bad */
    int best = ranking->moves[0].score;
    int near = 1;
    while (best < TTT_SCORE_WON && near < ranking->count && ranking->moves[near].score > 0 &&
           ranking->moves[near].score >= best - level->margin)
        near++;
    return ttt_random_below(random, near);
}

void ttt_choose_held_back(struct ttt_search *search)
{
    const struct level *level = &held_back[search->asked.level - TTT_LEVEL_HARD - 1];
    if (ttt_random_below(&search->random, 100) < level->lapses) {
        ttt_follow_heuristic(search, &search->ranking);
        return;
    }
    struct level_reach reach = search->player.backend->tuned ? level->tuned : level->plain;
    if (search->budget.depth_limit > reach.depth)
        search->budget.depth_limit = reach.depth;
    search->player.wanted = level->choices;
    ttt_search_run(&search->player, 100, reach.nodes);
    struct ttt_ranking *ranking = &search->ranking;
    ranking->moves[0] = ranking->moves[pick_by_level(level, ranking, &search->random)];
}
