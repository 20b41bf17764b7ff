/* Answers one question with certainty: whether a side can force a win within so many plies. */
#ifndef TTT_ENGINE_ULTIMATE_SOLVER_H
#define TTT_ENGINE_ULTIMATE_SOLVER_H

#include "../../search/budget.h"
#include "network.h"
#include "tt.h"

struct uttt_solver {
    struct uttt_node path[UTTT_CELLS + 1];
    struct uttt_network *network; /* only orders the moves */
    struct uttt_tt *tt;
    struct ttt_budget *budget;
};

struct uttt_answer {
    int plies; /* that the win takes at most; 0 if there is none */
    int move;  /* that wins, that holds, or that was seen to lose the slowest */
};

/*
 * For a game that goes on, and a horizon from 1. The first move may not be `banned`, which may be
 * UTTT_NO_MOVE. The answer is void if the budget ran out; the table then keeps the work so far.
 */
struct uttt_answer ttt_uttt_solve(struct uttt_solver *solver, const struct uttt_position *position,
                                  int attacker, int horizon, int banned);

#endif
