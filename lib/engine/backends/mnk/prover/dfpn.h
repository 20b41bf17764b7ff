/* Whether one side can force a win: df-pn, the depth-first proof-number search. */
#ifndef TTT_ENGINE_MNK_DFPN_H
#define TTT_ENGINE_MNK_DFPN_H

#include "../vcf.h"
#include "guide.h"

/* The attacker's moves. Every move of the defender is tried in both. */
enum ttt_scope {
    TTT_SCOPE_VCT, /* those after which a pass would lose to fours */
    TTT_SCOPE_ALL,
};

struct ttt_dfpn {
    struct ttt_mnk_workspace *space;
    int attacker;
    enum ttt_scope scope;
    int horizon;             /* in plies; it also bounds the recursion */
    int *deepest;            /* unless NULL, kept at the furthest ply reached */
    struct ttt_guide *guide; /* or NULL; only for TTT_SCOPE_VCT */
    enum ttt_following following;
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

/* Searches the workspace's position. Called again, it goes on from what the table has kept. */
struct ttt_attack ttt_dfpn_search(struct ttt_dfpn *dfpn);

/* What the table has kept of the position. */
struct ttt_attack ttt_dfpn_probe(const struct ttt_dfpn *dfpn);

#endif
