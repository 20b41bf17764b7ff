/* A review at the terminal, for ttt review and for `review` during play. */
#ifndef CLI_REVIEW_H
#define CLI_REVIEW_H

#include <stdbool.h>
#include <ttt.h>

/* Reviews the match as ttt_engine_review does, under a progress bar, until it is done or Ctrl-C. */
void run_review(ttt_engine *engine, const ttt_match *match, int preset);

/* Both tell the engine's review of `game`. The first has only the faulty moves, unless `all`. */
void print_review(const ttt_engine *engine, const ttt_game *game, bool all);
void print_review_json(const ttt_engine *engine, const ttt_game *game);

/* Tells the last ttt_engine_judge, which gave `verdict` in `game`. */
void print_judgement(const ttt_engine *engine, const ttt_game *game, int verdict);
void print_judgement_json(const ttt_engine *engine, const ttt_game *game, int verdict);

#endif
