/* All that one thread needs for a search, and the scale of its values. */
#ifndef TTT_ENGINE_FIVE_WORKER_H
#define TTT_ENGINE_FIVE_WORKER_H

#include "../budget.h"
#include "hash.h"
#include "network.h"
#include "tactics.h"
#include "tuning.h"

enum {
    TTT_SEARCH_PLIES = 100, /* deeper than this only fours are searched */
    TTT_MOVE_STACK = 12 * 1024,
    TTT_HISTORY_MAX = 4096,
    /* A win in n plies is worth TTT_VALUE_WIN - n. After pruning, even that is a guess. */
    TTT_VALUE_WIN = 30000,
    TTT_VALUE_UNRATED = -TTT_VALUE_WIN, /* a root move's, while it is only known to be no best */
    TTT_VALUE_DECIDED = TTT_VALUE_WIN - 2 * TTT_MAX_CELLS
};

struct ttt_root_move {
    int16_t point, value;
    int32_t logit;
};

struct ttt_worker {
    struct ttt_network network;
    struct ttt_grid grid;
    struct ttt_tuning tuning;
    const struct ttt_five_hash *hash;
    struct ttt_budget *budget;
    ttt_shared_word *halt; /* set when the leading thread has finished */
    uint64_t foul_trials_at_poll;
    int root_ply; /* the grid's */
    int root_count;
    struct ttt_root_move root[TTT_MAX_CELLS];
    int move_count;
    int32_t moves[TTT_MOVE_STACK]; /* the lists of the nodes being searched */
    int16_t scratch[TTT_MOVE_ROOM];
    int16_t history[2][TTT_POINTS]; /* how well each side's points have refuted lately */
};

static inline bool ttt_is_decided(int value)
{
    return value >= TTT_VALUE_DECIDED || value <= -TTT_VALUE_DECIDED;
}

static inline int ttt_worker_ply(const struct ttt_worker *worker)
{
    return worker->grid.ply - worker->root_ply;
}

static inline int ttt_win_in(const struct ttt_worker *worker, int plies)
{
    return TTT_VALUE_WIN - ttt_worker_ply(worker) - plies;
}

/* Counts a node. True when the search must stop; values returned after that mean nothing. */
static inline bool ttt_worker_spend(struct ttt_worker *worker)
{
    if (ttt_shared_read(worker->halt))
        worker->budget->spent = true;
    return ttt_budget_spend(worker->budget) || worker->budget->spent;
}

/* Whether the side to move may play `point`. A foul test can take as long as many nodes. */
static inline bool ttt_worker_allows(struct ttt_worker *worker, int point)
{
    bool allowed = ttt_grid_allows(&worker->grid, worker->grid.side, point);
    if (worker->grid.foul_trials - worker->foul_trials_at_poll > 256) {
        worker->foul_trials_at_poll = worker->grid.foul_trials;
        ttt_budget_poll(worker->budget);
    }
    return allowed;
}

#endif
