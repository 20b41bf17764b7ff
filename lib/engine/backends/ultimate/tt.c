#include "tt.h"

enum {
    UTTT_FIRST_BUCKETS = 256,
    UTTT_AGES = 16,
    UTTT_DEPTH_PER_AGE = 24, /* what an entry loses in worth with each search that it survives */
};

_Static_assert(sizeof(struct uttt_bucket) == 64, "moves would differ between platforms");

void ttt_uttt_tt_open(struct uttt_tt *tt, struct uttt_bucket *buckets, int64_t bytes)
{
    *tt = (struct uttt_tt){
        .buckets = buckets,
        .capacity = (uint32_t)(bytes / (int64_t)sizeof *buckets),
        .used = UTTT_FIRST_BUCKETS,
        .mask = UTTT_FIRST_BUCKETS - 1,
    };
}

/* The new bucket takes its entries from the one that has stood in for it. */
static void uttt_tt_add_bucket(struct uttt_tt *tt)
{
    if (tt->used > tt->mask)
        tt->mask = 2 * tt->mask + 1;
    uint32_t added = tt->used++;
    struct uttt_entry *from = tt->buckets[added & tt->mask >> 1].entries;
    for (int i = 0; i < UTTT_BUCKET_ENTRIES; i++) {
        if ((from[i].key & tt->mask) == added) {
            tt->buckets[added].entries[i] = from[i];
            from[i] = (struct uttt_entry){0};
        }
    }
}

static int uttt_entry_worth(const struct uttt_tt *tt, const struct uttt_entry *entry)
{
    int searches = (int)((tt->age - entry->age) % UTTT_AGES);
    return entry->key ? entry->depth - searches * UTTT_DEPTH_PER_AGE : INT32_MIN;
}

struct uttt_entry *ttt_uttt_tt_claim(struct uttt_tt *tt, uint64_t key)
{
    if (tt->used < tt->capacity && key >> 63)
        uttt_tt_add_bucket(tt);
    struct uttt_entry *entries = uttt_tt_bucket(tt, key)->entries, *chosen = entries;
    for (int i = 1; i < UTTT_BUCKET_ENTRIES && chosen->key != key; i++)
        if (entries[i].key == key ||
            uttt_entry_worth(tt, &entries[i]) < uttt_entry_worth(tt, chosen))
            chosen = &entries[i];
    if (chosen->key != key)
        *chosen = (struct uttt_entry){.key = key, .move = UTTT_NO_MOVE};
    chosen->age = tt->age % UTTT_AGES;
    return chosen;
}
