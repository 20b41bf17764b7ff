/* All that one thread needs for a search. */
#ifndef TTT_ENGINE_GOMOKU_WORKER_H
#define TTT_ENGINE_GOMOKU_WORKER_H

#include "../../search/root.h"
#include "nnue/nnue.h"
#include "params.h"
#include "tactics.h"
#include "team.h"
#include "tt.h"

enum {
    TTT_SEARCH_PLIES = 100 /* deeper than this only fours are searched */
};

struct ttt_worker {
    struct ttt_nnue nnue;
    struct ttt_gomoku_position pos;
    struct ttt_params params;
    const struct ttt_gomoku_tt *tt;
    struct ttt_budget *budget;
    struct ttt_team *team;    /* NULL for a thread that is alone */
    union ttt_team_task task; /* it stops when the team's is another */
    uint64_t foul_trials_at_poll;
    int root_ply;   /* `pos.ply` at the root */
    int root_value; /* by the network alone */
    struct ttt_root root;
};

static inline int ttt_worker_ply(const struct ttt_worker *worker)
{
    return worker->pos.ply - worker->root_ply;
}

static inline int ttt_win_in(const struct ttt_worker *worker, int plies)
{
    return TTT_VALUE_WIN - ttt_worker_ply(worker) - plies;
}

/* Counts a node. True when the search must stop; values returned after that mean nothing. */
static inline bool ttt_worker_spend(struct ttt_worker *worker)
{
    if (worker->team && ttt_shared_read(&worker->team->task) != worker->task.word)
        worker->budget->spent = true;
    return ttt_budget_spend(worker->budget) || worker->budget->spent;
}

/* Whether the side to move may play `point`. A foul test can take as long as many nodes. */
static inline bool ttt_worker_allows(struct ttt_worker *worker, int point)
{
    bool allowed = ttt_gomoku_allows(&worker->pos, worker->pos.side, point);
    if (worker->pos.foul_trials - worker->foul_trials_at_poll > 256) {
        worker->foul_trials_at_poll = worker->pos.foul_trials;
        ttt_budget_poll(worker->budget);
    }
    return allowed;
}

#endif
