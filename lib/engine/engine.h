/* Inside an engine, for the calls that are built on its searches. */
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "search/search.h"

struct ttt_engine {
    struct ttt_options options;
    struct ttt_search search;
    bool is_seeded; /* by the caller */
};

#endif
