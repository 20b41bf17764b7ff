#include "cursor.h"

#include <string.h>
#include <ttt.h>

#include "../../base/unicode.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF
};

struct ttt_cursor ttt_cursor_begin(const char *bytes, size_t length)
{
    return (struct ttt_cursor){bytes, bytes + length, {1, 1}};
}

struct ttt_cursor ttt_cursor_of(const char *string)
{
    return ttt_cursor_begin(string, strlen(string));
}

static int folded_character(int32_t c)
{
    if (c >= 0xFF01 && c <= 0xFF5E) /* full-width ASCII, from an East Asian keyboard */
        return ttt_to_lower(c - 0xFF01 + '!');
    if (c >= 0x2000 && c <= 0x200B) /* the typographer's spaces */
        return ' ';
    switch (c) {
    case '\r':
        return '\n';
    case '\t':
    case '\v':
    case '\f':
    case 0x00A0: /* no-break space */
    case 0x202F: /* narrow no-break space */
    case 0x3000: /* ideographic space */
    case BYTE_ORDER_MARK:
        return ' ';
    case 0x3001: /* ideographic comma */
        return ',';
    case 0x3002: /* ideographic full stop */
        return '.';
    case 0x2013: /* en dash */
    case 0x2014: /* em dash */
        return '-';
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D: /* the typographer's quotation marks */
        return '"';
    case 0x2192: /* arrows to the right */
    case 0x21D2:
        return '>';
    default:
        return ttt_to_lower(c);
    }
}

/* Printable ASCII, which nearly all text is, needs no decoding. */
static bool next_is_plain(const struct ttt_cursor *in)
{
    return in->at < in->end && *in->at >= ' ' && *in->at <= '~';
}

int ttt_peek(const struct ttt_cursor *in)
{
    if (next_is_plain(in))
        return ttt_to_lower(*in->at);
    const char *at = in->at;
    return at < in->end ? folded_character(ttt_utf8_take(&at, in->end)) : TTT_NO_MORE;
}

int ttt_take(struct ttt_cursor *in)
{
    if (next_is_plain(in)) {
        in->place.column++;
        return ttt_to_lower(*in->at++);
    }
    if (ttt_is_empty(*in))
        return TTT_NO_MORE;
    int32_t c = ttt_utf8_take(&in->at, in->end);
    if (c == '\r' && in->at < in->end && *in->at == '\n')
        in->at++;
    if (c == '\r' || c == '\n')
        in->place = (struct ttt_place){in->place.line + 1, 1};
    else if (c != BYTE_ORDER_MARK)
        in->place.column++;
    return folded_character(c);
}

int ttt_skip_space(struct ttt_cursor *in)
{
    int c;
    while (ttt_is_space(c = ttt_peek(in)))
        ttt_take(in);
    return c;
}

bool ttt_is_among(int c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set;
}

bool ttt_skip_any(struct ttt_cursor *in, const char *set)
{
    const char *start = in->at;
    while (ttt_is_among(ttt_peek(in), set))
        ttt_take(in);
    return in->at != start;
}

bool ttt_accept(struct ttt_cursor *in, const char *literal)
{
    struct ttt_cursor ahead = *in;
    for (; *literal; literal++)
        if (ttt_take(&ahead) != *literal)
            return false;
    *in = ahead;
    return true;
}

bool ttt_says(struct ttt_cursor in, const char *literal)
{
    ttt_skip_space(&in);
    return ttt_accept(&in, literal) && ttt_skip_space(&in) == TTT_NO_MORE;
}

int ttt_take_number(struct ttt_cursor *in)
{
    if (!ttt_is_digit(ttt_peek(in)))
        return -1;
    int number = 0;
    while (ttt_is_digit(ttt_peek(in))) {
        int digit = ttt_take(in) - '0';
        if (number < 100000000)
            number = 10 * number + digit;
    }
    return number;
}

struct ttt_cursor ttt_take_until(struct ttt_cursor *in, const char *stops)
{
    struct ttt_cursor taken = *in;
    while (!ttt_is_empty(*in) && !ttt_is_among(ttt_peek(in), stops))
        ttt_take(in);
    taken.end = in->at;
    return taken;
}

struct ttt_cursor ttt_trimmed(struct ttt_cursor in)
{
    ttt_skip_space(&in);
    struct ttt_cursor trimmed = {in.at, in.at, in.place};
    while (!ttt_is_empty(in))
        if (!ttt_is_space(ttt_take(&in)))
            trimmed.end = in.at;
    return trimmed;
}

struct ttt_cursor ttt_take_line(struct ttt_cursor *in)
{
    /* Text copied from a chat or a web page often comes between Markdown's fences. */
    struct ttt_cursor line;
    do {
        ttt_skip_space(in);
        line = ttt_trimmed(ttt_take_until(in, "\n"));
    } while (ttt_accept(&line, "```"));
    return line;
}

struct ttt_cursor ttt_take_uncommented(struct ttt_cursor *in, struct ttt_report *report)
{
    for (;;) {
        struct ttt_cursor rest = ttt_take_line(in);
        struct ttt_cursor line = ttt_take_until(&rest, "#");
        if (ttt_is_empty(rest))
            return line;
        ttt_leave_out(report, rest.place, "comments");
        if (!ttt_is_empty(line))
            return ttt_trimmed(line);
    }
}

/* FNV-1a. */
uint64_t ttt_hash_text(struct ttt_cursor text)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (; text.at < text.end; text.at++)
        hash = (hash ^ (unsigned char)*text.at) * 0x100000001B3;
    return hash;
}

int ttt_refuse_found(struct ttt_report *report, struct ttt_cursor found, const char *expected)
{
    return ttt_refuse(report, TTT_E_SYNTAX, found.place, "expected %s, found \"%.*s\"", expected,
                      TTT_QUOTED(found));
}
