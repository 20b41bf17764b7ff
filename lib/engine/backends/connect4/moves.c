#include "moves.h"

#include <stddef.h>

#include "book.h"

enum {
    QUICK_TRY_NODES = 100,
    UNSAFE_MERIT = -1000000,
};

static struct c4_move move_before_search(const struct c4_solver *solver,
                                         const struct c4_position *position, c4_bits cell)
{
    const struct c4_shape *shape = &solver->shape;
    int win = c4_win_score(position->left, 1), loss = c4_loss_score(position->left, 1);
    if (c4_meet(shape, cell, position->own.threats))
        return (struct c4_move){cell, {win, win}, -UNSAFE_MERIT};
    if (!c4_meet(shape, cell, c4_safe_moves(shape, position)))
        return (struct c4_move){cell, {loss, loss}, UNSAFE_MERIT};
    struct c4_position after = c4_play(shape, position, cell);
    return (struct c4_move){cell,
                            {c4_loss_score(position->left, 2), c4_win_score(position->left, 2)},
                            c4_merit(shape, &solver->hints, &after, cell, true)};
}

void ttt_c4_list_moves(const struct c4_solver *solver, const struct c4_position *position,
                       c4_bits allowed, struct c4_moves *moves)
{
    const struct c4_shape *shape = &solver->shape;
    moves->position = *position;
    moves->count = 0;
    for (c4_bits rest = c4_and(c4_playable(shape, position), allowed); c4_any(shape, rest);
         rest = c4_but_first(shape, rest)) {
        struct c4_move move = move_before_search(solver, position, c4_first(shape, rest));
        int at = moves->count++;
        for (; at > 0 && moves->list[at - 1].merit < move.merit; at--)
            moves->list[at] = moves->list[at - 1];
        moves->list[at] = move;
    }
}

void ttt_c4_consult_book(struct c4_moves *moves)
{
    const struct c4_shape shape = C4_SHAPE_7X6;
    struct c4_book_move entry, reply;
    bool in_book = ttt_c4_book_probe(&moves->position, &entry);
    for (struct c4_move *move = moves->list; move < moves->list + moves->count; move++) {
        if (move->bounds.lower == move->bounds.upper)
            continue;
        struct c4_position after = c4_play(&shape, &moves->position, move->cell);
        if (ttt_c4_book_probe(&after, &reply))
            c4_hold_to_outcome(&move->bounds, -reply.outcome, true);
        else if (in_book)
            c4_hold_to_outcome(&move->bounds, entry.outcome,
                               c4_meet(&shape, move->cell, c4_column(&shape, entry.column)));
    }
}

struct c4_bounds ttt_c4_best_bounds(const struct c4_moves *moves)
{
    struct c4_bounds best = {-C4_SCORE_MAX, -C4_SCORE_MAX};
    for (const struct c4_move *move = moves->list; move < moves->list + moves->count; move++) {
        best.lower = move->bounds.lower > best.lower ? move->bounds.lower : best.lower;
        best.upper = move->bounds.upper > best.upper ? move->bounds.upper : best.upper;
    }
    return best;
}

bool ttt_c4_reaches(struct c4_solver *solver, const struct c4_moves *moves, struct c4_move *move,
                    int beta)
{
    if (move->bounds.lower < beta && beta <= move->bounds.upper && !solver->budget->spent) {
        struct c4_position after = c4_play(&solver->shape, &moves->position, move->cell);
        int score = -ttt_c4_test(solver, &after, 1 - beta);
        if (!solver->budget->spent)
            *(score >= beta ? &move->bounds.lower : &move->bounds.upper) = score;
    }
    return move->bounds.lower >= beta;
}

struct c4_move *ttt_c4_find_move(struct c4_solver *solver, struct c4_moves *moves, int beta)
{
    /* What is known already comes first, and what is plain next. */
    const int64_t node_limits[] = {0, QUICK_TRY_NODES, TTT_BUDGET_ENDLESS};
    for (int round = 0; round < 3; round++) {
        for (struct c4_move *move = moves->list; move < moves->list + moves->count; move++) {
            if (round > 0 && move->bounds.upper >= beta && !solver->budget->spent) {
                struct ttt_limits whole =
                    ttt_budget_narrow(solver->budget, 100, node_limits[round]);
                ttt_c4_reaches(solver, moves, move, beta);
                ttt_budget_widen(solver->budget, whole);
            }
            if (move->bounds.lower >= beta)
                return move;
        }
    }
    return NULL;
}

struct c4_move *ttt_c4_keep_outcome(struct c4_solver *solver, struct c4_moves *moves)
{
    for (int beta = 1; beta >= 0; beta--) {
        struct c4_move *move = ttt_c4_find_move(solver, moves, beta);
        if (move || ttt_c4_best_bounds(moves).upper >= beta)
            return move;
    }
    return moves->list;
}
