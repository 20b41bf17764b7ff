#include "tt.h"

#include <string.h>

#include "../../../base/alloc.h"
#include "../../../base/bits.h"
#include "../../backend.h"

enum {
    BUCKET_ENTRIES = 4,
    SEGMENT_BUCKETS = 1024,
    FIRST_BUCKETS = 64,
    MOST_SEGMENTS = 1 << 16,
    BUCKET_BYTES = 64, /* a cache line, and aligned as one */
    SEGMENT_BYTES = (SEGMENT_BUCKETS + 1) * BUCKET_BYTES,
    SEGMENT_COST = SEGMENT_BYTES + 32, /* with its pointer and header, on any platform */
};

_Static_assert(SEGMENT_COST <= (int)TTT_WORKSPACE_LEAST_BYTES, "the least table has no segment");
_Static_assert(BUCKET_ENTRIES * sizeof(struct ttt_tt_entry) == BUCKET_BYTES,
               "an entry has padding");

static uint32_t segments_within(int64_t bytes)
{
    return bytes / SEGMENT_COST < MOST_SEGMENTS ? (uint32_t)(bytes / SEGMENT_COST) : MOST_SEGMENTS;
}

static struct ttt_tt_entry *bucket_at(const struct ttt_tt *tt, uint32_t index)
{
    char *segment = tt->segments[index / SEGMENT_BUCKETS];
    segment += (0 - (uintptr_t)segment) % BUCKET_BYTES;
    return (void *)(segment + (size_t)(index % SEGMENT_BUCKETS) * BUCKET_BYTES);
}

static bool add_segment(struct ttt_tt *tt)
{
    char *segment = TTT_MALLOC(SEGMENT_BYTES);
    if (segment)
        tt->segments[tt->segments_held++] = segment;
    return segment != NULL;
}

bool ttt_tt_open(struct ttt_tt *tt, int64_t bytes)
{
    *tt = (struct ttt_tt){.segments = TTT_MALLOC(segments_within(bytes) * sizeof(char *))};
    if (tt->segments && add_segment(tt))
        return true;
    ttt_tt_close(tt);
    return false;
}

void ttt_tt_close(struct ttt_tt *tt)
{
    while (tt->segments_held > 0)
        TTT_FREE(tt->segments[--tt->segments_held]);
    TTT_FREE(tt->segments);
    tt->segments = NULL;
}

void ttt_tt_reset(struct ttt_tt *tt, int64_t bytes)
{
    tt->segment_limit = segments_within(bytes);
    tt->buckets = FIRST_BUCKETS;
    tt->mask = FIRST_BUCKETS - 1;
    tt->entries = 0;
    memset(bucket_at(tt, 0), 0, (size_t)FIRST_BUCKETS * BUCKET_BYTES);
}

bool ttt_tt_trim(struct ttt_tt *tt)
{
    if (tt->segments_held <= tt->segment_limit)
        return false;
    TTT_FREE(tt->segments[--tt->segments_held]);
    return true;
}

static struct ttt_tt_entry *bucket_for(const struct ttt_tt *tt, uint64_t key)
{
    uint32_t index = (uint32_t)key & tt->mask;
    return bucket_at(tt, index < tt->buckets ? index : index & (tt->mask >> 1));
}

/* Adds a bucket, which takes its keys from the one that has stood in for it. */
static void split_bucket(struct ttt_tt *tt)
{
    uint32_t added = tt->buckets;
    if (added == tt->segments_held * SEGMENT_BUCKETS && !add_segment(tt)) {
        tt->segment_limit = tt->segments_held;
        return;
    }
    tt->buckets++;
    if (added > tt->mask)
        tt->mask = 2 * tt->mask + 1;

    struct ttt_tt_entry *from = bucket_at(tt, added & (tt->mask >> 1));
    struct ttt_tt_entry *to = bucket_at(tt, added);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        to[i] = (struct ttt_tt_entry){0};
        if ((from[i].key & tt->mask) == added) {
            to[i] = from[i];
            from[i] = (struct ttt_tt_entry){0};
        }
    }
}

const struct ttt_tt_entry *ttt_tt_probe(const struct ttt_tt *tt, uint64_t key)
{
    const struct ttt_tt_entry *bucket = bucket_for(tt, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++)
        if (bucket[i].key == key && bucket[i].effort > 0)
            return &bucket[i];
    return NULL;
}

void ttt_tt_prefetch(const struct ttt_tt *tt, uint64_t key)
{
    ttt_prefetch(bucket_for(tt, key));
}

void ttt_tt_store(struct ttt_tt *tt, struct ttt_tt_entry entry, int64_t nodes)
{
    /* One entry to a bucket, on average, leaves few buckets full. */
    if (tt->entries > tt->buckets && tt->buckets < tt->segment_limit * SEGMENT_BUCKETS)
        split_bucket(tt);

    for (entry.effort = 1; nodes > 1; nodes /= 2)
        entry.effort++;
    struct ttt_tt_entry *bucket = bucket_for(tt, entry.key);
    struct ttt_tt_entry *slot = bucket;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        if (bucket[i].key == entry.key) {
            slot = &bucket[i];
            entry.effort = slot->effort > entry.effort ? slot->effort : entry.effort;
            break;
        }
        if (bucket[i].effort < slot->effort)
            slot = &bucket[i];
    }
    tt->entries += slot->effort == 0;
    *slot = entry;
}
