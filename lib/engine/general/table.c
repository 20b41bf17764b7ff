#include "table.h"

#include <string.h>

#include "../../base/alloc.h"

enum {
    BUCKET_ENTRIES = 4,
    SEGMENT_BUCKETS = 1024,
    FIRST_BUCKETS = 64,
    MOST_SEGMENTS = 1 << 16,
    BUCKET_BYTES = 64, /* a cache line, and aligned as one */
    SEGMENT_BYTES = (SEGMENT_BUCKETS + 1) * BUCKET_BYTES,
    SEGMENT_COST = SEGMENT_BYTES + 32, /* with its pointer and header, on any platform */
};

_Static_assert(BUCKET_ENTRIES * sizeof(struct ttt_table_entry) == BUCKET_BYTES,
               "an entry has padding");

static uint32_t segments_within(int64_t bytes)
{
    return bytes / SEGMENT_COST < MOST_SEGMENTS ? (uint32_t)(bytes / SEGMENT_COST) : MOST_SEGMENTS;
}

static struct ttt_table_entry *bucket_at(const struct ttt_table *table, uint32_t index)
{
    char *segment = table->segments[index / SEGMENT_BUCKETS];
    segment += (0 - (uintptr_t)segment) % BUCKET_BYTES;
    return (void *)(segment + (size_t)(index % SEGMENT_BUCKETS) * BUCKET_BYTES);
}

static bool add_segment(struct ttt_table *table)
{
    char *segment = TTT_MALLOC(SEGMENT_BYTES);
    if (segment)
        table->segments[table->segments_held++] = segment;
    return segment != NULL;
}

bool ttt_table_open(struct ttt_table *table, int64_t bytes)
{
    *table = (struct ttt_table){.segments = TTT_MALLOC(segments_within(bytes) * sizeof(char *))};
    if (table->segments && add_segment(table))
        return true;
    ttt_table_close(table);
    return false;
}

void ttt_table_close(struct ttt_table *table)
{
    while (table->segments_held > 0)
        TTT_FREE(table->segments[--table->segments_held]);
    TTT_FREE(table->segments);
    table->segments = NULL;
}

void ttt_table_reset(struct ttt_table *table, int64_t bytes)
{
    table->segment_limit = segments_within(bytes);
    table->buckets = FIRST_BUCKETS;
    table->mask = FIRST_BUCKETS - 1;
    table->entries = 0;
    memset(bucket_at(table, 0), 0, (size_t)FIRST_BUCKETS * BUCKET_BYTES);
}

bool ttt_table_trim(struct ttt_table *table)
{
    if (table->segments_held <= table->segment_limit)
        return false;
    TTT_FREE(table->segments[--table->segments_held]);
    return true;
}

static struct ttt_table_entry *bucket_for(const struct ttt_table *table, uint64_t key)
{
    uint32_t index = (uint32_t)key & table->mask;
    return bucket_at(table, index < table->buckets ? index : index & (table->mask >> 1));
}

/* Adds a bucket, which takes its keys from the one that has stood in for it. */
static void split_bucket(struct ttt_table *table)
{
    uint32_t added = table->buckets;
    if (added == table->segments_held * SEGMENT_BUCKETS && !add_segment(table)) {
        table->segment_limit = table->segments_held;
        return;
    }
    table->buckets++;
    if (added > table->mask)
        table->mask = 2 * table->mask + 1;

    struct ttt_table_entry *from = bucket_at(table, added & (table->mask >> 1));
    struct ttt_table_entry *to = bucket_at(table, added);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        to[i] = (struct ttt_table_entry){0};
        if ((from[i].key & table->mask) == added) {
            to[i] = from[i];
            from[i] = (struct ttt_table_entry){0};
        }
    }
}

const struct ttt_table_entry *ttt_table_find(const struct ttt_table *table, uint64_t key)
{
    const struct ttt_table_entry *bucket = bucket_for(table, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++)
        if (bucket[i].key == key && bucket[i].effort > 0)
            return &bucket[i];
    return NULL;
}

void ttt_table_prefetch(const struct ttt_table *table, uint64_t key)
{
#ifdef __GNUC__
    __builtin_prefetch(bucket_for(table, key));
#else
    (void)table, (void)key;
#endif
}

void ttt_table_store(struct ttt_table *table, struct ttt_table_entry entry, int64_t nodes)
{
    /* One entry to a bucket, on average, leaves few buckets full. */
    if (table->entries > table->buckets && table->buckets < table->segment_limit * SEGMENT_BUCKETS)
        split_bucket(table);

    for (entry.effort = 1; nodes > 1; nodes /= 2)
        entry.effort++;
    struct ttt_table_entry *bucket = bucket_for(table, entry.key);
    struct ttt_table_entry *slot = bucket;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        if (bucket[i].key == entry.key) {
            slot = &bucket[i];
            entry.effort = slot->effort > entry.effort ? slot->effort : entry.effort;
            break;
        }
        if (bucket[i].effort < slot->effort)
            slot = &bucket[i];
    }
    table->entries += slot->effort == 0;
    *slot = entry;
}
