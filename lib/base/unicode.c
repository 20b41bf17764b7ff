#include "unicode.h"

#include <string.h>

static bool is_surrogate(int32_t c)
{
    return c >= 0xD800 && c < 0xE000;
}

/* How many bytes follow the first in the shortest encoding of `c`. */
static int utf8_tail(int32_t c)
{
    return (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
}

int32_t ttt_utf8_take(const char **at, const char *end)
{
    unsigned char lead = (unsigned char)*(*at)++;
    if (lead < 0x80)
        return lead;
    int tail = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (tail == 0 || lead >= 0xF8 || end - *at < tail)
        return TTT_NOT_UTF8;
    int32_t c = lead & (0x3F >> tail);
    for (int i = 0; i < tail; i++) {
        unsigned char byte = (unsigned char)(*at)[i];
        if ((byte & 0xC0) != 0x80)
            return TTT_NOT_UTF8;
        c = c << 6 | (byte & 0x3F);
    }
    if (utf8_tail(c) != tail || is_surrogate(c) || c >= TTT_NOT_UTF8)
        return TTT_NOT_UTF8;
    *at += tail;
    return c;
}

void ttt_utf8_put(struct ttt_text *text, int32_t c)
{
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int tail = utf8_tail(c);
    ttt_text_char(text, (char)(leads[tail] | c >> 6 * tail));
    while (tail-- > 0)
        ttt_text_char(text, (char)(0x80 | (c >> 6 * tail & 0x3F)));
}

bool ttt_is_utf8(const char *at, const char *end)
{
    while (at < end) {
        uint64_t eight = UINT64_MAX;
        if (end - at >= 8)
            memcpy(&eight, at, 8);
        if (!(eight & UINT64_C(0x8080808080808080)))
            at += 8;
        else if (ttt_utf8_take(&at, end) == TTT_NOT_UTF8)
            return false;
    }
    return true;
}

static int32_t utf16_unit(const char *bytes, bool big_endian)
{
    return (unsigned char)bytes[!big_endian] << 8 | (unsigned char)bytes[big_endian];
}

static bool begins_as_utf16(const char *bytes, size_t length, bool big_endian)
{
    if (length >= 2 && utf16_unit(bytes, big_endian) == 0xFEFF)
        return true;
    return length >= 4 && !bytes[!big_endian] && bytes[big_endian] && !bytes[2 + !big_endian] &&
           bytes[2 + big_endian];
}

bool ttt_is_utf16(const char *bytes, size_t length)
{
    return begins_as_utf16(bytes, length, false) || begins_as_utf16(bytes, length, true);
}

bool ttt_utf16_convert(const char *bytes, size_t length, struct ttt_text *text)
{
    bool big_endian = begins_as_utf16(bytes, length, true), is_whole = true;
    for (size_t i = 0; i + 2 <= length; i += 2) {
        int32_t c = utf16_unit(bytes + i, big_endian);
        int32_t next = i + 4 <= length ? utf16_unit(bytes + i + 2, big_endian) : 0;
        if ((c & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            c = 0x10000 + ((c & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        ttt_utf8_put(text, is_surrogate(c) ? TTT_REPLACEMENT : c);
        is_whole &= !is_surrogate(c);
    }
    return is_whole;
}

int32_t ttt_western_character(unsigned char byte)
{
    static const uint16_t from_0x80[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}
