#include "fours.h"

/* With fewer fours in sight, searching is as quick as a cache miss. */
enum {
    CHANCES_WORTH_A_LOOKUP = 3
};

struct fours_search {
    struct ttt_workspace *space;
    int horizon; /* in plies */
    int64_t last_node;
    int length;
    bool met_horizon;
};

static int attack_by_fours(struct fours_search *search, struct ttt_move *moves, int ply);

static bool fours_must_stop(const struct fours_search *search)
{
    const struct ttt_budget *budget = search->space->budget;
    return budget->spent || budget->nodes >= search->last_node;
}

/* The ply by which the side to move has lost to a four and more fours; 0 if it may not. */
static int answer_four(struct fours_search *search, struct ttt_move *moves, int ply)
{
    struct ttt_workspace *space = search->space;
    struct ttt_field *field = &space->field;
    struct ttt_candidates list = {.moves = moves};
    if (ttt_field_is_over(field) || ttt_field_winning_cell(field) != TTT_NO_CELL ||
        !ttt_workspace_has_room(space, moves) || !ttt_moves_add_defences(&list, field))
        return 0;

    /* Any other move loses at once, and so does a side whose only block is a foul. */
    int end = ply + 2;
    search->length = ply;
    for (int i = list.count - 1; i >= 0; i--) {
        int cell = moves[i].cell;
        if (!ttt_workspace_allows(space, cell))
            continue;
        ttt_field_play(field, cell);
        int lost_by = attack_by_fours(search, moves + list.count, ply + 1);
        ttt_field_undo(field, cell);
        if (lost_by == 0)
            return 0;
        end = lost_by > end ? lost_by : end;
        space->fours[ply] = (int16_t)cell;
    }
    return end;
}

static int try_fours(struct fours_search *search, struct ttt_move *moves, int ply)
{
    struct ttt_workspace *space = search->space;
    struct ttt_field *field = &space->field;
    struct ttt_candidates list = {.moves = moves};
    if (!ttt_moves_add_defences(&list, field))
        ttt_moves_add_windows(&list, field, field->side, 2);
    ttt_moves_sort(moves, list.count, field, space->fours[ply]);

    for (int i = 0; i < list.count && !fours_must_stop(search); i++) {
        int cell = moves[i].cell;
        if (!ttt_workspace_allows(space, cell))
            continue;
        ttt_field_play(field, cell);
        int end = answer_four(search, moves + list.count, ply + 1);
        ttt_field_undo(field, cell);
        if (end > 0) {
            space->fours[ply] = (int16_t)cell;
            return end;
        }
    }
    return 0;
}

/* The ply by which the side to move has won; 0 if no win is found. */
static int attack_by_fours(struct fours_search *search, struct ttt_move *moves, int ply)
{
    struct ttt_workspace *space = search->space;
    struct ttt_field *field = &space->field;
    if (ttt_field_is_over(field))
        return 0;
    int cell = ttt_field_winning_cell(field);
    if (cell != TTT_NO_CELL) {
        space->fours[ply] = (int16_t)cell;
        search->length = ply + 1;
        return ply + ttt_field_winning_plies(field);
    }
    int chances = ttt_field_count(field, field->side, 1) + ttt_field_count(field, field->side, 2);
    int left = search->horizon - ply;
    if (chances == 0 || !ttt_workspace_has_room(space, moves))
        return 0;

    /* An entry says within how many plies there is no win. */
    bool tabled = chances >= CHANCES_WORTH_A_LOOKUP && left >= 3;
    uint64_t key = ttt_salted(field->key, TTT_SALT_FOURS);
    const struct ttt_table_entry *known = tabled ? ttt_table_find(&space->table, key) : NULL;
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
    if (end == 0 && tabled && !fours_must_stop(search)) {
        int16_t reach = (int16_t)(search->met_horizon ? left : INT16_MAX);
        ttt_table_store(&space->table, (struct ttt_table_entry){.key = key, .high = reach},
                        space->budget->nodes - nodes_before);
    }
    search->met_horizon |= met_horizon_before;
    return end;
}

struct ttt_fours_win ttt_fours_search(struct ttt_workspace *space, struct ttt_move *moves,
                                      int plies, int64_t nodes)
{
    struct fours_search search = {
        .space = space,
        .horizon = plies < TTT_LONGEST_FOURS ? plies : TTT_LONGEST_FOURS,
        .last_node = space->budget->nodes + nodes,
    };
    int end = attack_by_fours(&search, moves, 0);
    if (end == 0 || space->budget->spent)
        return (struct ttt_fours_win){0};
    return (struct ttt_fours_win){end, search.length};
}
