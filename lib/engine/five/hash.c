#include "hash.h"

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

void ttt_five_hash_begin(struct ttt_five_hash *hash, int64_t nodes)
{
    /* Growing strands the entries, so it goes in few, large steps. */
    int64_t used = hash->used ? hash->used : BUCKETS_AT_LEAST;
    while (used < nodes / 2 && used < hash->capacity)
        used *= 4;
    hash->used = used < hash->capacity ? (uint32_t)used : hash->capacity;
    hash->age = (hash->age + 1) % ENTRY_AGES;
}

struct ttt_finding ttt_five_hash_read(const struct ttt_five_hash *hash, uint64_t key)
{
    struct ttt_bucket *bucket = ttt_five_hash_bucket(hash, key);
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        uint64_t entry = ttt_shared_read(&bucket->entries[i]);
        if (entry_is_for(entry, key))
            return (struct ttt_finding){
                .bound = (enum ttt_bound)entry_field(entry, ENTRY_BOUND, ENTRY_AGE),
                .value = entry_field(entry, ENTRY_VALUE, ENTRY_POINT) - ENTRY_VALUE_BIAS,
                .depth = entry_field(entry, ENTRY_DEPTH, ENTRY_BOUND),
                .point = entry_field(entry, ENTRY_POINT, ENTRY_DEPTH),
            };
    }
    return (struct ttt_finding){.bound = TTT_BOUND_NONE};
}

static inline int entry_worth(const struct ttt_five_hash *hash, uint64_t entry)
{
    unsigned age = (hash->age - (unsigned)entry_field(entry, ENTRY_AGE, ENTRY_CHECK)) % ENTRY_AGES;
    int worth = entry_field(entry, ENTRY_DEPTH, ENTRY_BOUND) - (int)age * DEPTH_PER_AGE;
    return entry ? worth : INT32_MIN;
}

void ttt_five_hash_write(const struct ttt_five_hash *hash, uint64_t key, struct ttt_finding finding)
{
    struct ttt_bucket *bucket = ttt_five_hash_bucket(hash, key);
    int chosen = 0, least = INT32_MAX;
    for (int i = 0; i < TTT_BUCKET_ENTRIES; i++) {
        uint64_t entry = ttt_shared_read(&bucket->entries[i]);
        int worth = entry_worth(hash, entry);
        if (entry_is_for(entry, key)) {
            if (worth > finding.depth + DEPTH_PER_AGE / 2 && finding.bound != TTT_BOUND_EXACT)
                return;
            if (!finding.point)
                finding.point = entry_field(entry, ENTRY_POINT, ENTRY_DEPTH);
            chosen = i;
            break;
        }
        chosen = worth < least ? i : chosen;
        least = worth < least ? worth : least;
    }
    ttt_shared_write(&bucket->entries[chosen],
                     key << ENTRY_CHECK | (uint64_t)hash->age << ENTRY_AGE |
                         (uint64_t)finding.bound << ENTRY_BOUND |
                         (uint64_t)finding.depth << ENTRY_DEPTH |
                         (uint64_t)finding.point << ENTRY_POINT |
                         (uint64_t)(finding.value + ENTRY_VALUE_BIAS) << ENTRY_VALUE);
}
