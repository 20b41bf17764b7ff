/* Words for what the engine says: levels, outcomes and their bounds, and lines of play. */
#ifndef EXAMPLES_VERDICTS_H
#define EXAMPLES_VERDICTS_H

#include <ttt.h>

#include "phrase.h"

/* "easy" to "best". Neighbouring levels share a name. */
const char *level_name(int level);

/* The level that a name stands for, in any case; -1 if it is none. */
int level_named(const char *name);

/* A ranked move, as ttt_engine_info gives it. */
struct ranked_move {
    int cell, outcome, plies, min_plies, score;
};

struct ranked_move ranked_at(const ttt_engine *engine, int rank);

/* "unknown", "loss", "draw" or "win". */
const char *outcome_name(int outcome);

/* A win's or a loss's length in the winner's moves, and "in" if that is exact, else "within". */
int winning_moves(struct ranked_move move);
const char *bound_word(struct ranked_move move);

/* "win in 3", "loss within 9", "draw"; or "" if nothing is proven. */
struct phrase describe_proof(struct ranked_move move);

/* The same, or without a proof the score: "62%". */
struct phrase describe_worth(struct ranked_move move);

/* The first `most` moves of a line, or of a rank's: "h8 i9 ...". */
struct phrase describe_line(const ttt_game *game, const int32_t *cells, int length, int most);
struct phrase describe_variation(const ttt_engine *engine, const ttt_game *game, int rank,
                                 int most);

#endif
