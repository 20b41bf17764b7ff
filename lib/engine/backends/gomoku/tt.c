#include "tt.h"

/* An entry's fields, from the lowest bit: what is left at the top checks the key. */
enum {
    ENTRY_VALUE = 0,
    ENTRY_POINT = 16,
    ENTRY_DEPTH = 27,
    ENTRY_BOUND = 36,
    ENTRY_AGE = 38,
    ENTRY_CHECK = 41,
    ENTRY_AGES = 1 << (ENTRY_CHECK - ENTRY_AGE),
    ENTRY_VALUE_BIAS = 1 << 15,
    DEPTH_PER_AGE = 32, /* what an entry loses in worth with each search that it survives */
    BUCKETS_AT_LEAST = 1024
};

static inline int entry_field(uint64_t entry, int from, int to)
{
    return (int)(entry >> from & ((1U << (to - from)) - 1));
}

static inline bool entry_is_for(uint64_t entry, uint64_t key)
{
    return (entry ^ key << ENTRY_CHECK) >> ENTRY_CHECK == 0;
}

void ttt_gomoku_tt_grow(struct ttt_gomoku_tt *tt, int64_t nodes)
{
    /* After growing, the entries lie in the wrong buckets, so it is done seldom. */
    int64_t used = tt->used ? tt->used : BUCKETS_AT_LEAST;
    while (used < nodes / 2 && used < tt->capacity)
        used *= 4;
    tt->used = used < tt->capacity ? (uint32_t)used : tt->capacity;
}

void ttt_gomoku_tt_begin(struct ttt_gomoku_tt *tt, int64_t nodes)
{
    ttt_gomoku_tt_grow(tt, nodes);
    tt->age = (tt->age + 1) % ENTRY_AGES;
}

struct ttt_gomoku_tt_data ttt_gomoku_tt_probe(const struct ttt_gomoku_tt *tt, uint64_t key)
{
    struct ttt_bucket *bucket = ttt_gomoku_tt_bucket(tt, key);
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        uint64_t entry = ttt_shared_read(&bucket->entries[i]);
        if (entry_is_for(entry, key))
            return (struct ttt_gomoku_tt_data){
                .bound = (enum ttt_bound)entry_field(entry, ENTRY_BOUND, ENTRY_AGE),
                .value = entry_field(entry, ENTRY_VALUE, ENTRY_POINT) - ENTRY_VALUE_BIAS,
                .depth = entry_field(entry, ENTRY_DEPTH, ENTRY_BOUND),
                .point = entry_field(entry, ENTRY_POINT, ENTRY_DEPTH),
            };
    }
    return (struct ttt_gomoku_tt_data){.bound = TTT_BOUND_NONE};
}

static inline int entry_worth(const struct ttt_gomoku_tt *tt, uint64_t entry)
{
    unsigned age = (tt->age - (unsigned)entry_field(entry, ENTRY_AGE, ENTRY_CHECK)) % ENTRY_AGES;
    int worth = entry_field(entry, ENTRY_DEPTH, ENTRY_BOUND) - (int)age * DEPTH_PER_AGE;
    return entry ? worth : INT32_MIN;
}

void ttt_gomoku_tt_store(const struct ttt_gomoku_tt *tt, uint64_t key,
                         struct ttt_gomoku_tt_data data)
{
    struct ttt_bucket *bucket = ttt_gomoku_tt_bucket(tt, key);
    int chosen = 0, least = INT32_MAX;
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        uint64_t entry = ttt_shared_read(&bucket->entries[i]);
        int worth = entry_worth(tt, entry);
        if (entry_is_for(entry, key)) {
            if (worth > data.depth + DEPTH_PER_AGE / 2 && data.bound != TTT_BOUND_EXACT)
                return;
            if (!data.point)
                data.point = entry_field(entry, ENTRY_POINT, ENTRY_DEPTH);
            chosen = i;
            break;
        }
        chosen = worth < least ? i : chosen;
        least = worth < least ? worth : least;
    }
    ttt_shared_write(&bucket->entries[chosen],
                     key << ENTRY_CHECK | (uint64_t)tt->age << ENTRY_AGE |
                         (uint64_t)data.bound << ENTRY_BOUND | (uint64_t)data.depth << ENTRY_DEPTH |
                         (uint64_t)data.point << ENTRY_POINT |
                         (uint64_t)(data.value + ENTRY_VALUE_BIAS) << ENTRY_VALUE);
}
