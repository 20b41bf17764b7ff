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
    bool resumed; /* this is one slice of a search that may go on for long */
};

/* A budget that starts now, with no limits and no callback. */
struct ttt_budget ttt_budget_start(void);

/* In milliseconds. The first two may be TTT_UNLIMITED. */
struct ttt_time_control {
    int64_t move, clock, increment;
};

/* Sets the target and the deadline. The clock has to last for `empty_cells` more moves at most. */
void ttt_budget_allot(struct ttt_budget *budget, struct ttt_time_control ms, int empty_cells);

/* A few milliseconds more than `budget` has, and so many nodes, for writing down a result. */
struct ttt_budget ttt_budget_extra(const struct ttt_budget *budget, int64_t nodes);

/* The limits that ttt_budget_narrow set aside. */
struct ttt_limits {
    int64_t target_us;
    int64_t deadline_us;
    int64_t node_limit;
};

/* Leaves one phase of a search `percent` of what remains, and no more than `nodes`. */
struct ttt_limits ttt_budget_narrow(struct ttt_budget *budget, int percent, int64_t nodes);

/* Ends that phase. True when nothing is left for the next. */
bool ttt_budget_widen(struct ttt_budget *budget, struct ttt_limits limits);

/* Checks the limits and runs the callback if it is due. Call it after any slow step. */
bool ttt_budget_poll(struct ttt_budget *budget);

/* Whether to start on another iteration, rather than save the time for later moves. */
bool ttt_budget_allows_more(const struct ttt_budget *budget);

/* Counts one node. True when the search must stop. */
static inline bool ttt_budget_spend(struct ttt_budget *budget)
{
    return ++budget->nodes >= budget->next_poll && ttt_budget_poll(budget);
}

#endif
