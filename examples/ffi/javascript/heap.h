/* Has the library take its memory from the one heap that all the modules import. */
#include <stddef.h>

void *js_malloc(size_t size);
void *js_calloc(size_t count, size_t size);
void *js_realloc(void *start, size_t size);
void js_free(void *start);

#define TTT_MALLOC js_malloc
#define TTT_CALLOC js_calloc
#define TTT_REALLOC js_realloc
#define TTT_FREE js_free
