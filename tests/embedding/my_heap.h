/* An application's allocator, as docs/embedding.md imagines it. */
#ifndef MY_HEAP_H
#define MY_HEAP_H

#include <stddef.h>

void *my_malloc(size_t size);
void *my_calloc(size_t count, size_t size);
void *my_realloc(void *block, size_t size);
void my_free(void *block);

#endif
