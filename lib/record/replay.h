/* From a stored game to a ttt_game, and back. */
#ifndef TTT_RECORD_REPLAY_H
#define TTT_RECORD_REPLAY_H

#include "../game/game.h"
#include "store.h"

/* Does the work of ttt_record_replay, with `own` for the settings that the text leaves open. */
int ttt_replay(struct ttt_store *store, int index, struct ttt_settings own, ttt_game *game,
               struct ttt_report *report);

/*
 * Settings for a conversion, where no game's own stand in for those that the text lacks. It takes
 * the smallest usual board and the first rules that fit, as tried on `trial`, and remarks on it.
 */
int ttt_assume_settings(struct ttt_store *store, int index, ttt_game *trial,
                        struct ttt_settings *settings, struct ttt_report *report);

struct ttt_result ttt_result_of(const ttt_game *game);

/* Appends the started `game`, which it takes back to its start, and returns its index. */
int ttt_store_played(struct ttt_store *store, ttt_game *game, struct ttt_report *report);

#endif
