/* What searches have found out, by position. An entry is one word, so threads share it unlocked. */
#ifndef TTT_ENGINE_FIVE_HASH_H
#define TTT_ENGINE_FIVE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared.h"

enum ttt_bound {
    TTT_BOUND_NONE,
    TTT_BOUND_UPPER,
    TTT_BOUND_LOWER,
    TTT_BOUND_EXACT
};

struct ttt_finding {
    enum ttt_bound bound; /* none if the table has nothing */
    int value, depth, point;
};

enum {
    TTT_BUCKET_ENTRIES = 4,
    TTT_FINDING_DEPTH_MAX = 511
};

struct ttt_bucket {
    ttt_shared_word entries[TTT_BUCKET_ENTRIES];
};

struct ttt_five_hash {
    struct ttt_bucket *buckets; /* zero when new */
    uint32_t capacity;
    uint32_t used; /* a short search keeps to the first few, which spares it page faults */
    unsigned age;
};

/* Makes ready for a search of about `nodes` nodes. */
void ttt_five_hash_begin(struct ttt_five_hash *hash, int64_t nodes);

struct ttt_finding ttt_five_hash_read(const struct ttt_five_hash *hash, uint64_t key);
void ttt_five_hash_write(const struct ttt_five_hash *hash, uint64_t key,
                         struct ttt_finding finding);

static inline struct ttt_bucket *ttt_five_hash_bucket(const struct ttt_five_hash *hash,
                                                      uint64_t key)
{
    return hash->buckets + ((key >> 32) * hash->used >> 32);
}

static inline void ttt_five_hash_prefetch(const struct ttt_five_hash *hash, uint64_t key)
{
#ifdef __GNUC__
    __builtin_prefetch(ttt_five_hash_bucket(hash, key));
#else
    (void)hash, (void)key;
#endif
}

#endif
