#include "svg.h"

#include <stdarg.h>

#include "../../base/unicode.h"

enum {
    NARROW_LETTER_WIDTH = 68,
    WIDE_LETTER_WIDTH = 100,
    FIRST_WIDE_LETTER = 0x2E80, /* the East Asian scripts begin here */
    WIDEST_TEXT = 100000,       /* far past any board; it keeps the sums small */
};

void ttt_svg(struct ttt_text *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format == '\'')
            ttt_text_char(out, '"');
        else if (*format != '%')
            ttt_text_char(out, *format);
        else if (*++format == 'd')
            ttt_text_int(out, va_arg(arguments, int));
        else
            ttt_text_string(out, va_arg(arguments, const char *));
    }
    va_end(arguments);
}

static bool is_xml_text(int32_t c)
{
    return !ttt_is_control(c) && c != 0xFFFE && c != 0xFFFF && c != TTT_NOT_UTF8;
}

void ttt_svg_escape(struct ttt_text *out, const char *at, const char *end)
{
    while (at < end) {
        int32_t c = ttt_utf8_take(&at, end);
        if (c == '<' || c == '>' || c == '&')
            ttt_text_string(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else if (c == '"' || c == '\'')
            ttt_svg(out, "&#%d;", (int)c);
        else
            ttt_utf8_put(out, ttt_is_space(c) ? ' ' : is_xml_text(c) ? c : TTT_REPLACEMENT);
    }
}

int ttt_svg_text_width(const char *at, const char *end)
{
    int width = 0;
    while (at < end && width < WIDEST_TEXT) {
        int32_t c = ttt_utf8_take(&at, end);
        bool is_wide = c >= FIRST_WIDE_LETTER || c == 'M' || c == 'W' || c == 'm' || c == '%';
        width += is_wide ? WIDE_LETTER_WIDTH : NARROW_LETTER_WIDTH;
    }
    return width;
}
