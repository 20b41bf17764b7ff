/*
 * The transposition table. An entry is one word: 44 bits of the key, whose other 20 go into the
 * choice of a bucket, then both bounds on the score, the work that they took, and an age.
 */
#ifndef TTT_ENGINE_CONNECT4_TABLE_H
#define TTT_ENGINE_CONNECT4_TABLE_H

#include "position.h"

enum {
    C4_WAYS = 4,
    C4_SCORE_MAX = 63,
    C4_LOWER_SHIFT = 13,
    C4_UPPER_SHIFT = 6,
    C4_CHECK_SHIFT = 20,
    C4_WORK_MAX = 15,
    C4_AGE_SHIFT = 4,
    C4_AGES = 4,
    C4_MIRRORED_STONES = 12,
};

struct c4_bucket {
    uint64_t entries[C4_WAYS];
};

struct c4_table {
    struct c4_bucket *buckets;
    uint32_t count;
    unsigned age;
};

struct c4_bounds {
    int lower, upper;
};

TTT_INLINE uint64_t c4_mix(uint64_t key, uint64_t word)
{
    key = (key ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    key = (key ^ key >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return key ^ key >> 32;
}

/* Keys differ from shape to shape, so the table need never be cleared. */
TTT_INLINE uint64_t c4_hash(const struct c4_shape *shape, c4_bits empty, c4_bits own, c4_bits other)
{
    uint64_t key = c4_mix(0, (uint64_t)shape->width << 8 | (uint64_t)shape->height);
    key = c4_mix(c4_mix(c4_mix(key, empty.low), own.low), other.low);
    return shape->wide ? c4_mix(c4_mix(c4_mix(key, empty.high), own.high), other.high) : key;
}

/* Mirror images share a key, but only early on: later they hardly ever meet in one search. */
TTT_INLINE uint64_t c4_key(const struct c4_shape *shape, const struct c4_position *position)
{
    c4_bits own = c4_or(position->own.stones, position->own.threats);
    c4_bits other = c4_or(position->other.stones, position->other.threats);
    uint64_t key = c4_hash(shape, position->empty, own, other);
    if (shape->width * shape->height - position->left > C4_MIRRORED_STONES)
        return key;
    return key + c4_hash(shape, c4_mirrored(shape, position->empty), c4_mirrored(shape, own),
                         c4_mirrored(shape, other));
}

TTT_INLINE struct c4_bucket *c4_bucket_of(const struct c4_table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->count >> 32];
}

TTT_INLINE bool c4_matches(uint64_t entry, uint64_t key)
{
    return (entry ^ key << C4_CHECK_SHIFT) >> C4_CHECK_SHIFT == 0;
}

/* Each bound is kept as its distance from the end of the scale, so a zero word says nothing. */
TTT_INLINE struct c4_bounds c4_bounds_of(uint64_t entry)
{
    return (struct c4_bounds){(int)(entry >> C4_LOWER_SHIFT & 127) - C4_SCORE_MAX,
                              C4_SCORE_MAX - (int)(entry >> C4_UPPER_SHIFT & 127)};
}

TTT_INLINE struct c4_bounds c4_probe(const struct c4_table *table, uint64_t key)
{
    const uint64_t *entries = c4_bucket_of(table, key)->entries;
    uint64_t found = 0;
    TTT_UNROLLED
    for (int way = 0; way < C4_WAYS; way++)
        found = c4_matches(entries[way], key) ? entries[way] : found;
    return c4_bounds_of(found);
}

/* What it would cost to lose an entry: its work, and more if this search made it. */
TTT_INLINE unsigned c4_worth(const struct c4_table *table, uint64_t entry)
{
    bool fresh = entry && (entry >> C4_AGE_SHIFT) % C4_AGES == table->age;
    return (unsigned)(entry & C4_WORK_MAX) + (fresh ? 3 : 0);
}

/* Adds to what is known of `key`. It took `nodes` nodes to find. */
TTT_INLINE void c4_store(struct c4_table *table, uint64_t key, struct c4_bounds bounds,
                         int64_t nodes)
{
    unsigned work = 1;
    for (; nodes > 1 && work < C4_WORK_MAX; nodes /= 3)
        work++;
    uint64_t *entries = c4_bucket_of(table, key)->entries, *victim = entries;
    for (uint64_t *entry = entries; entry < entries + C4_WAYS; entry++) {
        if (c4_matches(*entry, key)) {
            struct c4_bounds known = c4_bounds_of(*entry);
            bounds.lower = known.lower > bounds.lower ? known.lower : bounds.lower;
            bounds.upper = known.upper < bounds.upper ? known.upper : bounds.upper;
            unsigned earlier = (unsigned)(*entry & C4_WORK_MAX);
            work = earlier > work ? earlier : work;
            victim = entry;
            break;
        }
        victim = c4_worth(table, *entry) < c4_worth(table, *victim) ? entry : victim;
    }
    *victim = key << C4_CHECK_SHIFT | (uint64_t)(bounds.lower + C4_SCORE_MAX) << C4_LOWER_SHIFT |
              (uint64_t)(C4_SCORE_MAX - bounds.upper) << C4_UPPER_SHIFT |
              table->age << C4_AGE_SHIFT | work;
}

#endif
