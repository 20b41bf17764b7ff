/* Whether one side can force a win: df-pn, the depth-first proof-number search. */
#ifndef TTT_ENGINE_PROOF_DFPN_H
#define TTT_ENGINE_PROOF_DFPN_H

#include "../mnk/vcf.h"
#include "guide.h"

/* The attacker's moves. Every move of the defender is tried in both. */
enum ttt_scope {
    TTT_SCOPE_VCT, /* those after which a pass would lose to fours */
    TTT_SCOPE_ALL,
};

struct ttt_dfpn {
    struct ttt_workspace *space;
    int attacker;
    enum ttt_scope scope;
    int horizon;             /* in plies; it also bounds the recursion */
    int *deepest;            /* unless NULL, kept at the furthest ply reached */
    struct ttt_guide *guide; /* or NULL; only for a VCT */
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

/* ---- The reductions -------------------------------------------------------------------------- */

/* True if the other side can keep `attacker` from ever filling a window. False proves nothing. */
bool ttt_attack_is_hopeless(const struct ttt_mnk_position *pos, int attacker);

/* The same for an attacker who has only so many `stones` left to place. */
bool ttt_attack_is_too_slow(const struct ttt_mnk_position *pos, int attacker, int stones);

/* Adds the moves of the side to move, which has so many `stones`, that leave it not too slow. */
void ttt_add_timely_attacks(struct ttt_move_list *list, const struct ttt_mnk_position *pos,
                            int stones);

/*
 * The side to move would lose to `threat`, the workspace's last VCF, if it passed. Adds the moves
 * that could make a difference, and returns true: after any other the same fours win. False, with
 * nothing added, where that is not sure.
 */
bool ttt_add_relevant_defences(struct ttt_move_list *list, struct ttt_workspace *space,
                               struct ttt_vcf_win threat);

/*
 * Of a list of all the empty cells, drops moves that are no better than one that stays. Returns
 * the new count.
 */
int ttt_drop_needless_moves(const struct ttt_mnk_position *pos, struct ttt_move *moves, int count);

#endif
