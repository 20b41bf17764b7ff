/* Words as sets of bits. */
#ifndef TTT_BASE_BITS_H
#define TTT_BASE_BITS_H

#include <stdint.h>

#include "compiler.h"

/* How many bits are set. Compilers know this sum, and use the instruction where there is one. */
static inline int ttt_bit_count(uint64_t bits)
{
    bits -= (bits >> 1) & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + ((bits >> 2) & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)((bits * UINT64_C(0x0101010101010101)) >> 56);
}

/* The index of the lowest set bit, of which there must be one. */
static inline int ttt_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return ttt_bit_count(~bits & (bits - 1));
#endif
}

/* The index of the highest set bit, of which there must be one. */
static inline int ttt_highest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return ttt_bit_count(bits) - 1;
#endif
}

/* The `count` lowest bits, for 1 to 64. */
static inline uint64_t ttt_low_bits(int count)
{
    return UINT64_MAX >> (64 - count);
}

#endif
