/* Theorems that spare an exhaustive search most of its work. */
#ifndef TTT_ENGINE_MNK_REDUCE_H
#define TTT_ENGINE_MNK_REDUCE_H

#include "../vcf.h"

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
bool ttt_add_relevant_defences(struct ttt_move_list *list, struct ttt_mnk_workspace *space,
                               struct ttt_vcf_win threat);

/*
 * Of a list of all the empty cells, drops moves that are no better than one that stays. Returns
 * the new count.
 */
int ttt_drop_needless_moves(const struct ttt_mnk_position *pos, struct ttt_move *moves, int count);

#endif
