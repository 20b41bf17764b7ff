/* Inside an engine, for the calls that are built on its searches. */
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "search/options.h"
#include "search/search.h"

struct ttt_engine {
    struct ttt_options options;
    struct ttt_search search;
    bool is_seeded; /* by the caller */
};

/* Checks the engine and the game as the public calls do, and then calls ttt_search_start. */
int ttt_engine_run(ttt_engine *engine, struct ttt_request request);

#endif
