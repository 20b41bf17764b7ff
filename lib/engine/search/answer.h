/* A search's answer, as callers see it. */
#ifndef TTT_ENGINE_ANSWER_H
#define TTT_ENGINE_ANSWER_H

#include "search.h"

/* How many moves the answer has, and one of them. */
int ttt_answer_count(const struct ttt_search *search);
struct ttt_ranked_move ttt_answer_move(const struct ttt_search *search, int rank);

/* TTT_INFO_MIN_PLIES. */
int ttt_answer_min_plies(const struct ttt_search *search, int rank);

/* What the call that began the search returns. */
int ttt_answer_result(const struct ttt_search *search);

/* Whether the last call has found the request's game to be a puzzle. */
static inline bool ttt_answer_is_puzzle(const struct ttt_search *search)
{
    return search->shortcut.cell == TTT_NO_CELL && search->request.task == TTT_TASK_PUZZLE &&
           search->ranking.count > 0 && ttt_answer_result(search) > 0;
}

/* Brings the verdict up to date with the ranking. */
void ttt_answer_grade(struct ttt_search *search);

#endif
