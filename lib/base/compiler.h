/* Hints for the compiler. None of them changes a result. */
#ifndef TTT_BASE_COMPILER_H
#define TTT_BASE_COMPILER_H

/* Whether it was asked for small code, as by -Os. Two bulky fast paths then give way. */
#ifdef __OPTIMIZE_SIZE__
#define TTT_PREFERS_SIZE 1
#else
#define TTT_PREFERS_SIZE 0
#endif

/* Inlined whatever its size. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TTT_INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define TTT_INLINE static __forceinline
#else
#define TTT_INLINE static inline
#endif

#ifdef __GNUC__
#define TTT_NOINLINE __attribute__((noinline))
#define TTT_UNROLLED _Pragma("GCC unroll 32") /* before a short loop of fixed length */
#else
#define TTT_NOINLINE
#define TTT_UNROLLED
#endif

/* The words at `address` will be read soon. */
static inline void ttt_prefetch(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

#endif
