#include "levels.h"

#include "instant.h"
#include "queries.h"

int64_t ttt_level_bytes(int level)
{
    if (level == TTT_LEVEL_BEST)
        return INT64_MAX;
    return level == TTT_LEVEL_BEST - 1 ? 4 << 20 : 1 << 20;
}

/* The rank of the move to play. A win that was seen is never let go, nor a loss walked into. */
static int pick_by_level(const struct ttt_level *level, const struct ttt_ranking *ranking,
                         struct ttt_random *random)
{
    if (ranking->depth == 0)
        return 0; /* there was no time to tell good moves from bad */
    int best = ttt_ranking_at(ranking, 0).score, near = 1;
    for (; best < TTT_SCORE_WON && near < ranking->count; near++) {
        int score = ttt_ranking_at(ranking, near).score;
        if (score == 0 || score < best - level->margin)
            break;
    }
    return ttt_random_below(random, near);
}

bool ttt_choose_at_level(struct ttt_search *search)
{
    const struct ttt_request *request = &search->request;
    const struct ttt_level *level = &search->backends.player->levels(
        &request->game->position)[request->level - TTT_LEVEL_HARD - 1];
    struct ttt_budget *budget = &search->budget;
    if (!budget->resumed && ttt_random_below(&search->random, 100) < level->heuristic_percent) {
        ttt_rank_by_heuristic(search, TTT_LEVEL_HARD);
        return true;
    }
    if (budget->depth_limit > level->depth)
        budget->depth_limit = level->depth;
    search->player.wanted = level->choices;
    search->chosen_rank = 0;
    ttt_ask_player(&search->player, 100, level->nodes - budget->nodes);
    search->chosen_rank = pick_by_level(level, &search->ranking, &search->random);
    return search->player.done || budget->nodes >= level->nodes;
}
