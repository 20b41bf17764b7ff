#include "instant.h"

#include "../backends/backends.h"
#include "../backends/endings.h"
#include "../backends/table3x3.h"
#include "answer.h"

void ttt_rank_by_heuristic(struct ttt_search *search, int level)
{
    const struct ttt_request *request = &search->request;
    struct ttt_ranked_move move = ttt_ranked_guess(
        search->backends.heuristic->choose(request->game, level, &request->only, &search->random));
    ttt_prove_ending(request->game, &move);
    ttt_ranking_insert(&search->ranking, &move);
}

/* Marks the search as finished at no cost, with an empty ranking. `table` may be NULL. */
static void begin_instant_answer(struct ttt_search *search, const struct ttt_table_backend *table,
                                 uint32_t key)
{
    search->budget.nodes = search->elapsed_us = 0;
    search->budget.cancelled = false;
    search->clock_ms = TTT_UNLIMITED;
    search->done = true;
    search->ranking = ttt_ranking_in(search->instant_rows,
                                     sizeof search->instant_rows / sizeof *search->instant_rows,
                                     TTT_INSTANT_MOVES);
    search->chosen_rank = 0;
    search->table = table;
    search->table_key = key;
}

static void answer_with_table_move(struct ttt_search *search, const struct ttt_table_backend *table,
                                   uint32_t key, int cell)
{
    begin_instant_answer(search, table, key);
    search->request.task = TTT_TASK_CHOOSE;
    search->request.wanted = search->ranking.count = 1;
    *ttt_ranking_cell(&search->ranking, 0) = (int16_t)cell;
}

void ttt_expand_shortcut(struct ttt_search *search)
{
    if (search->shortcut.cell != TTT_NO_CELL)
        answer_with_table_move(search, &ttt_table3x3, search->shortcut.key, search->shortcut.cell);
    search->shortcut.cell = TTT_NO_CELL;
}

static void answer_from_table(struct ttt_search *search, const struct ttt_table_backend *table)
{
    const struct ttt_request *request = &search->request;
    uint32_t key = table->key(request->game);
    if (request->task == TTT_TASK_CHOOSE) {
        int cell = table->choose(key, request->level, &request->only, &search->random);
        answer_with_table_move(search, table, key, cell);
    } else {
        begin_instant_answer(search, table, key);
        table->rank(key, &request->only, &search->ranking);
        ttt_answer_grade(search);
    }
}

static void answer_by_heuristic(struct ttt_search *search)
{
    begin_instant_answer(search, NULL, 0);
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
    search->resumable = true;
    if (table)
        answer_from_table(search, table);
    else
        answer_by_heuristic(search);
    return true;
}
