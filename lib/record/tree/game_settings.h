/* The properties that state a tree's game: SZ, KR, RU and GM. */
#ifndef TTT_RECORD_GAME_SETTINGS_H
#define TTT_RECORD_GAME_SETTINGS_H

#include "property.h"

static inline bool ttt_is_setting(const char *key)
{
    return ttt_key_is_among(key, " SZ KR RU GM ");
}

/*
 * Takes in the value of such a key. After an error `settings` are as they were: TTT_E_SYNTAX is for
 * a value that can be passed over, and the others are for a game that cannot be played.
 */
int ttt_apply_setting(struct ttt_settings *settings, const char *key, struct ttt_cursor value,
                      struct ttt_report *report);

/* Takes in all that a node states, and refuses a game that cannot be played. */
int ttt_apply_settings(struct ttt_settings *settings, const struct ttt_store *store, int32_t node,
                       struct ttt_report *report);

/* The most that ttt_state_settings and a result add to a root. */
enum {
    TTT_ROOT_BYTES = 256
};

/* Writes into a root those of the `settings` that are stated, where its tree leaves them open. */
int ttt_state_settings(struct ttt_store *store, int32_t root, struct ttt_settings settings,
                       struct ttt_report *report);

/* The values of SZ and KR. The second names the rules only if `with_rules` or if it must. */
struct ttt_rules_name ttt_size_value(struct ttt_settings settings);
struct ttt_rules_name ttt_words_value(struct ttt_settings settings, bool with_rules);

/* Brings the tree up to date with such a value that `node` has gained, and remarks if it is odd. */
void ttt_note_setting(struct ttt_store *store, int32_t node, const char *key,
                      struct ttt_cursor value, struct ttt_report *report);

#endif
