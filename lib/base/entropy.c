/* Default seeds. They vary the play and keep no secrets. */
#include "platform.h"

#include "random.h"
#include "system.h"

#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

#if defined(_WIN32) && !defined(TTT_REPLACEMENTS)

static bool system_entropy(uint32_t bits[2])
{
    return rand_s(&bits[0]) == 0 && rand_s(&bits[1]) == 0;
}

#elif defined(HAVE_GETENTROPY) && !defined(TTT_REPLACEMENTS)

#include <unistd.h>
#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif

static bool system_entropy(uint32_t bits[2])
{
    return getentropy(bits, 2 * sizeof *bits) == 0;
}

#else

static bool system_entropy(const uint32_t bits[2])
{
    (void)bits;
    return false;
}

#endif

uint64_t ttt_entropy(const void *owner)
{
    uint32_t bits[2] = {0};
    if (system_entropy(bits))
        return (uint64_t)bits[0] << 32 | bits[1];

    /* The time tells runs apart, and so does the stack's address where the system varies it. */
    uint64_t pool = ttt_scramble((uint64_t)time(NULL));
    pool = ttt_scramble(pool ^ (uint64_t)ttt_clock_us());
    pool = ttt_scramble(pool ^ (uintptr_t)bits);
    return ttt_scramble(pool ^ (uintptr_t)owner);
}
