#include "vcf.h"

/* With fewer fours in sight, searching is as quick as a cache miss. */
enum {
    CHANCES_WORTH_A_LOOKUP = 3
};

struct vcf_search {
    struct ttt_mnk_workspace *space;
    int horizon; /* in plies */
    int64_t last_node;
    int length;
    bool met_horizon;
};

static int vcf_attack(struct vcf_search *search, struct ttt_move *moves, int ply);

static bool vcf_must_stop(const struct vcf_search *search)
{
    const struct ttt_budget *budget = search->space->budget;
    return budget->spent || budget->nodes >= search->last_node;
}

/* The ply by which the side to move has lost to a four and more fours; 0 if it may not. */
static int vcf_defend(struct vcf_search *search, struct ttt_move *moves, int ply)
{
    struct ttt_mnk_workspace *space = search->space;
    struct ttt_mnk_position *pos = &space->pos;
    struct ttt_move_list list = {.moves = moves};
    if (ttt_mnk_is_over(pos) || ttt_mnk_winning_cell(pos) != TTT_NO_CELL ||
        !ttt_workspace_has_room(space, moves) || !ttt_moves_add_defences(&list, pos))
        return 0;

    /* Any other move loses at once, and so does a side whose only block is a foul. */
    int end = ply + 2;
    search->length = ply;
    for (int i = list.count - 1; i >= 0; i--) {
        int cell = moves[i].cell;
        if (!ttt_workspace_allows(space, cell))
            continue;
        ttt_mnk_play(pos, cell);
        int lost_by = vcf_attack(search, moves + list.count, ply + 1);
        ttt_mnk_undo(pos, cell);
        if (lost_by == 0)
            return 0;
        end = lost_by > end ? lost_by : end;
        space->vcf_line[ply] = (int16_t)cell;
    }
    return end;
}

static int try_fours(struct vcf_search *search, struct ttt_move *moves, int ply)
{
    struct ttt_mnk_workspace *space = search->space;
    struct ttt_mnk_position *pos = &space->pos;
    struct ttt_move_list list = {.moves = moves};
    if (!ttt_moves_add_defences(&list, pos))
        ttt_moves_add_windows(&list, pos, pos->side, 2);
    ttt_moves_sort(moves, list.count, pos, space->vcf_line[ply]);

    for (int i = 0; i < list.count && !vcf_must_stop(search); i++) {
        int cell = moves[i].cell;
        if (!ttt_workspace_allows(space, cell))
            continue;
        ttt_mnk_play(pos, cell);
        int end = vcf_defend(search, moves + list.count, ply + 1);
        ttt_mnk_undo(pos, cell);
        if (end > 0) {
            space->vcf_line[ply] = (int16_t)cell;
            return end;
        }
    }
    return 0;
}

/* The ply by which the side to move has won; 0 if no win is found. */
static int vcf_attack(struct vcf_search *search, struct ttt_move *moves, int ply)
{
    struct ttt_mnk_workspace *space = search->space;
    struct ttt_mnk_position *pos = &space->pos;
    if (ttt_mnk_is_over(pos))
        return 0;
    int cell = ttt_mnk_winning_cell(pos);
    if (cell != TTT_NO_CELL) {
        space->vcf_line[ply] = (int16_t)cell;
        search->length = ply + 1;
        return ply + ttt_mnk_winning_plies(pos);
    }
    int chances = ttt_mnk_count(pos, pos->side, 1) + ttt_mnk_count(pos, pos->side, 2);
    int left = search->horizon - ply;
    if (chances == 0 || !ttt_workspace_has_room(space, moves))
        return 0;

    /* An entry says within how many plies there is no win. */
    bool worth_probing = chances >= CHANCES_WORTH_A_LOOKUP && left >= 3;
    uint64_t key = ttt_salted(pos->key, TTT_SALT_VCF);
    const struct ttt_tt_entry *known = worth_probing ? ttt_tt_probe(&space->tt, key) : NULL;
    if (left < 3 || (known && known->high >= left)) {
        search->met_horizon |= !known || known->high < INT16_MAX;
        return 0;
    }
    if (ttt_budget_spend(space->budget))
        return 0;

    int64_t nodes_before = space->budget->nodes;
    bool met_horizon_before = search->met_horizon;
    search->met_horizon = false;
    int end = try_fours(search, moves, ply);
    if (end == 0 && worth_probing && !vcf_must_stop(search)) {
        int16_t reach = (int16_t)(search->met_horizon ? left : INT16_MAX);
        ttt_tt_store(&space->tt, (struct ttt_tt_entry){.key = key, .high = reach},
                     space->budget->nodes - nodes_before);
    }
    search->met_horizon |= met_horizon_before;
    return end;
}

struct ttt_vcf_win ttt_mnk_vcf(struct ttt_mnk_workspace *space, struct ttt_move *moves, int plies,
                               int64_t nodes)
{
    struct vcf_search search = {
        .space = space,
        .horizon = plies < TTT_VCF_PLIES ? plies : TTT_VCF_PLIES,
        .last_node = space->budget->nodes + nodes,
    };
    int end = vcf_attack(&search, moves, 0);
    if (end == 0 || space->budget->spent)
        return (struct ttt_vcf_win){0};
    return (struct ttt_vcf_win){end, search.length};
}
