/* Watching the engine at work, cutting it short, and putting what it found into words. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include <ttt.h>

#include "../common/phrase.h"

/* Between these two calls Ctrl-C is only noted, for was_interrupted. A second one is final. */
void catch_interrupt(void);
void release_interrupt(void);
bool was_interrupted(void);

struct watch {
    ttt_engine *engine;
    const ttt_game *game;
    const char *activity; /* "Solving" */
    bool shows_findings;  /* false where they would spoil a game */
    int64_t next_update_ms;
};

/* Until end_watch, a search keeps a progress line and answers at once when interrupted. */
void begin_watch(struct watch *watch);
void end_watch(struct watch *watch);

/* A ranked move, as ttt_engine_info gives it. */
struct finding {
    int cell, outcome, plies, score;
};

struct finding finding_at(const ttt_engine *engine, int rank);

/* "unknown", "loss", "draw" or "win". */
const char *outcome_name(int outcome);

/* The outcome for the other side. */
int opposite_outcome(int outcome);

/* "win in 3", counted in the winner's moves; "draw"; or "" if nothing is proven. */
struct phrase describe_proof(struct finding finding);

/* The same, or without a proof the score: "62%". */
struct phrase describe_worth(struct finding finding);

/* The first `most` moves of a rank's line: "h8 i9 ...". */
struct phrase describe_variation(const ttt_engine *engine, const ttt_game *game, int rank,
                                 int most);

/* "1.2M nodes in 3.0 s". */
struct phrase describe_effort(const ttt_engine *engine);

#endif
