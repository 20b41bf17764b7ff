/* Which leaf ends which game. Each call takes logarithmic time, whatever edits came before. */
#ifndef TTT_RECORD_NUMBERING_H
#define TTT_RECORD_NUMBERING_H

#include "store.h"

int32_t ttt_leaf_of_game(const struct ttt_store *store, int index);
int ttt_game_of_leaf(const struct ttt_store *store, int32_t leaf);

/* Makes a new leaf the end of game `index`. Room for a slot is reserved. */
void ttt_number_leaf(struct ttt_store *store, int32_t leaf, int index);
void ttt_unnumber_leaf(struct ttt_store *store, int32_t leaf);

/*
 * Numbers all the games of a store that has none numbered, in linear time. Call it for each leaf in
 * order, and then with 0.
 */
void ttt_number_next_leaf(struct ttt_store *store, int32_t leaf);

/* The game that ended at `from` now ends at `to`. */
void ttt_move_end_of_game(struct ttt_store *store, int32_t from, int32_t to);

/* Exchanges the games from `first` up to `middle` with those from there up to `end`. */
void ttt_exchange_games(struct ttt_store *store, int first, int middle, int end);

#endif
