/* The clock that times a search. */
#include "platform.h"

#include "system.h"

#include <time.h>

#define MICROSECONDS_PER_SECOND INT64_C(1000000)

/* Whole seconds first, so that a fast counter on a long-running machine cannot overflow. */
static int64_t ticks_to_us(int64_t ticks, int64_t per_second)
{
    return ticks / per_second * MICROSECONDS_PER_SECOND +
           ticks % per_second * MICROSECONDS_PER_SECOND / per_second;
}

#if defined(_WIN32) && !defined(TTT_REPLACEMENTS)

#include <windows.h>

int64_t ttt_clock_us(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks_to_us(ticks.QuadPart, per_second.QuadPart);
}

#elif (defined(HAVE_CLOCK_GETTIME) && !defined(TTT_REPLACEMENTS)) || defined(TIME_UTC)

int64_t ttt_clock_us(void)
{
    struct timespec now = {0};
#if defined(HAVE_CLOCK_GETTIME) && !defined(TTT_REPLACEMENTS)
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
#else
    /* The time of day: setting it lengthens or shortens the search that is running. */
    (void)timespec_get(&now, TIME_UTC);
#endif
    return now.tv_sec * MICROSECONDS_PER_SECOND + ticks_to_us(now.tv_nsec, 1000000000);
}

#else

/* Processor time is all that C libraries older than C11 have. */
int64_t ttt_clock_us(void)
{
    return ticks_to_us((int64_t)clock(), (int64_t)CLOCKS_PER_SEC);
}

#endif
