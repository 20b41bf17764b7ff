/* Watching the engine at work, and cutting it short. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <ttt.h>

#include "../../common/verdicts.h"

/* Between these two calls Ctrl-C is only noted, for was_interrupted. A second one is final. */
void catch_interrupt(void);
void release_interrupt(void);
bool was_interrupted(void);

/*
 * From now on a signal that would end the program only ends the search. The second gives the one
 * that came, or 0. The caller raises it again once its work is safe.
 */
void defer_ending_signals(void);
int deferred_signal(void);

struct progress {
    ttt_engine *engine;
    const ttt_game *game;
    const char *activity; /* "Solving" */
    bool shows_findings;  /* false where they would spoil a game */
    int64_t next_update_ms;
};

/* Until end_progress, a search keeps a progress line and answers at once when interrupted. */
void begin_progress(struct progress *progress);
void end_progress(struct progress *progress);

/* "1.2M nodes in 3.0 s". */
struct phrase describe_effort(const ttt_engine *engine);

#endif
