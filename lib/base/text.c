#include "text.h"

#include <limits.h>
#include <string.h>
#include <ttt.h>

struct ttt_text ttt_text_begin(char *bytes, size_t size)
{
    return (struct ttt_text){.bytes = bytes, .size = size};
}

void ttt_text_bytes(struct ttt_text *text, const char *bytes, size_t length)
{
    if (text->bytes && length > 0 && text->length < text->size) {
        size_t room = text->size - 1 - text->length;
        memcpy(text->bytes + text->length, bytes, length < room ? length : room);
    }
    text->length = length < SIZE_MAX - text->length ? text->length + length : SIZE_MAX;
}

void ttt_text_char(struct ttt_text *text, char c)
{
    ttt_text_bytes(text, &c, 1);
}

void ttt_text_string(struct ttt_text *text, const char *string)
{
    ttt_text_bytes(text, string, strlen(string));
}

void ttt_text_int(struct ttt_text *text, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        digits[--start] = '-';
    ttt_text_bytes(text, digits + start, sizeof digits - start);
}

int ttt_text_end(struct ttt_text *text)
{
    if (text->size > 0) {
        if (!text->bytes)
            return TTT_E_ARGUMENT;
        text->bytes[text->length < text->size ? text->length : text->size - 1] = '\0';
    }
    return text->length <= INT_MAX ? (int)text->length : TTT_E_LIMIT;
}

int ttt_text_copy(char *bytes, size_t size, const char *string)
{
    struct ttt_text text = ttt_text_begin(bytes, size);
    ttt_text_string(&text, string);
    return ttt_text_end(&text);
}

bool ttt_spells(const char *bytes, size_t length, const char *word)
{
    if (length != strlen(word))
        return false;
    for (size_t i = 0; i < length; i++)
        if (ttt_to_lower(bytes[i]) != ttt_to_lower(word[i]))
            return false;
    return true;
}

size_t ttt_trim(const char **text)
{
    while (ttt_is_space(**text))
        ++*text;
    size_t length = 0;
    for (size_t i = 0; (*text)[i] != '\0'; i++)
        length = ttt_is_space((*text)[i]) ? length : i + 1;
    return length;
}
