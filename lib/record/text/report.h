/* The message that a call leaves: why it refused, or what it assumed and what it left out. */
#ifndef TTT_RECORD_REPORT_H
#define TTT_RECORD_REPORT_H

#include "../../base/text.h"

#ifdef __GNUC__
#define TTT_LIKE_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define TTT_LIKE_PRINTF(at)
#endif

/* Lines and columns count from 1, in characters. A column of 0 is not known. */
struct ttt_place {
    int line, column;
};

#define TTT_NOWHERE ((struct ttt_place){0, 0})

/* A place in a binary file, and its offset again. */
#define TTT_AT_BYTE(offset) ((struct ttt_place){-1 - (int)(offset), 0})
#define TTT_BYTE_OF(place) (-1 - (place).line)

enum {
    TTT_MOST_NOTES = 16
};

/* It needs no heap, so that it can also say that memory ran out. All zero is an empty report. */
struct ttt_report {
    char sentences[640];
    const char *remarks[TTT_MOST_NOTES];
    struct {
        const char *what;
        int line;
    } omissions[TTT_MOST_NOTES];
};

/*
 * A format knows %s, %d and %.*s. The last is for a user's text, which it shortens and makes safe
 * to print. Formats and phrases must be static.
 */

/* Replaces the report with the cause of `error`, and returns `error`. */
int ttt_refuse(struct ttt_report *report, int error, struct ttt_place place, const char *format,
               ...) TTT_LIKE_PRINTF(4);

/* Adds a sentence, unless one of the same format is there. */
void ttt_remark(struct ttt_report *report, struct ttt_place place, const char *format, ...)
    TTT_LIKE_PRINTF(3);

/* Adds `what` to the list of things left out, with the first place where it was met. */
void ttt_leave_out(struct ttt_report *report, struct ttt_place place, const char *what);

int ttt_count_omissions(const struct ttt_report *report);

void ttt_report_write(const struct ttt_report *report, struct ttt_text *text);

#endif
