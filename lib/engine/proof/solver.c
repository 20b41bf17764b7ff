/*
 * A position is won, lost, or drawn when neither side can force a win. Nobody knows beforehand
 * which proof is within reach, so the searches take turns, each turn twice as long as the last.
 */
#include "solver.h"

#include "../general/fours.h"

enum {
    SOLVER_HORIZON = 128,
    FIRST_TURN_NODES = 1024,
    LONGEST_TURN_NODES = 1 << 22,
    WIDE_BOARD = 64,      /* with more empty cells, wins by threats are the ones within reach */
    WIDE_BOARD_RATIO = 8, /* and get so many times the nodes */
    RETRACE_NODES = 200,
};

struct position_proof {
    int outcome, plies, cell;
};

struct ttt_solver ttt_solver_start(struct ttt_workspace *space, const ttt_game *game)
{
    int depth = space->budget->depth_limit;
    return (struct ttt_solver){
        .prover = {.space = space, .horizon = depth < SOLVER_HORIZON ? depth : SOLVER_HORIZON},
        .after_pass = ttt_game_last_move(game) == TTT_PASS,
    };
}

static void lengthen(struct ttt_ranked_move *move, int cell)
{
    if (move->length < TTT_VARIATION_MAX && move->length < move->plies)
        move->variation[move->length++] = (int16_t)cell;
}

/* Adds a win by fours to the variation, if there is one that fits in the move's plies. */
static bool retrace_fours(struct ttt_workspace *space, struct ttt_ranked_move *move)
{
    struct ttt_fours_win win =
        ttt_fours_search(space, space->moves, move->plies - move->length, RETRACE_NODES);
    for (int i = 0; i < win.length; i++)
        lengthen(move, space->fours[i]);
    return win.plies > 0;
}

/* Lengthens a variation that has led to the field's position, by the proof just found. */
static void retrace(struct ttt_prover *prover, struct ttt_ranked_move *move)
{
    struct ttt_field *field = &prover->space->field;
    int start = move->length;
    int played = start;
    while (played < TTT_VARIATION_MAX && played < move->plies && !ttt_field_is_over(field)) {
        if (field->side == prover->attacker && retrace_fours(prover->space, move))
            break;
        int cell = ttt_prover_recall(prover);
        if (cell == TTT_NO_CELL)
            break;
        lengthen(move, cell);
        ttt_field_play(field, cell);
        played++;
    }
    while (played > start)
        ttt_field_undo(field, move->variation[--played]);
}

/* The shortest win by fours that `nodes` a search can find. */
static struct position_proof prove_by_fours(struct ttt_prover *prover, int64_t nodes)
{
    struct ttt_workspace *space = prover->space;
    struct position_proof proof = {TTT_OUTCOME_UNKNOWN, 0, TTT_NO_CELL};
    for (int plies = space->budget->depth_limit;; plies = proof.plies - 2) {
        struct ttt_fours_win win = ttt_fours_search(space, space->moves, plies, nodes);
        if (win.plies == 0 || (proof.plies > 0 && win.plies >= proof.plies))
            return proof;
        proof = (struct position_proof){TTT_OUTCOME_WIN, win.plies, space->fours[0]};
        prover->attacker = space->field.side;
        if (prover->deepest)
            *prover->deepest = win.plies;
    }
}

/* Which questions about a position are still open, and the move that holds it so far. */
struct inquiry {
    int me;
    bool open[TTT_SCOPE_ALL + 1][TTT_O + 1]; /* by scope and attacker */
    int holding_cell;
};

/* Gives one search a turn, if its question is open. True with the proof if that attack wins. */
static bool inquire(struct ttt_prover *prover, struct inquiry *inquiry, enum ttt_scope scope,
                    int attacker, int64_t nodes, struct position_proof *proof)
{
    if (!inquiry->open[scope][attacker])
        return false;
    if (scope == TTT_SCOPE_ALL && prover->space->field.empty_cells > WIDE_BOARD)
        nodes /= WIDE_BOARD_RATIO;
    prover->scope = scope;
    prover->attacker = attacker;
    struct ttt_limits whole = ttt_budget_narrow(prover->space->budget, 100, nodes);
    struct ttt_attack finding = ttt_prover_search(prover);
    ttt_budget_widen(prover->space->budget, whole);

    if (finding.verdict == TTT_ATTACK_FAILS)
        inquiry->open[scope][attacker] = inquiry->open[TTT_SCOPE_THREATS][attacker] = false;
    if (finding.verdict == TTT_ATTACK_FAILS && attacker != inquiry->me)
        inquiry->holding_cell = finding.cell;
    if (finding.verdict != TTT_ATTACK_WINS)
        return false;
    int outcome = attacker == inquiry->me ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    *proof = (struct position_proof){outcome, finding.plies, finding.cell};
    return true;
}

