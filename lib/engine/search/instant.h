/* Answers that need no search, and so neither heap nor clock. */
#ifndef TTT_ENGINE_INSTANT_H
#define TTT_ENGINE_INSTANT_H

#include "search.h"

/* Answers from a table or, at a low level, by the heuristic. False if it takes a search. */
bool ttt_answer_instantly(struct ttt_search *search, const struct ttt_request *request);

/* Ranks the heuristic's move at `level`. */
void ttt_rank_by_heuristic(struct ttt_search *search, int level);

/* Makes the shortcut, if there is one, the answer. */
void ttt_expand_shortcut(struct ttt_search *search);

#endif
