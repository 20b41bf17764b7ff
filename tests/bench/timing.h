/* Processor time for the benchmarks of the game, and a verdict on each target. */
#ifndef TESTS_BENCH_TIMING_H
#define TESTS_BENCH_TIMING_H

#include <float.h>
#include <stdio.h>
#include <time.h>

static volatile int sink; /* keeps results from being optimised away */

/* Nanoseconds for one piece of work, or `best` if that is less. */
static inline double time_round(int (*work)(void), int repeats, double best)
{
    int sum = 0;
    clock_t start = clock();
    for (int i = 0; i < repeats; i++)
        sum += work();
    double nanoseconds = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / repeats;
    sink = sum;
    return nanoseconds < best ? nanoseconds : best;
}

static inline double time_best(int (*work)(void), int repeats, int rounds)
{
    double best = DBL_MAX;
    while (rounds-- > 0)
        best = time_round(work, repeats, best);
    return best;
}

/* Ends a row of a table. */
static inline void judge(double figure, double target, const char *unit)
{
    printf("  target %g %s: %s\n", target, unit, figure <= target ? "met" : "MISSED");
}

#endif
