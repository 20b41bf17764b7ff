/* What the m,n,k player and prover share: the position, the table and room for lists of moves. */
#ifndef TTT_ENGINE_MNK_WORKSPACE_H
#define TTT_ENGINE_MNK_WORKSPACE_H

#include "../../../rules/renju.h"
#include "movegen.h"
#include "tt.h"

enum {
    TTT_STACKED_MOVES = 8192,
    TTT_VCF_PLIES = 255, /* it bounds the recursion */
};

struct ttt_mnk_workspace {
    struct ttt_mnk_position pos;
    struct ttt_tt tt;
    bool met_horizon; /* an exhaustive search did, so that a failure is no proof */
    struct ttt_budget *budget;
    /* The last win by fours, both sides' moves in turn. The next search tries it first. */
    int16_t vcf_line[TTT_VCF_PLIES + 1];
    /* Each node keeps its moves just past those of its parent, and off the caller's stack. */
    struct ttt_move moves[TTT_STACKED_MOVES];
};

extern const struct ttt_workspace_kind ttt_mnk_workspace_kind;

/* Readies it for a search of a game in play. The table is left as it is. */
void ttt_mnk_workspace_load(struct ttt_mnk_workspace *space, const ttt_game *game,
                            struct ttt_budget *budget);

/* What keeps the searches' keys apart. Some add a side, a scope or a horizon to theirs. */
enum {
    TTT_SALT_PLAYER,
    TTT_SALT_VCF,
    TTT_SALT_MATE,
    TTT_SALT_DFPN = TTT_SALT_MATE + 2,
};

static inline uint64_t ttt_salted(uint64_t key, int salt)
{
    return key ^ (uint64_t)(salt + 1) * UINT64_C(0x9e3779b97f4a7c15);
}

/* Whether a node can list its moves from `moves` on. */
static inline bool ttt_workspace_has_room(const struct ttt_mnk_workspace *space,
                                          const struct ttt_move *moves)
{
    return space->moves + TTT_STACKED_MOVES - moves > space->pos.empty_cells;
}

/*
 * Whether the side to move may play the empty `cell`. A test for a double three can take
 * milliseconds, so none is made once the budget is spent: every search drops what it finds then.
 */
static inline bool ttt_workspace_allows(struct ttt_mnk_workspace *space, int cell)
{
    if (!ttt_mnk_can_foul(&space->pos, space->pos.side) ||
        ttt_renju_is_plainly_legal(&space->pos.base.board, cell))
        return true;
    return !ttt_budget_poll(space->budget) && ttt_mnk_allows(&space->pos, cell);
}

#endif
