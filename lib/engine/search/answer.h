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

/* Brings the verdict up to date with the ranking. */
void ttt_answer_grade(struct ttt_search *search);

#endif
