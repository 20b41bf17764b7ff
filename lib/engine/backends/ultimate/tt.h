/*
 * The transposition table, for the player's estimates and the prover's facts. It grows by a bucket
 * at a time (linear hashing), so a short search touches little memory and none has to wait.
 */
#ifndef TTT_ENGINE_ULTIMATE_TT_H
#define TTT_ENGINE_ULTIMATE_TT_H

#include <stddef.h>

#include "position.h"

enum {
    UTTT_BUCKET_ENTRIES = 4,
    UTTT_DEPTH_MAX = 1023,

    /* The bits of an entry's `bound`. */
    UTTT_AT_LEAST = 1,
    UTTT_AT_MOST = 2,
};

struct uttt_entry {
    uint64_t key;
    signed int value : 16;
    unsigned int depth : 10, bound : 2, age : 4;
    uint8_t move;
    uint8_t no_win[2]; /* it is proven that each side cannot force a win in so many plies */
    int8_t win;        /* and that side 0 can in so many, or side 1 if it is negative */
};

struct uttt_bucket {
    struct uttt_entry entries[UTTT_BUCKET_ENTRIES];
};

struct uttt_tt {
    struct uttt_bucket *buckets;
    uint32_t capacity, used;
    uint32_t mask; /* one less than the least power of two that reaches `used` */
    unsigned age;  /* counts the searches */
};

/* The memory must be zero, and 16 kB at least. */
void ttt_uttt_tt_open(struct uttt_tt *tt, struct uttt_bucket *buckets, int64_t bytes);

/* The entry for `key`: a blank one, if there was none. Older pointers to entries are then void. */
struct uttt_entry *ttt_uttt_tt_claim(struct uttt_tt *tt, uint64_t key);

static inline struct uttt_bucket *uttt_tt_bucket(const struct uttt_tt *tt, uint64_t key)
{
    uint32_t index = (uint32_t)key & tt->mask;
    return &tt->buckets[index < tt->used ? index : index & tt->mask >> 1];
}

/* A copy of the entry for `key`, or a blank one. */
static inline struct uttt_entry uttt_tt_probe(const struct uttt_tt *tt, uint64_t key)
{
    const struct uttt_entry *entries = uttt_tt_bucket(tt, key)->entries;
    for (int i = 0; i < UTTT_BUCKET_ENTRIES; i++)
        if (entries[i].key == key)
            return entries[i];
    return (struct uttt_entry){.move = UTTT_NO_MOVE};
}

#endif
