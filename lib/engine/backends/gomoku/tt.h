/* What searches have found out, by position. An entry is one word, so threads share it unlocked. */
#ifndef TTT_ENGINE_GOMOKU_TT_H
#define TTT_ENGINE_GOMOKU_TT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../../../base/shared.h"

enum ttt_bound {
    TTT_BOUND_NONE,
    TTT_BOUND_UPPER,
    TTT_BOUND_LOWER,
    TTT_BOUND_EXACT
};

struct ttt_gomoku_tt_data {
    enum ttt_bound bound; /* none if the table has nothing */
    int value, depth, point;
};

enum {
    TTT_BUCKET_ENTRIES = 4,
    TTT_TT_DEPTH_MAX = 511
};

struct ttt_bucket {
    ttt_shared_word entries[TTT_BUCKET_ENTRIES];
};

struct ttt_gomoku_tt {
    struct ttt_bucket *buckets; /* zero when new */
    uint32_t capacity;
    uint32_t used; /* a short search keeps to the first few, which spares it page faults */
    unsigned age;
};

/* Makes ready for a search of about `nodes` nodes. */
void ttt_gomoku_tt_begin(struct ttt_gomoku_tt *tt, int64_t nodes);

/* The same for a search that is under way. */
void ttt_gomoku_tt_grow(struct ttt_gomoku_tt *tt, int64_t nodes);

struct ttt_gomoku_tt_data ttt_gomoku_tt_probe(const struct ttt_gomoku_tt *tt, uint64_t key);
void ttt_gomoku_tt_store(const struct ttt_gomoku_tt *tt, uint64_t key,
                         struct ttt_gomoku_tt_data data);

static inline struct ttt_bucket *ttt_gomoku_tt_bucket(const struct ttt_gomoku_tt *tt, uint64_t key)
{
    return tt->buckets + ((key >> 32) * tt->used >> 32);
}

#endif
