#include "mate.h"

#include "reduce.h"

enum {
    MATE_VCF_NODES = 50,
};

struct mate_result {
    bool wins; /* the attacker */
    int cell;  /* the move that gets the side to move its way, if any does */
};

static struct mate_result mate_node(struct ttt_mate *mate, struct ttt_move *moves, int plies,
                                    bool root);

static bool mate_must_stop(const struct ttt_mate *mate)
{
    return mate->space->budget->spent || mate->out_of_room;
}

/* How many stones the attacker can still place. X's line comes a ply before a last reply. */
static int stones_left(const struct ttt_mate *mate, int plies)
{
    const struct ttt_mnk_position *pos = &mate->space->pos;
    bool awaits_reply = mate->attacker == TTT_X && ttt_rules_give_reply(pos->base.rules) &&
                        pos->empty_cells > plies;
    return (plies - awaits_reply + (pos->side == mate->attacker)) / 2;
}

static struct mate_result try_moves(struct ttt_mate *mate, const struct ttt_move_list *list,
                                    int plies, int skipped)
{
    struct ttt_mnk_position *pos = &mate->space->pos;
    bool attacking = pos->side == mate->attacker;
    for (int i = 0; i < list->count && !mate_must_stop(mate); i++) {
        int cell = ttt_moves_pick(list, i);
        if (cell == skipped || (cell != TTT_PASS && !ttt_workspace_allows(mate->space, cell)))
            continue;
        bool wins =
            attacking && ttt_mnk_wins_with(pos, cell) && ttt_mnk_winning_plies(pos) <= plies;
        if (!wins) {
            ttt_mnk_play(pos, cell);
            wins = mate_node(mate, list->moves + list->count, plies - 1, false).wins;
            ttt_mnk_undo(pos, cell);
        }
        if (wins == attacking)
            return (struct mate_result){wins, cell};
    }
    return (struct mate_result){!attacking, TTT_NO_CELL};
}

static struct mate_result mate_attack(struct ttt_mate *mate, struct ttt_move *moves, int plies,
                                      int first, int except)
{
    struct ttt_mnk_workspace *space = mate->space;
    struct ttt_mnk_position *pos = &space->pos;
    struct ttt_move_list list = {.moves = moves};
    if (except == TTT_NO_CELL) {
        /* Most moves of the defender are beside the point, and fours refute them at once. */
        struct ttt_vcf_win win = ttt_mnk_vcf(space, moves, plies, MATE_VCF_NODES);
        if (win.plies > 0 && win.plies <= plies)
            return (struct mate_result){true, space->vcf_line[0]};
        if (!ttt_moves_add_defences(&list, pos))
            ttt_add_timely_attacks(&list, pos, stones_left(mate, plies));
    } else {
        ttt_moves_add_all(&list, pos); /* the other two count on there being no win at once */
    }
    ttt_moves_score(moves, list.count, pos, first);
    return try_moves(mate, &list, plies, except);
}

/* A defender who can make a line has already been found to escape. */
static struct mate_result mate_defend(struct ttt_mate *mate, struct ttt_move *moves, int plies,
                                      int first)
{
    struct ttt_mnk_position *pos = &mate->space->pos;
    struct ttt_move_list list = {.moves = moves};
    bool forced = ttt_moves_add_defences(&list, pos);
    if (!forced) {
        /* One good move is all that a defender needs, and it is seldom far from the attack. */
        if (first != TTT_NO_CELL && first != TTT_PASS)
            ttt_moves_add(&list, pos, first);
        for (int lacking = 2; lacking <= pos->base.k && list.count < 2; lacking++)
            ttt_moves_add_windows(&list, pos, mate->attacker, lacking);
    }
    ttt_moves_score(moves, list.count, pos, first);
    struct mate_result result = try_moves(mate, &list, plies, TTT_NO_CELL);
    if (forced || !result.wins)
        return result;

    list.count = 0; /* it still knows which cells it has held */
    ttt_moves_add_all(&list, pos);
    ttt_moves_score(moves, list.count, pos, TTT_NO_CELL);
    if (ttt_rules_allow_pass(pos->base.rules))
        moves[list.count++] = (struct ttt_move){.cell = TTT_PASS, .score = -1};
    return try_moves(mate, &list, plies, TTT_NO_CELL);
}

/* An entry says that there is no win within `low` plies, and that there is one within `high`. */
static struct mate_result mate_node(struct ttt_mate *mate, struct ttt_move *moves, int plies,
                                    bool root)
{
    struct ttt_mnk_workspace *space = mate->space;
    struct ttt_mnk_position *pos = &space->pos;
    const struct mate_result no_win = {false, TTT_NO_CELL};
    bool attacking = pos->side == mate->attacker;
    int except = root ? mate->except : TTT_NO_CELL, stones = stones_left(mate, plies);
    /* The theorem shows that a defence exists, but the root has to come up with one. */
    bool needs_move = root && !attacking && stones > 0;
    if (ttt_mnk_is_over(pos) ||
        (!needs_move && ttt_attack_is_too_slow(pos, mate->attacker, stones)))
        return no_win;
    int winning = except == TTT_NO_CELL ? ttt_mnk_winning_cell(pos) : TTT_NO_CELL;
    if (winning != TTT_NO_CELL && (!attacking || ttt_mnk_winning_plies(pos) <= plies))
        return (struct mate_result){attacking, winning};

    /* A ply that gives the attacker no stone more is of no use to it. */
    plies -= stones_left(mate, plies - 1) == stones && pos->empty_cells > plies;
    uint64_t key = ttt_salted(pos->key, TTT_SALT_MATE + mate->attacker - TTT_X);
    const struct ttt_tt_entry *known = ttt_tt_probe(&space->tt, key);
    struct ttt_tt_entry entry = {.key = key, .high = INT16_MAX, .cell = TTT_NO_CELL};
    entry = known ? *known : entry;
    if (except == TTT_NO_CELL && (plies <= entry.low || plies >= entry.high))
        return (struct mate_result){plies >= entry.high, entry.cell};
    mate->out_of_room = mate->out_of_room || !ttt_workspace_has_room(space, moves);
    if (mate->out_of_room || ttt_budget_spend(space->budget))
        return no_win;

    int64_t nodes_before = space->budget->nodes;
    int first = root && mate->first != TTT_NO_CELL ? mate->first : entry.cell;
    struct mate_result result = attacking ? mate_attack(mate, moves, plies, first, except)
                                          : mate_defend(mate, moves, plies, first);
    if (mate_must_stop(mate) || except != TTT_NO_CELL)
        return result;
    *(result.wins ? &entry.high : &entry.low) = (int16_t)plies;
    if (result.cell != TTT_NO_CELL)
        entry.cell = (int16_t)result.cell;
    ttt_tt_store(&space->tt, entry, space->budget->nodes - nodes_before);
    return result;
}

struct ttt_attack ttt_mate_search(struct ttt_mate *mate, int plies)
{
    bool was_spent = mate->space->budget->spent;
    struct mate_result result = mate_node(mate, mate->space->moves, plies, true);
    if (was_spent || mate_must_stop(mate))
        return (struct ttt_attack){TTT_ATTACK_OPEN, 0, TTT_NO_CELL};
    return (struct ttt_attack){result.wins ? TTT_ATTACK_WINS : TTT_ATTACK_FAILS, plies,
                               result.cell};
}
