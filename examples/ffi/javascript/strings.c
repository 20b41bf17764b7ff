/* For the modules that are compiled for size. libc's go a word at a time, in six times the code. */
#include <stddef.h>

void *memchr(const void *bytes, int byte, size_t count)
{
    for (const unsigned char *at = bytes; count > 0; at++, count--)
        if (*at == (unsigned char)byte)
            return (void *)at;
    return NULL;
}

size_t strlen(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}
