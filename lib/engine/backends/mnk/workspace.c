#include "workspace.h"

#include "../../../base/alloc.h"

_Static_assert(sizeof(struct ttt_mnk_workspace) <= TTT_WORKSPACE_FIXED_BYTES,
               "raise TTT_WORKSPACE_FIXED_BYTES");

void ttt_mnk_workspace_load(struct ttt_mnk_workspace *space, const ttt_game *game,
                            struct ttt_budget *budget)
{
    space->budget = budget;
    space->met_horizon = false;
    memset(space->vcf_line, 0, sizeof space->vcf_line);
    ttt_mnk_load(&space->pos, game);
}

static void *create_workspace(int64_t most_bytes)
{
    struct ttt_mnk_workspace *space = TTT_CALLOC(1, sizeof *space);
    if (space && ttt_tt_open(&space->tt, most_bytes))
        return space;
    TTT_FREE(space);
    return NULL;
}

static void destroy_workspace(void *workspace)
{
    struct ttt_mnk_workspace *space = workspace;
    ttt_tt_close(&space->tt);
    TTT_FREE(space);
}

static bool reset_workspace(void *workspace, int64_t bytes, struct ttt_budget *budget)
{
    struct ttt_mnk_workspace *space = workspace;
    ttt_tt_reset(&space->tt, bytes);
    while (ttt_tt_trim(&space->tt))
        if (ttt_budget_poll(budget))
            return false;
    return true;
}

static void load_workspace(void *workspace, const ttt_game *game, struct ttt_budget *budget)
{
    ttt_mnk_workspace_load(workspace, game, budget);
}

const struct ttt_workspace_kind ttt_mnk_workspace_kind = {
    .create = create_workspace,
    .destroy = destroy_workspace,
    .reset = reset_workspace,
    .load = load_workspace,
};
