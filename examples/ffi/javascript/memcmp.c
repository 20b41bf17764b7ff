/* For all but the smallest modules. libc's goes a byte at a time, and books compare positions. */
#include <stddef.h>
#include <stdint.h>

static uint64_t eight_bytes_at(const unsigned char *bytes)
{
    uint64_t word;
    __builtin_memcpy(&word, bytes, sizeof word);
    return word;
}

int memcmp(const void *first, const void *second, size_t count)
{
    const unsigned char *left = first, *right = second;
    size_t at = 0;
    while (count - at >= 8 && eight_bytes_at(left + at) == eight_bytes_at(right + at))
        at += 8;
    for (; at < count; at++)
        if (left[at] != right[at])
            return left[at] - right[at];
    return 0;
}
