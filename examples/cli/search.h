/* Watching the engine at work, and cutting it short. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include <ttt.h>

#include "../common/verdicts.h"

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

/* "1.2M nodes in 3.0 s". */
struct phrase describe_effort(const ttt_engine *engine);

#endif
