/*
 * What the threads of one search share besides the table. Left to themselves they would search the
 * same moves at the same time, so all take the first thread's window, and each puts off the moves
 * that another is in. A race here only wastes a little work.
 */
#ifndef TTT_ENGINE_GOMOKU_TEAM_H
#define TTT_ENGINE_GOMOKU_TEAM_H

#include <stdbool.h>

#include "../../../base/shared.h"

enum {
    TTT_CLAIMS = 512,
    TTT_NO_TASK = 0,
    TTT_HALT = 1 /* in place of a task */
};

/* The root's search that the first thread has begun, and the move that it tries first. */
union ttt_team_task {
    struct {
        int16_t point, depth, alpha, beta;
    };
    uint64_t word;
};

struct ttt_team {
    _Alignas(64) ttt_shared_word task; /* read at every node, so it has its cache line to itself */
    _Alignas(64) ttt_shared_word claims[TTT_CLAIMS]; /* keys of positions that a thread is in */
};

static inline bool ttt_team_has_claimed(struct ttt_team *team, uint64_t key)
{
    return ttt_shared_read(&team->claims[key % TTT_CLAIMS]) == key;
}

static inline void ttt_team_claim(struct ttt_team *team, uint64_t key, bool is_in)
{
    ttt_shared_write(&team->claims[key % TTT_CLAIMS], is_in ? key : 0);
}

#endif
