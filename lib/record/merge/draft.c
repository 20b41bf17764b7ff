#include "draft.h"

#include "../../base/alloc.h"
#include "../tree/escape.h"
#include "../tree/new_value.h"

void ttt_draft_free(struct ttt_draft *draft)
{
    ttt_store_free(&draft->store);
    TTT_FREE(draft->names);
    TTT_FREE(draft->spellings);
    TTT_FREE(draft->text);
    TTT_FREE(draft->values);
    TTT_FREE(draft->origins);
}

int ttt_draft_checked(struct ttt_draft *draft, int result)
{
    if (result < 0 && !draft->error)
        draft->error = result;
    return result < 0 ? 0 : result;
}

void *ttt_draft_room(struct ttt_draft *draft, void *items, size_t item_size,
                     struct ttt_extent *extent, int more)
{
    void *grown = draft->error ? NULL : ttt_with_room(items, item_size, extent, more);
    ttt_draft_checked(draft, grown ? TTT_OK : TTT_E_MEMORY);
    return grown ? grown : items;
}

static char *with_more_bytes(struct ttt_draft *draft, char *bytes, struct ttt_extent *extent,
                             const void *more, size_t length)
{
    bytes = ttt_draft_room(draft, bytes, 1, extent, (int)length + 1);
    if (!draft->error) {
        memcpy(bytes + extent->count, more, length);
        extent->count += (int)length;
    }
    return bytes;
}

/* ---- Names ---- */

void ttt_spell_bytes(struct ttt_draft *draft, const void *bytes, size_t length)
{
    draft->spellings = with_more_bytes(draft, draft->spellings, &draft->spelt, bytes, length);
}

void ttt_begin_name(struct ttt_draft *draft, enum ttt_name_kind kind, int32_t node)
{
    int32_t head = node << 3 | (int32_t)kind;
    draft->spelt.count = draft->name_start;
    ttt_spell_bytes(draft, &head, sizeof head);
}

void ttt_spell_value(struct ttt_draft *draft, const char *key, struct ttt_cursor value)
{
    uint32_t length = (uint32_t)ttt_length_of(value);
    ttt_spell_bytes(draft, key, strlen(key) + 1);
    ttt_spell_bytes(draft, &length, sizeof length);
    ttt_spell_bytes(draft, value.at, length);
}

static struct ttt_draft_name spelt_name(const struct ttt_draft *draft, int32_t value)
{
    uint64_t hash = 0;
    for (int at = draft->name_start; at < draft->spelt.count; at++) {
        hash = (hash + (unsigned char)draft->spellings[at] + 1) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (struct ttt_draft_name){(uint32_t)hash, draft->name_start,
                                   draft->spelt.count - draft->name_start, value};
}

/* The entry that has this name, or else the free one that would. */
static struct ttt_draft_name *entry_for_name(const struct ttt_draft *draft,
                                             struct ttt_draft_name name)
{
    for (uint32_t at = name.hash;; at++) {
        struct ttt_draft_name *entry = &draft->names[at & (uint32_t)(draft->name.capacity - 1)];
        if (entry->length == 0 || (entry->hash == name.hash && entry->length == name.length &&
                                   memcmp(draft->spellings + entry->start,
                                          draft->spellings + name.start, (size_t)name.length) == 0))
            return entry;
    }
}

int32_t ttt_find_name(const struct ttt_draft *draft)
{
    return draft->error || !draft->names ? 0 : entry_for_name(draft, spelt_name(draft, 0))->value;
}

static void grow_names(struct ttt_draft *draft)
{
    struct ttt_draft_name *old = draft->names;
    int old_capacity = draft->name.capacity, capacity = old ? 2 * old_capacity : 64;
    struct ttt_draft_name *names =
        capacity < 1 << 30 ? TTT_CALLOC((size_t)capacity, sizeof *old) : NULL;
    if (!names) {
        ttt_draft_checked(draft, TTT_E_MEMORY);
        return;
    }
    draft->names = names;
    draft->name.capacity = capacity;
    for (int i = 0; old && i < old_capacity; i++)
        if (old[i].length > 0)
            *entry_for_name(draft, old[i]) = old[i];
    TTT_FREE(old);
}

int32_t ttt_claim_name(struct ttt_draft *draft, int32_t value)
{
    if (!draft->error && draft->name.count >= draft->name.capacity / 4 * 3)
        grow_names(draft);
    if (draft->error)
        return value;
    struct ttt_draft_name name = spelt_name(draft, value), *entry = entry_for_name(draft, name);
    if (entry->length == 0) {
        *entry = name;
        draft->name.count++;
        draft->name_start = draft->spelt.count;
    }
    return entry->value;
}

/* ---- Heapsort ---- */

static void exchange_items(char *one, char *other, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        char byte = one[i];
        one[i] = other[i];
        other[i] = byte;
    }
}

static void sift_down(char *items, size_t at, size_t count, size_t size,
                      int (*compare)(const void *, const void *))
{
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && compare(items + child * size, items + (child + 1) * size) < 0;
        if (compare(items + at * size, items + child * size) >= 0)
            return;
        exchange_items(items + at * size, items + child * size, size);
    }
}

void ttt_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *))
{
    char *bytes = items;
    size_t sorted = 1, all = (size_t)count;
    while (sorted < all && compare(bytes + (sorted - 1) * size, bytes + sorted * size) <= 0)
        sorted++;
    if (sorted >= all)
        return;
    for (size_t at = all / 2; at-- > 0;)
        sift_down(bytes, at, all, size, compare);
    while (--all > 0) {
        exchange_items(bytes, bytes + all * size, size);
        sift_down(bytes, 0, all, size, compare);
    }
}

/* ---- Values ---- */

void ttt_add_text(struct ttt_draft *draft, struct ttt_cursor more)
{
    draft->text = with_more_bytes(draft, draft->text, &draft->texted, more.at, ttt_length_of(more));
}

struct ttt_cursor ttt_drafted_text(const struct ttt_draft *draft)
{
    return ttt_cursor_begin(draft->text ? draft->text : "", (size_t)draft->texted.count);
}

void ttt_add_loose_value(struct ttt_draft *draft, struct ttt_loose_value value)
{
    draft->values = ttt_draft_room(draft, draft->values, sizeof value, &draft->value, 1);
    value.order = draft->value.count;
    if (!draft->error)
        draft->values[draft->value.count++] = value;
}

void ttt_draft_value(struct ttt_draft *draft, int32_t node, const char *key, bool is_further,
                     struct ttt_cursor value)
{
    struct ttt_report remarks = {0}; /* reading has made them already */
    if (!draft->error)
        draft->error = ttt_put_value(&draft->store, node, key, is_further, value, draft->report);
    if (!draft->error)
        ttt_note_value(&draft->store, node, key, value, &remarks);
}
