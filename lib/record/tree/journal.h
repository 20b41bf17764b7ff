/*
 * What undo needs: each item of a store's arrays as it was before a step first changed it. Undo
 * and redo both exchange those copies with the items. The pool needs no copies, because a step
 * leaves the bytes before it alone. Room for a whole step is made at its checkpoint, so that no
 * edit can fail for the journal's sake.
 */
#ifndef TTT_RECORD_JOURNAL_H
#define TTT_RECORD_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct ttt_store;

struct ttt_extent {
    int count, capacity;
};

enum ttt_array {
    TTT_ARRAY_NODES,
    TTT_ARRAY_TREES,
    TTT_ARRAY_SLOTS,
    TTT_ARRAY_COUNT
};

/* All of a store's state that is in no array. */
struct ttt_counts {
    int items[TTT_ARRAY_COUNT], pooled, garbage, games, spare_nodes, revision;
    int32_t top_slot, spare_node, spare_tree, spare_slot;
};

struct ttt_undo_step {
    struct ttt_counts counts; /* before it; or after it, while it is undone */
    int end;                  /* of its copies */
    int32_t place, last_added;
};

struct ttt_journal {
    struct ttt_undo_step *steps;
    char *copies;
    uint8_t *is_copied; /* a bit for each item, which is set while the open step has its copy */
    struct ttt_extent step, copied, flags;
    int done;                /* steps; the rest can be redone */
    bool is_open;            /* the last step takes further edits */
    struct ttt_counts start; /* of the open step, or else of the next */
    int32_t place;           /* of the next */
    int pool_reserve;        /* bytes kept free for copying blocks that are to change in place */
    int revision, last_revision;
};

/* The bytes that a step's copies can take, if it starts now. */
size_t ttt_most_copied_bytes(const struct ttt_store *store);

/* Call this before any change to an item, if the store has a journal. */
void ttt_note_change(struct ttt_store *store, enum ttt_array array, int32_t index);

/* Closes the open step, so that the next edit begins one at `place`. */
void ttt_close_step(struct ttt_store *store, int32_t place);

/* Undoes a closed step, or redoes it. The store's path must be empty. */
void ttt_exchange_step(struct ttt_store *store, int step);

#endif
