/* A copy is an item's key, which names its array and its index, and then its bytes. */
#include "journal.h"

#include <limits.h>
#include <string.h>

#include "store.h"

static size_t size_of_item(int32_t key)
{
    static const size_t sizes[] = {sizeof(struct ttt_node), sizeof(struct ttt_tree),
                                   sizeof(struct ttt_slot)};
    return sizes[key % TTT_ARRAY_COUNT];
}

static char *item_of_key(const struct ttt_store *store, int32_t key)
{
    void *arrays[] = {store->nodes, store->trees, store->slots};
    return (char *)arrays[key % TTT_ARRAY_COUNT] +
           (size_t)(key / TTT_ARRAY_COUNT) * size_of_item(key);
}

static struct ttt_counts counts_of_store(const struct ttt_store *store)
{
    return (struct ttt_counts){{store->node.count, store->tree.count, store->slot.count},
                               store->pooled.count,
                               store->garbage,
                               store->games,
                               store->spare_nodes,
                               store->journal->revision,
                               store->top_slot,
                               store->spare_node,
                               store->spare_tree,
                               store->spare_slot};
}

static void restore_counts(struct ttt_store *store, struct ttt_counts counts)
{
    store->node.count = counts.items[TTT_ARRAY_NODES];
    store->tree.count = counts.items[TTT_ARRAY_TREES];
    store->slot.count = counts.items[TTT_ARRAY_SLOTS];
    store->pooled.count = counts.pooled;
    store->garbage = counts.garbage;
    store->games = counts.games;
    store->spare_nodes = counts.spare_nodes;
    store->journal->revision = counts.revision;
    store->top_slot = counts.top_slot;
    store->spare_node = counts.spare_node;
    store->spare_tree = counts.spare_tree;
    store->spare_slot = counts.spare_slot;
}

size_t ttt_most_copied_bytes(const struct ttt_store *store)
{
    int items[] = {store->node.count, store->tree.count, store->slot.count};
    size_t bytes = 0;
    for (int array = 0; array < TTT_ARRAY_COUNT; array++)
        bytes += (size_t)items[array] * (sizeof(int32_t) + size_of_item(array));
    return bytes;
}

static int start_of_copies(const struct ttt_journal *journal, int step)
{
    return step > 0 ? journal->steps[step - 1].end : 0;
}

void ttt_note_change(struct ttt_store *store, enum ttt_array array, int32_t index)
{
    struct ttt_journal *journal = store->journal;
    if (!journal->is_open) {
        journal->copied.count = start_of_copies(journal, journal->done);
        journal->steps[journal->done] =
            (struct ttt_undo_step){journal->start, journal->copied.count, journal->place, 0};
        journal->step.count = ++journal->done;
        journal->is_open = true;
    }
    journal->revision = journal->last_revision = journal->last_revision % INT_MAX + 1;

    int32_t key = index * TTT_ARRAY_COUNT + (int32_t)array;
    if (index >= journal->start.items[array] || journal->is_copied[key / 8] >> key % 8 & 1)
        return;
    journal->is_copied[key / 8] |= 1U << key % 8;
    char *copy = journal->copies + journal->copied.count;
    memcpy(copy, &key, sizeof key);
    memcpy(copy + sizeof key, item_of_key(store, key), size_of_item(key));
    journal->copied.count += (int)(sizeof key + size_of_item(key));
    journal->steps[journal->done - 1].end = journal->copied.count;
}

/* Returns the bytes of the copy at `*at`, and steps past it. */
static char *take_copy(const struct ttt_journal *journal, int *at, int32_t *key)
{
    char *copy = journal->copies + *at;
    memcpy(key, copy, sizeof *key);
    *at += (int)(sizeof *key + size_of_item(*key));
    return copy + sizeof *key;
}

void ttt_close_step(struct ttt_store *store, int32_t place)
{
    struct ttt_journal *journal = store->journal;
    if (journal->is_open) {
        for (int at = start_of_copies(journal, journal->done - 1); at < journal->copied.count;) {
            int32_t key;
            take_copy(journal, &at, &key);
            journal->is_copied[key / 8] = 0;
        }
    }
    journal->is_open = false;
    journal->start = counts_of_store(store);
    journal->place = place;
    journal->pool_reserve = store->pooled.count - store->garbage;
    store->open_node = 0;
}

void ttt_exchange_step(struct ttt_store *store, int step)
{
    struct ttt_journal *journal = store->journal;
    for (int at = start_of_copies(journal, step); at < journal->steps[step].end;) {
        int32_t key;
        char *copy = take_copy(journal, &at, &key), *item = item_of_key(store, key);
        for (size_t i = 0, size = size_of_item(key); i < size; i++) {
            char byte = item[i];
            item[i] = copy[i];
            copy[i] = byte;
        }
        if (key % TTT_ARRAY_COUNT == TTT_ARRAY_NODES)
            store->nodes[key / TTT_ARRAY_COUNT].is_on_path = false;
    }
    struct ttt_counts counts = counts_of_store(store);
    restore_counts(store, journal->steps[step].counts);
    journal->steps[step].counts = counts;
}
