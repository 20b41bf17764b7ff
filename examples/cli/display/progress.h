/* The line that shows the engine at work. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <ttt.h>

#include "../../common/verdicts.h"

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
