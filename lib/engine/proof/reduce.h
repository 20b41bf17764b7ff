/* Theorems that spare an exhaustive search most of its work. */
#ifndef TTT_ENGINE_REDUCE_H
#define TTT_ENGINE_REDUCE_H

#include "../general/moves.h"

/* True if the other side can keep `attacker` from ever filling a window. False proves nothing. */
bool ttt_attack_is_hopeless(const struct ttt_field *field, int attacker);

/*
 * Of a list of all the empty cells, drops moves that are no better than one that stays. Returns
 * the new count.
 */
int ttt_drop_needless_moves(const struct ttt_field *field, struct ttt_move *moves, int count);

#endif
