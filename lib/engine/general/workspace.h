/* What the general player and the provers work in. */
#ifndef TTT_ENGINE_WORKSPACE_H
#define TTT_ENGINE_WORKSPACE_H

#include "../budget.h"
#include "moves.h"
#include "table.h"

enum {
    TTT_STACKED_MOVES = 8192,
    TTT_LONGEST_FOURS = 255, /* plies; it bounds the recursion */
};

struct ttt_workspace {
    struct ttt_field field;
    struct ttt_table table;
    struct ttt_budget *budget;
    /* The last win by fours, both sides' moves in turn. The next search tries it first. */
    int16_t fours[TTT_LONGEST_FOURS + 1];
    /* Each node keeps its moves just past those of its parent, and off the caller's stack. */
    struct ttt_move moves[TTT_STACKED_MOVES];
};

/* What keeps the searches' keys apart. Some add a side or a scope to theirs. */
enum {
    TTT_SALT_PLAYER,
    TTT_SALT_FOURS,
    TTT_SALT_PROVER,
};

static inline uint64_t ttt_salted(uint64_t key, int salt)
{
    return key ^ (uint64_t)(salt + 1) * UINT64_C(0x9e3779b97f4a7c15);
}

/* Whether a node can list its moves from `moves` on. */
static inline bool ttt_workspace_has_room(const struct ttt_workspace *space,
                                          const struct ttt_move *moves)
{
    return space->moves + TTT_STACKED_MOVES - moves > space->field.empty_cells;
}

/*
 * Whether the side to move may play the empty `cell`. A test for fouls can take milliseconds, so
 * none is made once the budget is spent: every search drops what it finds from then on.
 */
static inline bool ttt_workspace_allows(struct ttt_workspace *space, int cell)
{
    return !ttt_field_can_foul(&space->field, space->field.side) ||
           (!ttt_budget_poll(space->budget) && ttt_field_allows(&space->field, cell));
}

#endif
