/*
 * A node's properties, in the order read. Values keep SGF's escapes, so that they are written as
 * they came even where the charset leaves in doubt what is an escape. escape.h undoes them.
 */
#ifndef TTT_RECORD_PROPERTY_H
#define TTT_RECORD_PROPERTY_H

#include <string.h>

#include "store.h"

/* One value. It is good until the pool next changes. */
struct ttt_property {
    const char *key;
    bool is_further; /* it shares its key with the value before, as in AB[aa][bb] */
    struct ttt_cursor value;
    const char *next;
};

/* Stands before the first value of a node. A move that the node itself keeps is not among them. */
struct ttt_property ttt_properties_of(const struct ttt_store *store, int32_t node);
bool ttt_next_property(struct ttt_property *property);

/* Steps to the next value of `key`. */
bool ttt_next_value(struct ttt_property *property, const char *key);

/*
 * Finds value `index` of `key`, or the first for TTT_ALL_VALUES. A move that the node itself keeps
 * is spelt into `point`.
 */
bool ttt_find_value(const struct ttt_store *store, int32_t node, const char *key, int index,
                    char point[2], struct ttt_cursor *value);

/* Stands after the first value of `key`, so that ttt_next_value gives the second. */
struct ttt_property ttt_later_values(const struct ttt_store *store, int32_t node, const char *key);

/* Not for a move, which ttt_find_move finds wherever it is kept. */
bool ttt_has_property(const struct ttt_store *store, int32_t node, const char *key);

static inline bool ttt_key_is(const char *key, const char *other)
{
    return key[0] == other[0] && strcmp(key, other) == 0;
}

/* `keys` has a space before and after each. */
bool ttt_key_is_among(const char *key, const char *keys);

static inline const char *ttt_move_key(int mark)
{
    return mark == TTT_X ? "B" : "W";
}

/* The mark whose move `key` is, or TTT_NONE. */
static inline int ttt_mover_of(const char *key)
{
    if (ttt_key_is(key, "B"))
        return TTT_X;
    return ttt_key_is(key, "W") ? TTT_O : TTT_NONE;
}

/* What a node's properties take in the pool, and what one more value would. */
size_t ttt_bytes_of_node(const struct ttt_store *store, int32_t node);
size_t ttt_bytes_of_value(const char *key, size_t length);

/*
 * After this, edits cannot fail while `bytes` last. A run of edits to one node uses up what the
 * node takes and what the new values do.
 */
int ttt_reserve_bytes(struct ttt_store *store, size_t bytes, struct ttt_report *report);

enum ttt_placing {
    TTT_APPEND,     /* at the end, with its key */
    TTT_CONTINUE,   /* at the end, as a further value of the last property */
    TTT_JOIN,       /* after the key's last value, or else at the end */
    TTT_SUBSTITUTE, /* for all the key's values, or else at the end */
};

/* Makes room in a node for a value of `length` bytes, for the caller to fill through `*value`. */
int ttt_open_value(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                   size_t length, char **value, struct ttt_report *report);

/* Lets a node's values be changed where they lie. It may move them, and cannot fail. */
void ttt_edit_in_place(struct ttt_store *store, int32_t node);

/* Removes every value of `key`. */
void ttt_remove_property(struct ttt_store *store, int32_t node, const char *key);

/* Removes those for which `goes` is true. It sees each once, in order. `key` is not a move's. */
typedef bool ttt_value_test(struct ttt_cursor value, void *data);
void ttt_remove_values(struct ttt_store *store, int32_t node, const char *key, ttt_value_test *goes,
                       void *data);

/* Replaces all but the move that a node itself keeps. `from` is another store. Room is reserved. */
void ttt_copy_properties(struct ttt_store *store, int32_t node, const struct ttt_store *from,
                         int32_t original);

/* Removes a branch with its properties. */
void ttt_prune(struct ttt_store *store, int32_t top);

#endif
