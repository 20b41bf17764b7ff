/*
 * The library's only way to the heap. An application that compiles the sources may define all four
 * macros, with the manners of the C functions that they stand for.
 */
#ifndef TTT_BASE_ALLOC_H
#define TTT_BASE_ALLOC_H

#include <stdlib.h>

#if !defined(TTT_MALLOC) && !defined(TTT_CALLOC) && !defined(TTT_REALLOC) && !defined(TTT_FREE)
#define TTT_MALLOC(size) malloc(size)
#define TTT_CALLOC(count, size) calloc(count, size)
#define TTT_REALLOC(block, size) realloc(block, size)
#define TTT_FREE(block) free(block)
#elif !defined(TTT_MALLOC) || !defined(TTT_CALLOC) || !defined(TTT_REALLOC) || !defined(TTT_FREE)
#error "define all of TTT_MALLOC, TTT_CALLOC, TTT_REALLOC and TTT_FREE, or none"
#endif

#endif
