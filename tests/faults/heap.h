/*
 * An allocator that counts, and fails on request. A test that uses it links with $(heap_sources)
 * and $(heap_ldflags), and allocates on one thread only.
 */
#ifndef TESTS_FAULTS_HEAP_H
#define TESTS_FAULTS_HEAP_H

#include <limits.h>
#include <stdint.h>

#define HEAP_ALL INT_MAX

struct heap_use {
    int requests, refusals;
    int64_t held, peak; /* bytes, above what was held at the start */
};

/*
 * Counts afresh. The next `allowed` requests succeed, the `refused` after them fail, and the rest
 * succeed. Check's assertions allocate even when they hold, so make none until heap_stop.
 */
void heap_watch(int allowed, int refused);

/* Refuses no more, and tells what has happened since heap_watch. */
struct heap_use heap_stop(void);

/* The bytes in use, watched or not. */
int64_t heap_held(void);

#endif