/* The position must not be over. After a win or a loss, the prover is set to retrace it. */
static struct position_proof settle(struct ttt_prover *prover, bool after_pass)
{
    const struct ttt_field *field = &prover->space->field;
    int me = field->side, other = ttt_opponent(me);
    prover->attacker = me;
    int winning = ttt_field_winning_cell(field);
    if (winning != TTT_NO_CELL)
        return (struct position_proof){TTT_OUTCOME_WIN, ttt_field_winning_plies(field), winning};

    struct inquiry inquiry = {.me = me, .holding_cell = TTT_PASS};
    const bool *open = inquiry.open[TTT_SCOPE_ALL];
    for (int scope = TTT_SCOPE_THREATS; scope <= TTT_SCOPE_ALL; scope++) {
        inquiry.open[scope][me] = true;
        inquiry.open[scope][other] = !after_pass;
    }
    for (int64_t nodes = FIRST_TURN_NODES;
         (open[me] || open[other]) && !prover->space->budget->spent;
         nodes += nodes < LONGEST_TURN_NODES ? nodes : 0) {
        /* A loss is no easier to prove than that there is no win, so that comes first. */
        struct position_proof proof = prove_by_fours(prover, nodes);
        if (proof.outcome == TTT_OUTCOME_WIN ||
            inquire(prover, &inquiry, TTT_SCOPE_THREATS, me, nodes, &proof) ||
            inquire(prover, &inquiry, TTT_SCOPE_THREATS, other, nodes, &proof) ||
            inquire(prover, &inquiry, TTT_SCOPE_ALL, me, nodes, &proof) ||
            (!open[me] && inquire(prover, &inquiry, TTT_SCOPE_ALL, other, nodes, &proof)))
            return proof;
    }
    if (open[me] || open[other] || prover->gave_up)
        return (struct position_proof){TTT_OUTCOME_UNKNOWN, 0, TTT_NO_CELL};
    return (struct position_proof){TTT_OUTCOME_DRAW, 0, inquiry.holding_cell};
}

struct ttt_ranked_move ttt_solver_prove_position(struct ttt_solver *solver)
{
    struct ttt_field *field = &solver->prover.space->field;
    struct position_proof proof = settle(&solver->prover, solver->after_pass);
    struct ttt_ranked_move move = {0};
    if (proof.cell != TTT_NO_CELL)
        move = ttt_ranked_guess(proof.cell);
    if (proof.outcome == TTT_OUTCOME_UNKNOWN)
        return move;
    ttt_ranked_prove(&move, proof.outcome, proof.plies);
    if (move.length > 0) {
        ttt_field_play(field, proof.cell);
        retrace(&solver->prover, &move);
        ttt_field_undo(field, proof.cell);
    }
    return move;
}

void ttt_solver_prove_move(struct ttt_solver *solver, struct ttt_ranked_move *move)
{
    struct ttt_field *field = &solver->prover.space->field;
    int cell = move->variation[0];
    if (ttt_field_wins_with(field, cell)) {
        *move = ttt_ranked_guess(cell);
        ttt_ranked_prove(move, TTT_OUTCOME_WIN, ttt_field_winning_plies(field));
        return;
    }

    ttt_field_play(field, cell);
    struct position_proof reply = {TTT_OUTCOME_DRAW, 0, TTT_NO_CELL};
    if (!ttt_field_is_over(field) && !(cell == TTT_PASS && solver->after_pass))
        reply = settle(&solver->prover, cell == TTT_PASS);
    if (reply.outcome != TTT_OUTCOME_UNKNOWN) {
        ttt_ranked_prove(move, ttt_outcome_reversed(reply.outcome), reply.plies + 1);
        move->length = 1;
        if (reply.outcome == TTT_OUTCOME_DRAW && reply.cell != TTT_NO_CELL)
            move->variation[move->length++] = (int16_t)reply.cell;
        retrace(&solver->prover, move);
    }
    ttt_field_undo(field, cell);
}
