/* Whether one side can force a win: a depth-first proof-number search. */
#ifndef TTT_ENGINE_PROVER_H
#define TTT_ENGINE_PROVER_H

#include "../general/workspace.h"

/* The attacker's moves. Every move of the defender is tried in both. */
enum ttt_scope {
    TTT_SCOPE_THREATS, /* those after which a pass would lose to fours */
    TTT_SCOPE_ALL,
};

struct ttt_prover {
    struct ttt_workspace *space;
    int attacker;
    enum ttt_scope scope;
    int horizon;  /* in plies; it also bounds the recursion */
    int *deepest; /* unless NULL, kept at the furthest ply reached */
    bool gave_up; /* at the horizon or for want of room, so that a failure is no proof */
};

struct ttt_attack {
    enum {
        TTT_ATTACK_OPEN, /* the budget ran out */
        TTT_ATTACK_WINS,
        TTT_ATTACK_FAILS,
    } verdict;
    int plies; /* a win takes at most so many */
    int cell;  /* the move that gets the side to move this verdict, if it wanted it */
};

/* Searches the workspace's field. Called again, it goes on from what the table has kept. */
struct ttt_attack ttt_prover_search(struct ttt_prover *prover);

/* The next move of a win found from the field's position; TTT_NO_CELL if it is not kept. */
int ttt_prover_recall(const struct ttt_prover *prover);

#endif
