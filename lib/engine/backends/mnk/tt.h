/*
 * The transposition table, which grows one bucket at a time (linear hashing). It never stops to
 * clear or rehash, and touches only as much memory as a search has filled, so a large allowance
 * costs a short search nothing.
 */
#ifndef TTT_ENGINE_MNK_TT_H
#define TTT_ENGINE_MNK_TT_H

#include <stdbool.h>
#include <stdint.h>

/* Each search salts its keys and gives the fields its own meaning. */
struct ttt_tt_entry {
    uint64_t key;
    int16_t low, high;
    int16_t cell;
    uint8_t depth;
    uint8_t effort; /* of a full bucket, the entry with the least goes; 0 in an unused one */
};

struct ttt_tt {
    char **segments;
    uint32_t segments_held, segment_limit;
    uint32_t buckets;
    uint32_t mask; /* the least power of two that covers the buckets, less one */
    uint32_t entries;
};

/* Prepares to hold up to `bytes`, of which it takes 64 KiB now. False when memory runs out. */
bool ttt_tt_open(struct ttt_tt *tt, int64_t bytes);

/* Frees everything. A table of zeros counts as closed. */
void ttt_tt_close(struct ttt_tt *tt);

/* Empties the table. From now on it grows to `bytes`, which is no more than it was opened with. */
void ttt_tt_reset(struct ttt_tt *tt, int64_t bytes);

/* Frees a little of what is held beyond that. False if there is nothing to free. */
bool ttt_tt_trim(struct ttt_tt *tt);

/* NULL if the key is absent. The entry is good until the next store. */
const struct ttt_tt_entry *ttt_tt_probe(const struct ttt_tt *tt, uint64_t key);

/* A hint that `key` will be looked up soon. */
void ttt_tt_prefetch(const struct ttt_tt *tt, uint64_t key);

/* `nodes` is what it would take to work the entry out again. */
void ttt_tt_store(struct ttt_tt *tt, struct ttt_tt_entry entry, int64_t nodes);

#endif
