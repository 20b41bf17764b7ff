#include "heap.h"

#include <malloc.h>
#include <stdbool.h>
#include <stddef.h>

static int to_allow, to_refuse;
static struct heap_use use;
static int64_t held;

void heap_watch(int allowed, int refused)
{
    to_allow = allowed;
    to_refuse = refused;
    use = (struct heap_use){0};
}

struct heap_use heap_stop(void)
{
    to_refuse = 0;
    return use;
}

int64_t heap_held(void)
{
    return held;
}

static bool grant(void)
{
    bool refuse = use.requests++ >= to_allow && use.refusals < to_refuse;
    use.refusals += refuse;
    return !refuse;
}

static int64_t size_of(void *block)
{
    return (int64_t)malloc_usable_size(block);
}

static void count(int64_t bytes)
{
    held += bytes;
    use.held += bytes;
    use.peak = use.held > use.peak ? use.held : use.peak;
}

static void *counted(void *block, int64_t replaced)
{
    if (block)
        count(size_of(block) - replaced);
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's */
void *__real_malloc(size_t size);
void *__real_calloc(size_t items, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size)
{
    return grant() ? counted(__real_malloc(size), 0) : NULL;
}

void *__wrap_calloc(size_t items, size_t size)
{
    return grant() ? counted(__real_calloc(items, size), 0) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    int64_t replaced = size_of(block);
    return grant() ? counted(__real_realloc(block, size), replaced) : NULL;
}

void __wrap_free(void *block)
{
    count(-size_of(block));
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */
