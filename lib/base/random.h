/* Random numbers that are the same on every platform: SplitMix64. */
#ifndef TTT_BASE_RANDOM_H
#define TTT_BASE_RANDOM_H

#include <stdint.h>

struct ttt_random {
    uint64_t state; /* any value is a good seed */
};

/* A one-to-one scramble, which also serves as a hash. */
static inline uint64_t ttt_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t ttt_random_next(struct ttt_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return ttt_scramble(random->state);
}

/* 0 to bound - 1. */
static inline int ttt_random_below(struct ttt_random *random, int bound)
{
    return (int)(((ttt_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

#endif
