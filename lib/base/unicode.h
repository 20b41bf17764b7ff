/* UTF-8, and the encodings that can be turned into it without large tables. */
#ifndef TTT_BASE_UNICODE_H
#define TTT_BASE_UNICODE_H

#include "text.h"

enum {
    TTT_REPLACEMENT = 0xFFFD,
    TTT_NOT_UTF8 = 0x110000
};

/* Steps over one character and returns it, or over one byte and returns TTT_NOT_UTF8. */
int32_t ttt_utf8_take(const char **at, const char *end);

void ttt_utf8_put(struct ttt_text *text, int32_t c);
bool ttt_is_utf8(const char *at, const char *end);

/* Whether a byte-order mark or the zero bytes of the first two characters show UTF-16. */
bool ttt_is_utf16(const char *bytes, size_t length);

/* Writes such text as UTF-8. A lone surrogate becomes TTT_REPLACEMENT, and makes this false. */
bool ttt_utf16_convert(const char *bytes, size_t length, struct ttt_text *text);

/* The character for a byte of Windows-1252, which takes in ISO 8859-1. No two are alike. */
int32_t ttt_western_character(unsigned char byte);

/* For the letters of ASCII, Latin-1, Latin Extended-A, Greek and Russian. */
static inline int32_t ttt_small_letter(int32_t c)
{
    if ((c >= 0xC0 && c <= 0xDE && c != 0xD7) || (c >= 0x391 && c <= 0x3AB) ||
        (c >= 0x410 && c <= 0x42F))
        return c + 0x20;
    if (c == 0x130 || c == 0x178) /* I with a dot, Y with two */
        return c == 0x130 ? 'i' : 0xFF;
    /* There each capital has its small letter next to it. */
    if ((c >= 0x100 && c <= 0x137) || (c >= 0x14A && c <= 0x177))
        return c | 1;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17E))
        return c + c % 2;
    return c >= 0x400 && c <= 0x40F ? c + 0x50 : ttt_to_lower(c);
}

/* The characters that a terminal obeys instead of showing. */
static inline bool ttt_is_control(int32_t c)
{
    return c < ' ' || (c >= 0x7F && c < 0xA0);
}

#endif
