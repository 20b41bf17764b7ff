/* Inside an engine, for the calls that are built on its searches. */
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "search/options.h"
#include "search/search.h"

/* The head of a call that makes many searches. coach/job.h runs it. */
struct ttt_job {
    ttt_engine *engine;
    int (*resume)(struct ttt_job *job);
    int (*work)(struct ttt_job *job);
    struct ttt_options options; /* for its searches */
    struct ttt_random random;   /* likewise */
    struct ttt_budget budget;   /* of this slice; the nodes add up */
    struct ttt_ranking ranking; /* if it has rows, it is shown in place of the last search's */
    int64_t elapsed_us;         /* in the slices that are over */
    int result;                 /* of the last of them */
    bool ignores_node_limit;    /* it gives TTT_OPT_NODES a meaning of its own */
    bool is_searching, done;
};

struct ttt_engine {
    struct ttt_options options;
    struct ttt_search search;
    struct ttt_job *job, *review; /* the last of each, or NULL; they may be the same */
    bool is_seeded;               /* by the caller */
};

/* The job that the last call began or resumed, or NULL if that was a plain search. */
static inline struct ttt_job *ttt_current_job(const ttt_engine *engine)
{
    return engine->search.in_job ? engine->job : NULL;
}

/* Checks the engine and the game as the public calls do, and then calls ttt_search_start. */
int ttt_engine_run(ttt_engine *engine, struct ttt_request request);

#endif
