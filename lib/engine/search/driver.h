/* The driver: it picks a search's backends, finds them memory, and starts or resumes their work. */
#ifndef TTT_ENGINE_DRIVER_H
#define TTT_ENGINE_DRIVER_H

#include "options.h"
#include "search.h"

/*
 * Searches a game in play until the budget is spent. Returns as ttt_answer_result, or an error with
 * the last answer left as it was.
 */
int ttt_search_start(struct ttt_search *search, const struct ttt_options *options,
                     struct ttt_request request);

/* Goes on with a resumable search, on the options' time and nodes. Returns as above. */
int ttt_search_resume(struct ttt_search *search, const struct ttt_options *options);

/* Puts a set in force, without its illegal moves, and returns how many are left. */
int ttt_keep_legal(struct ttt_move_set *set, const ttt_game *game);

#endif
