#include "budget.h"

#include <ttt.h>

#include "../../base/system.h"

enum {
    NODES_BETWEEN_POLLS = 64,
    CALLBACK_PERIOD_US = 10000,
    CLOCK_RESERVE_US = 50000, /* for the caller's own delays, which the game clock also counts */
    EXTRA_US = 3000,
    INCREMENT_PERCENT = 75,
    MOVES_TO_PLAN_FOR = 20,
    HARD_MOVE_FACTOR = 4, /* how far past its target a move may run */
};

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

struct ttt_budget ttt_budget_start(void)
{
    int64_t now = ttt_clock_us();
    return (struct ttt_budget){
        .started_us = now,
        .target_us = TTT_BUDGET_ENDLESS,
        .deadline_us = TTT_BUDGET_ENDLESS,
        .next_call_us = now + CALLBACK_PERIOD_US,
        .node_limit = TTT_BUDGET_ENDLESS,
        .depth_limit = TTT_UNLIMITED,
    };
}

void ttt_budget_allot(struct ttt_budget *budget, struct ttt_time_control ms, int empty_cells)
{
    if (ms.move != TTT_UNLIMITED)
        budget->target_us = budget->deadline_us = budget->started_us + ms.move * 1000;
    if (ms.clock == TTT_UNLIMITED)
        return;

    int64_t usable = ms.clock * 1000 - smaller(ms.clock * 1000, CLOCK_RESERVE_US);
    int64_t share = usable / smaller(empty_cells / 2 + 2, MOVES_TO_PLAN_FOR);
    share += ms.increment * 1000 * INCREMENT_PERCENT / 100;
    int64_t most = smaller(share * HARD_MOVE_FACTOR, usable / 2);
    budget->deadline_us = smaller(budget->deadline_us, budget->started_us + most);
    budget->target_us = smaller(budget->deadline_us, budget->started_us + share);
}

struct ttt_budget ttt_budget_extra(const struct ttt_budget *budget, int64_t nodes)
{
    struct ttt_budget extra = ttt_budget_start();
    extra.node_limit = nodes;
    extra.deadline_us = extra.started_us + EXTRA_US;
    if (!budget->cancelled && budget->deadline_us > extra.deadline_us)
        extra.deadline_us = budget->deadline_us;
    return extra;
}

/* `percent` of the way from `now` to `end`. */
static int64_t part_way(int64_t now, int64_t end, int percent)
{
    if (end == TTT_BUDGET_ENDLESS || end <= now)
        return end;
    return now + (end - now) * percent / 100;
}

struct ttt_limits ttt_budget_narrow(struct ttt_budget *budget, int percent, int64_t nodes)
{
    struct ttt_limits whole = {budget->target_us, budget->deadline_us, budget->node_limit};
    if (percent < 100) {
        budget->target_us = part_way(ttt_clock_us(), budget->target_us, percent);
        budget->deadline_us = budget->target_us;
        budget->node_limit = part_way(budget->nodes, budget->node_limit, percent);
    }
    if (nodes < budget->node_limit - budget->nodes)
        budget->node_limit = budget->nodes + nodes;
    budget->next_poll = 0;
    return whole;
}

bool ttt_budget_widen(struct ttt_budget *budget, struct ttt_limits limits)
{
    budget->target_us = limits.target_us;
    budget->deadline_us = limits.deadline_us;
    budget->node_limit = limits.node_limit;
    budget->spent = false;
    return ttt_budget_poll(budget);
}

static bool time_is_up(struct ttt_budget *budget)
{
    if (budget->deadline_us == TTT_BUDGET_ENDLESS && !budget->callback)
        return false;
    int64_t now = ttt_clock_us();
    if (budget->callback && now >= budget->next_call_us) {
        budget->cancelled = budget->callback(budget->callback_data) != 0;
        /* Counted from its return, so that a slow callback leaves time for the search. */
        now = ttt_clock_us();
        budget->next_call_us = now + CALLBACK_PERIOD_US;
    }
    return budget->cancelled || now >= budget->deadline_us;
}

bool ttt_budget_poll(struct ttt_budget *budget)
{
    budget->spent = budget->spent || budget->cancelled || time_is_up(budget) ||
                    budget->nodes >= budget->node_limit;
    budget->next_poll =
        budget->spent ? 0 : smaller(budget->nodes + NODES_BETWEEN_POLLS, budget->node_limit);
    return budget->spent;
}

bool ttt_budget_allows_more(const struct ttt_budget *budget)
{
    /* Time that cannot be saved is best used up: half an iteration helps too. */
    return !budget->spent &&
           (budget->target_us >= budget->deadline_us ||
            ttt_clock_us() <= part_way(budget->started_us, budget->target_us, 67));
}
