/*
 * Tags: the properties that tell of a whole game. They stand at the root or, where a tree joins
 * several games, on the way to a game's leaf.
 */
#ifndef TTT_RECORD_TAGS_H
#define TTT_RECORD_TAGS_H

#include "property.h"

enum {
    TTT_TAG_COUNT = 19
};

/* A tag's number, from 0, or -1 if `key` is none. */
int ttt_tag_number(const char *key);

/* Whether a value is UTF-8 already, although its tree is in `charset`. */
bool ttt_is_utf8_value(const struct ttt_charset *charset, const char *key, struct ttt_cursor value);

/* Whether `key` is one of FF[4]'s game-info properties, other than the result and the rules. */
bool ttt_is_tag(const char *key);

/* Whether it is a tag, a comment or the name of a node. */
bool ttt_is_text_key(const char *key);

/* The node whose value of `key` holds for the game that ends at `leaf`, or 0. A blank is none. */
int32_t ttt_tag_holder(const struct ttt_store *store, int32_t leaf, const char *key);

/* Finds that value, and says whether there is one. */
bool ttt_find_tag(const struct ttt_store *store, int32_t leaf, const char *key,
                  struct ttt_cursor *value);

/* Writes a character so that it is safe to print, on one line unless the key is GC. */
void ttt_put_tag_character(struct ttt_text *out, const char *key, int32_t c);

/* Writes that value in such characters, with U+FFFD for those that would need a converter. */
void ttt_write_tag(const struct ttt_store *store, int32_t leaf, const char *key,
                   struct ttt_text *out);

/* Notes as left out each kind of property that a node has, but for those among `kept`. */
void ttt_leave_out_properties(const struct ttt_store *store, int32_t node, const char *kept,
                              struct ttt_report *report);

#endif
