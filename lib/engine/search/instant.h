/* Answers that need no search, and so neither heap nor clock. */
#ifndef TTT_ENGINE_INSTANT_H
#define TTT_ENGINE_INSTANT_H

#include "search.h"

/* Answers from a table or, at a low level, by the heuristic. False if it takes a search. */
bool ttt_answer_instantly(struct ttt_search *search, const struct ttt_request *request);

/* Ranks the heuristic's move at `level`. */
void ttt_rank_by_heuristic(struct ttt_search *search, int level);

/* Marks the search as finished at no cost, with an empty ranking. `table` may be NULL. */
static inline void ttt_begin_instant_answer(struct ttt_search *search,
                                            const struct ttt_table_backend *table, uint32_t key)
{
    search->budget.nodes = search->elapsed_us = 0;
    search->budget.cancelled = false;
    search->clock_ms = TTT_UNLIMITED;
    search->resumable = search->done = true;
    search->ranking = ttt_ranking_in(search->instant_rows,
                                     sizeof search->instant_rows / sizeof *search->instant_rows,
                                     TTT_INSTANT_MOVES);
    search->chosen_rank = 0;
    search->table = table;
    search->table_key = key;
}

/* Makes a table's choice of `cell` the answer. Only what such an answer reads is written. */
static inline void ttt_answer_with_table_move(struct ttt_search *search,
                                              const struct ttt_table_backend *table, uint32_t key,
                                              int cell)
{
    ttt_begin_instant_answer(search, table, key);
    search->request.task = TTT_TASK_CHOOSE;
    search->request.wanted = search->ranking.count = 1;
    search->instant_rows[TTT_ROW_HEAD] = (int16_t)cell;
}

#endif
