#include "instant.h"

#include "../backends/backends.h"
#include "../backends/endings.h"
#include "answer.h"

void ttt_rank_by_heuristic(struct ttt_search *search, int level)
{
    const struct ttt_request *request = &search->request;
    struct ttt_ranked_move move = ttt_ranked_guess(
        search->backends.heuristic->choose(request->game, level, &request->only, &search->random));
    ttt_prove_ending(request->game, &move);
    ttt_ranking_insert(&search->ranking, &move);
}

static void answer_from_table(struct ttt_search *search, const struct ttt_table_backend *table)
{
    const struct ttt_request *request = &search->request;
    uint32_t key = table->key(request->game);
    if (request->task == TTT_TASK_CHOOSE) {
        int cell = table->choose(key, request->level, &request->only, &search->random);
        ttt_answer_with_table_move(search, table, key, cell);
    } else {
        ttt_begin_instant_answer(search, table, key);
        table->rank(key, &request->only, &search->ranking);
        ttt_answer_grade(search);
    }
}

static void answer_by_heuristic(struct ttt_search *search)
{
    ttt_begin_instant_answer(search, NULL, 0);
    search->proof = (struct ttt_ranked_move){0};
    search->backends.heuristic = ttt_find_heuristic(&search->request.game->position);
    ttt_rank_by_heuristic(search, search->request.level);
}

bool ttt_answer_instantly(struct ttt_search *search, const struct ttt_request *request)
{
    const struct ttt_table_backend *table =
        ttt_request_is_for_threats(request) ? NULL : ttt_find_table(&request->game->position);
    if (!table && request->level > TTT_LEVEL_HARD)
        return false;
    search->request = *request;
    if (table)
        answer_from_table(search, table);
    else
        answer_by_heuristic(search);
    return true;
}
