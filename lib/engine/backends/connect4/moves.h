/* The moves of the position at the root, with what is proven of each so far. */
#ifndef TTT_ENGINE_CONNECT4_MOVES_H
#define TTT_ENGINE_CONNECT4_MOVES_H

#include "solver.h"

struct c4_move {
    c4_bits cell;
    struct c4_bounds bounds; /* on its score, for the side that plays it */
    int merit;
};

struct c4_moves {
    struct c4_position position;
    int count;
    struct c4_move list[C4_WIDTH_MAX]; /* the likeliest first */
};

/* Notes that a move does no better than `outcome`, a sign, and whether it does as well. */
static inline void c4_hold_to_outcome(struct c4_bounds *bounds, int outcome, bool achieved)
{
    if (outcome <= 0 && bounds->upper > outcome)
        bounds->upper = outcome;
    if (outcome >= 0 && bounds->lower < outcome && achieved)
        bounds->lower = outcome;
}

/* Lists the moves to cells of `allowed`, of which there must be one. */
void ttt_c4_list_moves(const struct c4_solver *solver, const struct c4_position *position,
                       c4_bits allowed, struct c4_moves *moves);

/* Adds what the book knows of the position, which has not been pruned, and of its children. */
void ttt_c4_consult_book(struct c4_moves *moves);

/* The bounds on the best move's score. */
struct c4_bounds ttt_c4_best_bounds(const struct c4_moves *moves);

/* Whether a move scores at least `beta`. False too if the budget runs out before that is known. */
bool ttt_c4_reaches(struct c4_solver *solver, const struct c4_moves *moves, struct c4_move *move,
                    int beta);

/* A move that does, or NULL. */
struct c4_move *ttt_c4_find_move(struct c4_solver *solver, struct c4_moves *moves, int beta);

/* A move with the best outcome, the sign of its lower bound. NULL if the budget runs out. */
struct c4_move *ttt_c4_keep_outcome(struct c4_solver *solver, struct c4_moves *moves);

#endif
