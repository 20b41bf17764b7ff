/* A word that threads read and write with no lock and in no order. Without threads it is plain. */
#ifndef TTT_BASE_SHARED_H
#define TTT_BASE_SHARED_H

#include <stdint.h>

#if defined(TTT_THREADS) && defined(_MSC_VER) && !defined(__clang__)

/* MSVC keeps <stdatomic.h> behind an experimental flag. These are its relaxed load and store. */
#include <intrin.h>

typedef volatile int64_t ttt_shared_word;

static inline uint64_t ttt_shared_read(const ttt_shared_word *word)
{
    return (uint64_t)__iso_volatile_load64(word);
}

static inline void ttt_shared_write(ttt_shared_word *word, uint64_t value)
{
    __iso_volatile_store64(word, (int64_t)value);
}

#elif defined(TTT_THREADS)

#include <stdatomic.h>

typedef _Atomic uint64_t ttt_shared_word;

static inline uint64_t ttt_shared_read(ttt_shared_word *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static inline void ttt_shared_write(ttt_shared_word *word, uint64_t value)
{
    atomic_store_explicit(word, value, memory_order_relaxed);
}

#else

typedef uint64_t ttt_shared_word;

static inline uint64_t ttt_shared_read(const ttt_shared_word *word)
{
    return *word;
}

static inline void ttt_shared_write(ttt_shared_word *word, uint64_t value)
{
    *word = value;
}

#endif

#endif
