/*
 * The five-in-a-row network as df-pn's guide. It follows the search on a gomoku position, and says
 * which moves are worth trying and how hard each looks. It is trusted with nothing: whatever it
 * gets wrong costs time, or a proof that is not found.
 */
#ifndef TTT_ENGINE_PROOF_GUIDE_H
#define TTT_ENGINE_PROOF_GUIDE_H

#include "../workspace.h"

enum {
    TTT_GUIDE_BYTES = 448 << 10
};

struct ttt_guide;

/* The guide in a block of TTT_GUIDE_BYTES, which is zero when new. */
struct ttt_guide *ttt_guide_in(void *block);

/* Forgets which moves have won, so that a search does not depend on the one before. */
void ttt_guide_forget(struct ttt_guide *guide);

/* Goes to the workspace's position, and spends from its budget. */
void ttt_guide_load(struct ttt_guide *guide, const struct ttt_workspace *space, int attacker);

/* As ttt_mnk_play and ttt_mnk_undo. */
void ttt_guide_play(struct ttt_guide *guide, int cell);
void ttt_guide_undo(struct ttt_guide *guide, int cell);

/* The attacker, who is to move, wins by `cell`. It is tried early in positions like this one. */
void ttt_guide_note_win(struct ttt_guide *guide, int cell);

/* Where the side to move seems to start a win by fours, or TTT_NO_CELL. */
int ttt_guide_vcf(struct ttt_guide *guide);

/*
 * For a side that faces no four, the next two add moves to an empty list, with their first proof
 * numbers. Some may be fouls.
 *
 * Attacks whose number reaches `limit` are left out. Returns the least such number, or 0.
 */
int ttt_guide_add_attacks(struct ttt_guide *guide, struct ttt_move_list *list,
                          const struct ttt_mnk_position *mnk, int limit);

/* Only the likely ones. False, with none, if no VCF seems to threaten. */
bool ttt_guide_add_defences(struct ttt_guide *guide, struct ttt_move_list *list,
                            const struct ttt_mnk_position *mnk);

#endif
