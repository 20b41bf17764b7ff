/* Text written into a caller's buffer as with snprintf, and ASCII tests that ignore the locale. */
#ifndef TTT_BASE_TEXT_H
#define TTT_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct ttt_text {
    char *bytes;
    size_t size;
    size_t length; /* of the whole text, whether or not it fits */
};

/* Takes the buffer unchecked: ttt_text_end refuses a NULL one that claims a size. */
struct ttt_text ttt_text_begin(char *bytes, size_t size);

void ttt_text_char(struct ttt_text *text, char c);
void ttt_text_bytes(struct ttt_text *text, const char *bytes, size_t length);
void ttt_text_string(struct ttt_text *text, const char *string);
void ttt_text_int(struct ttt_text *text, int64_t number);

/* Writes the closing NUL. The whole text's length, TTT_E_ARGUMENT, or TTT_E_LIMIT past INT_MAX. */
int ttt_text_end(struct ttt_text *text);

/* Begins, writes `string` and ends. */
int ttt_text_copy(char *bytes, size_t size, const char *string);

/* Whether the `length` bytes spell `word`, with ASCII capitals and small letters alike. */
bool ttt_spells(const char *bytes, size_t length, const char *word);

static inline bool ttt_is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool ttt_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline int ttt_to_lower(int c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool ttt_is_letter(int c)
{
    return ttt_to_lower(c) >= 'a' && ttt_to_lower(c) <= 'z';
}

/* Digits go on with small letters, up to base 36. */
static inline char ttt_digit_of(int value)
{
    return (char)(value < 10 ? '0' + value : 'a' + value - 10);
}

/* 36 for a character that is no such digit. */
static inline int ttt_digit_value(int c)
{
    if (ttt_is_digit(c))
        return c - '0';
    return c >= 'a' && c <= 'z' ? c - 'a' + 10 : 36;
}

/* Moves `*text` past leading white space, and returns its length without the trailing. */
size_t ttt_trim(const char **text);

#endif
