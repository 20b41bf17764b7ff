/* The allocator that all the modules share. */
#include "heap.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

void *js_malloc(size_t size)
{
    return malloc(size);
}

void *js_calloc(size_t count, size_t size)
{
    return calloc(count, size);
}

/* libc's would make this module a third larger. */
void *js_realloc(void *block, size_t size)
{
    size_t room = block ? malloc_usable_size(block) : 0;
    if (block && size <= room)
        return block;
    void *larger = malloc(size);
    if (larger && block) {
        memcpy(larger, block, room);
        free(block);
    }
    return larger;
}

void js_free(void *block)
{
    free(block);
}
