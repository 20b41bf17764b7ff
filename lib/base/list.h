/* Lists written into a caller's array. */
#ifndef TTT_BASE_LIST_H
#define TTT_BASE_LIST_H

#include <stddef.h>
#include <ttt.h>

/*
 * What a call that lists `length` items returns: that length, TTT_E_BUFFER or TTT_E_ARGUMENT. The
 * items are to be written if the result is positive and `items` is not NULL.
 */
static inline int ttt_list_result(const void *items, size_t capacity, int length)
{
    if (!items)
        return capacity == 0 ? length : TTT_E_ARGUMENT;
    return (size_t)length <= capacity ? length : TTT_E_BUFFER;
}

/* The same for a list that is at hand, which it writes. */
static inline int ttt_list_copy(int32_t *items, size_t capacity, const int32_t *list, int length)
{
    int result = ttt_list_result(items, capacity, length);
    for (int i = 0; items && i < result; i++)
        items[i] = list[i];
    return result;
}

#endif
