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

static struct ttt_finding take_turn(struct ttt_prover *prover, int64_t nodes)
{
    struct ttt_budget *budget = prover->space->budget;
    if (prover->scope == TTT_SCOPE_ALL && prover->space->field.empty_cells > WIDE_BOARD)
        nodes /= WIDE_BOARD_RATIO;
    struct ttt_limits whole = ttt_budget_narrow(budget, 100, nodes);
    struct ttt_finding finding = ttt_prover_search(prover);
    ttt_budget_widen(budget, whole);
    return finding;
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

    /* For each side, the narrowest scope in which its attack has not yet failed. */
    int hope[] = {[TTT_X] = TTT_SCOPE_THREATS, [TTT_O] = TTT_SCOPE_THREATS};
    struct position_proof draw = {TTT_OUTCOME_DRAW, 0, TTT_PASS};
    if (after_pass)
        hope[other] = TTT_SCOPE_ALL + 1;

    for (int64_t nodes = FIRST_TURN_NODES; !prover->space->budget->spent;
         nodes += nodes < LONGEST_TURN_NODES ? nodes : 0) {
        struct position_proof by_fours = prove_by_fours(prover, nodes);
        if (by_fours.outcome == TTT_OUTCOME_WIN)
            return by_fours;
        for (int turn = 0; turn < 4; turn++) {
            prover->scope = turn < 2 ? TTT_SCOPE_THREATS : TTT_SCOPE_ALL;
            prover->attacker = turn % 2 == 0 ? me : other;
            if ((int)prover->scope < hope[prover->attacker])
                continue;
            struct ttt_finding finding = take_turn(prover, nodes);
            if (finding.verdict == TTT_ATTACK_WINS) {
                int outcome = prover->attacker == me ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
                return (struct position_proof){outcome, finding.plies, finding.cell};
            }
            if (finding.verdict == TTT_ATTACK_FAILS)
                hope[prover->attacker] = (int)prover->scope + 1;
            if (prover->attacker == other)
                draw.cell = finding.cell;
        }
        if (hope[me] > TTT_SCOPE_ALL && hope[other] > TTT_SCOPE_ALL) {
            if (!prover->gave_up)
                return draw;
            break;
        }
    }
    return (struct position_proof){TTT_OUTCOME_UNKNOWN, 0, TTT_NO_CELL};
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
