#include "phrase.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* The length of the UTF-8 character at `bytes`, or 0 if there is none. */
static size_t decode(const unsigned char *bytes, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};

    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;

    size_t length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return length;
}

static bool is_control(uint32_t c)
{
    bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);

    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || breaks_or_reorders;
}

struct phrase safe_text(const char *text)
{
    static const char ellipsis[] = "...";
    struct phrase safe = {""};
    size_t used = 0;

    while (*text) {
        uint32_t character;
        size_t length = decode((const unsigned char *)text, &character);

        if (used + length + sizeof ellipsis >= sizeof safe.text) {
            memcpy(safe.text + used, ellipsis, sizeof ellipsis);
            break;
        }
        if (length == 0 || is_control(character)) {
            safe.text[used++] = strchr("\t\r\n", *text) ? ' ' : '?';
        } else {
            memcpy(safe.text + used, text, length);
            used += length;
        }
        text += length ? length : 1;
    }
    return safe;
}

struct phrase make_phrase_v(const char *format, va_list arguments)
{
    /* Longer than a phrase, so that safe_text does the cutting, between two characters. */
    char raw[2 * sizeof(struct phrase)];

    vsnprintf(raw, sizeof raw, format, arguments);
    return safe_text(raw);
}

struct phrase make_phrase(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    struct phrase phrase = make_phrase_v(format, arguments);
    va_end(arguments);
    return phrase;
}

bool fail(struct phrase *why, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    *why = make_phrase_v(format, arguments);
    va_end(arguments);
    return false;
}

struct phrase join_phrases(struct phrase first, const char *between, struct phrase second)
{
    return make_phrase("%s%s%s", first.text, *first.text && *second.text ? between : "",
                       second.text);
}

const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}
