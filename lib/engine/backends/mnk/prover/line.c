#include "line.h"

#include "../vcf.h"
#include "mate.h"

enum {
    LINE_NODES = 20000, /* beyond the budget: the proof may have come with the budget's last node */
    LINE_VCF_NODES = 200,
};

/* The attacker's move that wins within `plies`, or TTT_NO_CELL if it cannot be found again. */
static int traced_attack(struct ttt_dfpn *dfpn, int plies, bool exact)
{
    struct ttt_mnk_workspace *space = dfpn->space;
    struct ttt_attack attack = ttt_dfpn_probe(dfpn);
    if (attack.verdict == TTT_ATTACK_WINS && attack.plies <= plies)
        return attack.cell;
    if (exact) {
        attack = ttt_mate_search(
            &(struct ttt_mate){space, dfpn->attacker, TTT_NO_CELL, TTT_NO_CELL, false}, plies);
    } else {
        struct ttt_dfpn again = *dfpn;
        again.horizon = plies;
        bool met_horizon = space->met_horizon; /* failures at this horizon have keys of their own */
        attack = ttt_dfpn_search(&again);
        space->met_horizon = met_horizon;
        *dfpn = again;
    }
    return attack.verdict == TTT_ATTACK_WINS && attack.plies <= plies ? attack.cell : TTT_NO_CELL;
}

/* The defender's most stubborn move, or TTT_NO_CELL if the only block is a foul. */
static int traced_defence(const struct ttt_dfpn *dfpn, int plies, bool exact)
{
    struct ttt_mnk_workspace *space = dfpn->space;
    struct ttt_mnk_position *pos = &space->pos;
    struct ttt_attack known = ttt_dfpn_probe(dfpn);
    int cell = known.verdict == TTT_ATTACK_WINS ? known.cell : TTT_NO_CELL;
    if (exact) {
        struct ttt_attack sooner = ttt_mate_search(
            &(struct ttt_mate){space, dfpn->attacker, cell, TTT_NO_CELL, false}, plies - 1);
        cell =
            sooner.verdict == TTT_ATTACK_FAILS && sooner.cell != TTT_NO_CELL ? sooner.cell : cell;
    }
    if (cell != TTT_NO_CELL)
        return cell;

    struct ttt_move_list list = {.moves = space->moves};
    if (!ttt_moves_add_defences(&list, pos))
        ttt_moves_add_all(&list, pos);
    ttt_moves_score(list.moves, list.count, pos, TTT_NO_CELL);
    for (int i = 0; i < list.count; i++)
        if (ttt_mnk_allows(pos, ttt_moves_pick(&list, i)))
            return list.moves[i].cell;
    return TTT_NO_CELL;
}

/* Adds a VCF to the variation, if there is one that fits in the plies that are left. */
static bool finish_by_vcf(struct ttt_mnk_workspace *space, struct ttt_ranked_move *proof, int plies)
{
    struct ttt_vcf_win win = ttt_mnk_vcf(space, space->moves, plies, LINE_VCF_NODES);
    if (win.plies == 0 || win.plies > plies)
        return false;
    for (int i = 0; i < win.length && proof->length < TTT_VARIATION_MAX; i++)
        proof->variation[proof->length++] = space->vcf_line[i];
    return true;
}

void ttt_trace_line(struct ttt_dfpn dfpn, struct ttt_ranked_move *proof)
{
    struct ttt_mnk_workspace *space = dfpn.space;
    struct ttt_mnk_position *pos = &space->pos;
    struct ttt_budget *budget = space->budget, extra = ttt_budget_extra(budget, LINE_NODES);
    bool exact = proof->min_plies == proof->plies;
    int played = 0;
    space->budget = &extra;
    dfpn.deepest = NULL;
    for (; played < proof->length; played++)
        ttt_mnk_play(pos, proof->variation[played]);

    while (played < proof->plies && played < TTT_VARIATION_MAX && !ttt_mnk_is_over(pos)) {
        int left = proof->plies - played;
        bool attacking = pos->side == dfpn.attacker;
        if (attacking && finish_by_vcf(space, proof, left))
            break;
        int cell =
            attacking ? traced_attack(&dfpn, left, exact) : traced_defence(&dfpn, left, exact);
        if (cell == TTT_NO_CELL)
            break;
        proof->variation[played++] = (int16_t)cell;
        proof->length = (int16_t)played;
        ttt_mnk_play(pos, cell);
    }
    while (played > 0)
        ttt_mnk_undo(pos, proof->variation[--played]);
    space->budget = budget;
}
