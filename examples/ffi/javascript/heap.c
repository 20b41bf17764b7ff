/*
 * The allocator that all the modules share. libc's would be a tenth of libttt/tic-tac-toe.
 *
 * Blocks lie end to end, and know their neighbours' sizes, so free ones merge at once. Those are
 * kept in a list for each power of two. The memory's last eight bytes are a block of size 0.
 */
#include "heap.h"

#include <stdbool.h>
#include <string.h>

#ifndef __wasm__ /* The linters compile for their own machine. */
size_t __builtin_wasm_memory_grow(int memory, size_t pages); /* NOLINT */
#endif

struct block {
    size_t size_before;         /* 0 for the first */
    size_t size;                /* with this head; plus FREE */
    struct block *next, **link; /* in its list, or else the start of the caller's bytes */
};

enum {
    FREE = 1,
    HEAD = offsetof(struct block, next),
    ALIGNMENT = 16,
    PAGE = 1 << 16,
    LEAST_PAGES = 16, /* to grow by, since that is slow */
    LISTS = 32,
    MOST_TRIES = 8, /* in the one list whose blocks may be too small */
};

static struct block *lists[LISTS];

static struct block *block_at(void *start, ptrdiff_t offset)
{
    return (struct block *)((char *)start + offset);
}

static int list_for(size_t size)
{
    return LISTS - 1 - __builtin_clz(size);
}

/* Takes a block out of its list, if it is free. */
static bool take_block(struct block *block)
{
    if (!(block->size & FREE))
        return false;
    block->size -= FREE;
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    return true;
}

static void release_block(struct block *block)
{
    struct block *after = block_at(block, block->size);
    struct block *before = block_at(block, -block->size_before);
    if (take_block(after))
        block->size += after->size;
    if (take_block(before)) {
        before->size += block->size;
        block = before;
    }
    block_at(block, block->size)->size_before = block->size;
    block->link = &lists[list_for(block->size)];
    block->next = *block->link;
    if (block->next)
        block->next->link = &block->next;
    *block->link = block;
    block->size += FREE;
}

static struct block *find_block(size_t size)
{
    for (int list = list_for(size); list < LISTS; list++) {
        struct block *block = lists[list];
        for (int tries = 0; block && tries < MOST_TRIES; tries++, block = block->next)
            if (block->size > size)
                return block;
    }
    return NULL;
}

static bool grow_memory(size_t size)
{
    size_t pages = size / PAGE + LEAST_PAGES, old_pages = __builtin_wasm_memory_grow(0, pages);
    if (old_pages == (size_t)-1)
        return false;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): an address is an offset into the memory */
    struct block *last = (struct block *)(old_pages * PAGE - HEAD);
    last->size = pages * PAGE;
    release_block(last);
    return true;
}

void *js_malloc(size_t size)
{
    if (size >> (LISTS - 1))
        return NULL;
    size = (size + HEAD + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct block *block;
    while (!(block = find_block(size)))
        if (!grow_memory(size))
            return NULL;
    take_block(block);
    if (block->size > size) {
        struct block *rest = block_at(block, size);
        rest->size_before = size;
        rest->size = block->size - size;
        block->size = size;
        release_block(rest);
    }
    return &block->next;
}

void *js_calloc(size_t count, size_t size)
{
    void *start = __builtin_mul_overflow(count, size, &size) ? NULL : js_malloc(size);
    return start ? memset(start, 0, size) : NULL;
}

void *js_realloc(void *start, size_t size)
{
    size_t room = start ? block_at(start, -HEAD)->size - HEAD : 0;
    if (start && size <= room)
        return start;
    void *larger = js_malloc(size);
    if (larger && start) {
        memcpy(larger, start, room);
        js_free(start);
    }
    return larger;
}

void js_free(void *start)
{
    if (start)
        release_block(block_at(start, -HEAD));
}
