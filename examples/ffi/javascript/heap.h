/* Has the library take its memory from the one heap that all the modules import. */
void *js_malloc(__SIZE_TYPE__ size);
void *js_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *js_realloc(void *block, __SIZE_TYPE__ size);
void js_free(void *block);

#define TTT_MALLOC js_malloc
#define TTT_CALLOC js_calloc
#define TTT_REALLOC js_realloc
#define TTT_FREE js_free
