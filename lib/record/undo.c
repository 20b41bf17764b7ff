/* The public calls that undo and redo edits. tree/journal.h tells how that works. */
#include <limits.h>

#include "../base/alloc.h"
#include "handle.h"
#include "tree/property.h"

/* Makes all the room that a step can need if it starts now. */
static int reserve_step(struct ttt_store *store, struct ttt_journal *journal,
                        struct ttt_report *report)
{
    /* This also gives an empty store its unused first node, slot and byte, outside any step. */
    int error = ttt_reserve_nodes(store, 0, 0, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, (size_t)(store->pooled.count - store->garbage), report);
    size_t bytes = ttt_most_copied_bytes(store);
    if (error || bytes > INT_MAX)
        return TTT_E_MEMORY;
    void *steps = ttt_with_room(journal->steps, sizeof *journal->steps, &journal->step, 1);
    if (!steps)
        return TTT_E_MEMORY;
    journal->steps = steps;
    char *copies = ttt_with_room(journal->copies, 1, &journal->copied, (int)bytes);
    if (!copies)
        return TTT_E_MEMORY;
    journal->copies = copies;

    /* No array is longer than that of the nodes. */
    struct ttt_extent *flags = &journal->flags;
    uint8_t *is_copied = ttt_with_room(journal->is_copied, 1, flags,
                                       store->node.count * TTT_ARRAY_COUNT / 8 + 1 - flags->count);
    if (!is_copied)
        return TTT_E_MEMORY;
    journal->is_copied = is_copied;
    memset(is_copied + flags->count, 0, (size_t)(flags->capacity - flags->count));
    flags->count = flags->capacity;
    return TTT_OK;
}

int ttt_record_checkpoint(ttt_record *record, int node)
{
    if (!ttt_has_node_or_none(record, node))
        return ttt_refuse_node(record);
    struct ttt_store *store = &record->store;
    struct ttt_journal *journal = store->journal ? store->journal : TTT_CALLOC(1, sizeof *journal);
    if (!journal || reserve_step(store, journal, &record->report) != TTT_OK) {
        if (!store->journal)
            ttt_journal_free(journal);
        return ttt_reported(record, TTT_E_MEMORY);
    }
    store->journal = journal;
    ttt_close_step(store, node);
    return TTT_OK;
}

int ttt_record_undo(ttt_record *record)
{
    if (ttt_record_info(record, TTT_RECORD_UNDOS) <= 0)
        return ttt_refuse_call(record, TTT_E_STATE, "there is nothing to undo");
    struct ttt_store *store = &record->store;
    struct ttt_journal *journal = store->journal;
    ttt_new_report(record);
    /* Redo comes back to this state, and an edit may follow it. */
    int error = journal->is_open ? ttt_record_checkpoint(record, TTT_NO_NODE) : TTT_OK;
    if (error)
        return error;
    ttt_leave_path(store);
    ttt_exchange_step(store, --journal->done);
    ttt_close_step(store, journal->steps[journal->done].place);
    return journal->place;
}

int ttt_record_redo(ttt_record *record)
{
    if (ttt_record_info(record, TTT_RECORD_REDOS) <= 0)
        return ttt_refuse_call(record, TTT_E_STATE, "there is nothing to redo");
    struct ttt_store *store = &record->store;
    const struct ttt_undo_step *step = &store->journal->steps[store->journal->done];
    ttt_new_report(record);
    ttt_leave_path(store);
    ttt_exchange_step(store, store->journal->done++);
    int32_t node = ttt_has_node(record, step->last_added) ? step->last_added : step->place;
    while (!ttt_has_node_or_none(record, node))
        node = store->nodes[node].parent;
    ttt_close_step(store, node);
    return node;
}

int ttt_record_info(const ttt_record *record, int key)
{
    static const struct ttt_journal none;
    if (!record)
        return TTT_E_ARGUMENT;
    const struct ttt_journal *journal = record->store.journal ? record->store.journal : &none;
    switch (key) {
    case TTT_RECORD_UNDOS:
        return journal->done;
    case TTT_RECORD_REDOS:
        return journal->step.count - journal->done;
    case TTT_RECORD_REVISION:
        return journal->revision;
    default:
        return TTT_E_UNSUPPORTED;
    }
}
