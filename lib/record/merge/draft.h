/* The trees that a merge is making, and what its parts share. Its first error stops all steps. */
#ifndef TTT_RECORD_DRAFT_H
#define TTT_RECORD_DRAFT_H

#include "../tree/property.h"

/* A node of one of the records, and the draft's node for it. */
struct ttt_origin {
    const struct ttt_store *from;
    int32_t node, on;
    unsigned symmetries; /* bit s is set if symmetry s takes the line to `node` to that to `on` */
    int order;
};

/* One value of a node, for sorting. */
struct ttt_loose_value {
    const char *key;
    struct ttt_cursor value;
    const struct ttt_origin *origin;
    int group, order;
};

/* The draft remembers what it has seen in a hash table of names, which are any bytes. */
struct ttt_draft_name {
    uint32_t hash;
    int start, length; /* in `spellings`; a free entry has no length */
    int32_t value;
};

enum ttt_name_kind {
    TTT_NAME_TREE,
    TTT_NAME_MOVE,
    TTT_NAME_SET_UP,
    TTT_NAME_END,
    TTT_NAME_KEY,
    TTT_NAME_VALUE
};

struct ttt_draft {
    struct ttt_store store;
    struct ttt_report *report;
    int flags, error;
    struct ttt_draft_name *names;
    char *spellings; /* of all names, and then of the one that is being spelt */
    char *text;      /* a value that is being put together */
    struct ttt_loose_value *values;
    struct ttt_origin *origins; /* those with properties, which are joined at the end */
    struct ttt_extent name, spelt, texted, value, origin;
    int name_start;
};

void ttt_draft_free(struct ttt_draft *draft);

/* Keeps the first negative `result` as the error. Returns `result`, or else 0. */
int ttt_draft_checked(struct ttt_draft *draft, int result);

/* As ttt_with_room, but after an error it returns `items` as they were. */
void *ttt_draft_room(struct ttt_draft *draft, void *items, size_t item_size,
                     struct ttt_extent *extent, int more);

/* Starts to spell the name of something that belongs to `node`, and goes on with it. */
void ttt_begin_name(struct ttt_draft *draft, enum ttt_name_kind kind, int32_t node);
void ttt_spell_bytes(struct ttt_draft *draft, const void *bytes, size_t length);
void ttt_spell_value(struct ttt_draft *draft, const char *key, struct ttt_cursor value);

/* The value of the name that has been spelt, or 0. The second first gives a new name `value`. */
int32_t ttt_find_name(const struct ttt_draft *draft);
int32_t ttt_claim_name(struct ttt_draft *draft, int32_t value);

void ttt_add_text(struct ttt_draft *draft, struct ttt_cursor more);
struct ttt_cursor ttt_drafted_text(const struct ttt_draft *draft);

void ttt_add_loose_value(struct ttt_draft *draft, struct ttt_loose_value value);

/* As qsort, which may use the heap behind the application's back. */
void ttt_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *));

/* Appends a value, which has its escapes, to a node. */
void ttt_draft_value(struct ttt_draft *draft, int32_t node, const char *key, bool is_further,
                     struct ttt_cursor value);

#endif
