/* Proven outcomes of a position and of its moves. */
#ifndef TTT_ENGINE_SOLVER_H
#define TTT_ENGINE_SOLVER_H

#include "../ranking.h"
#include "prover.h"

struct ttt_solver {
    struct ttt_prover prover;
    bool after_pass; /* so the side to move can draw with another */
};

/* A solver for `game`, which the workspace's field holds. */
struct ttt_solver ttt_solver_start(struct ttt_workspace *space, const ttt_game *game);

/*
 * A move that achieves the position's outcome, which is unknown if the budget runs out. In a lost
 * position the variation may be empty: any move will do.
 */
struct ttt_ranked_move ttt_solver_prove_position(struct ttt_solver *solver);

/* Gives a legal move its outcome, if the budget allows. */
void ttt_solver_prove_move(struct ttt_solver *solver, struct ttt_ranked_move *move);

#endif
