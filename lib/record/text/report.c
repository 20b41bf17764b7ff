#include "report.h"

#include <stdarg.h>
#include <string.h>

#include "../../base/unicode.h"

static void report_quote(struct ttt_text *text, const char *at, const char *end)
{
    for (int room = 24; at < end && room > 0; room--) {
        int32_t c = ttt_utf8_take(&at, end);
        ttt_utf8_put(text, c == TTT_NOT_UTF8 || ttt_is_control(c) ? '?' : c);
    }
    if (at < end)
        ttt_text_string(text, "...");
}

static void report_sentence(struct ttt_report *report, struct ttt_place place, const char *format,
                            va_list arguments)
{
    struct ttt_text text = ttt_text_begin(report->sentences, sizeof report->sentences);
    size_t before = text.length = strlen(report->sentences);
    if (text.length > 0)
        ttt_text_string(&text, "; ");
    if (place.line != 0) {
        ttt_text_string(&text, place.line > 0 ? "line " : "byte ");
        ttt_text_int(&text, place.line > 0 ? place.line : TTT_BYTE_OF(place));
        if (place.column > 0) {
            ttt_text_string(&text, ", column ");
            ttt_text_int(&text, place.column);
        }
        ttt_text_string(&text, ": ");
    }
    for (; *format; format++) {
        if (*format != '%') {
            ttt_text_char(&text, *format);
        } else if (*++format == 'd') {
            ttt_text_int(&text, va_arg(arguments, int));
        } else if (*format == 's') {
            ttt_text_string(&text, va_arg(arguments, const char *));
        } else {
            int length = va_arg(arguments, int);
            const char *quoted = va_arg(arguments, const char *);
            report_quote(&text, quoted, quoted + length);
            format += strlen(".*");
        }
    }
    /* A sentence that does not fit is dropped whole, since a cut could split a character. */
    if (text.length >= text.size)
        text.length = before;
    ttt_text_end(&text);
}

int ttt_refuse(struct ttt_report *report, int error, struct ttt_place place, const char *format,
               ...)
{
    *report = (struct ttt_report){0};
    va_list arguments;
    va_start(arguments, format);
    report_sentence(report, place, format, arguments);
    va_end(arguments);
    return error;
}

void ttt_remark(struct ttt_report *report, struct ttt_place place, const char *format, ...)
{
    for (int i = 0; i < TTT_MOST_NOTES && report->remarks[i] != format; i++) {
        if (!report->remarks[i]) {
            report->remarks[i] = format;
            va_list arguments;
            va_start(arguments, format);
            report_sentence(report, place, format, arguments);
            va_end(arguments);
            return;
        }
    }
}

void ttt_leave_out(struct ttt_report *report, struct ttt_place place, const char *what)
{
    for (int i = 0; i < TTT_MOST_NOTES; i++) {
        if (!report->omissions[i].what) {
            report->omissions[i].what = what;
            report->omissions[i].line = place.line;
        }
        if (strcmp(report->omissions[i].what, what) == 0)
            return;
    }
}

int ttt_count_omissions(const struct ttt_report *report)
{
    int count = 0;
    while (count < TTT_MOST_NOTES && report->omissions[count].what)
        count++;
    return count;
}

void ttt_report_write(const struct ttt_report *report, struct ttt_text *text)
{
    ttt_text_string(text, report->sentences);
    const char *lead = report->sentences[0] ? "; left out: " : "left out: ";
    for (int i = 0; i < ttt_count_omissions(report); i++) {
        ttt_text_string(text, i == 0 ? lead : ", ");
        ttt_text_string(text, report->omissions[i].what);
        if (report->omissions[i].line > 0) {
            ttt_text_string(text, " (line ");
            ttt_text_int(text, report->omissions[i].line);
            ttt_text_char(text, ')');
        }
    }
}
