/* What one search may spend, and the one place that tells it to stop. */
#ifndef TTT_ENGINE_BUDGET_H
#define TTT_ENGINE_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

#define TTT_BUDGET_ENDLESS INT64_MAX

struct ttt_budget {
    int64_t started_us;  /* on ttt_clock_us, like the next three */
    int64_t target_us;   /* a search that can stop early aims for this */
    int64_t deadline_us; /* no search goes past this */
    int64_t next_call_us;
    int64_t nodes; /* spent so far */
    int64_t node_limit;
    int64_t next_poll; /* the count of nodes at which to look at the clock again */
    int depth_limit;
    int (*callback)(void *);
    void *callback_data;
    bool cancelled; /* by the callback; unlike a limit, this cannot be lifted */
    bool spent;
};

/* A budget that starts now, with no limits and no callback. */
struct ttt_budget ttt_budget_start(void);

/* Checks the limits and runs the callback if it is due. Call it after any slow step. */
bool ttt_budget_poll(struct ttt_budget *budget);

/* Counts one node. True when the search must stop. */
static inline bool ttt_budget_spend(struct ttt_budget *budget)
{
    return ++budget->nodes >= budget->next_poll && ttt_budget_poll(budget);
}

#endif
