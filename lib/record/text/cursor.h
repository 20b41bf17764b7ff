/*
 * A stretch of text that knows its line and column. It is a value: to look ahead, read a copy.
 *
 * It shows characters as the formats mean them, however they were typed: capitals as small
 * letters, full-width forms as ASCII, every line end as '\n' and every other blank as ' '.
 */
#ifndef TTT_RECORD_CURSOR_H
#define TTT_RECORD_CURSOR_H

#include "report.h"

struct ttt_cursor {
    const char *at, *end;
    struct ttt_place place;
};

/* The two arguments that %.*s takes. */
#define TTT_QUOTED(cursor) (int)((cursor).end - (cursor).at), (cursor).at

enum {
    TTT_NO_MORE = -1
};

struct ttt_cursor ttt_cursor_begin(const char *bytes, size_t length);
struct ttt_cursor ttt_cursor_of(const char *string);

/* The next character, or TTT_NO_MORE. */
int ttt_peek(const struct ttt_cursor *in);
int ttt_take(struct ttt_cursor *in);

/* Skips blanks and line ends, and returns the character after them. */
int ttt_skip_space(struct ttt_cursor *in);

/* Whether `c` is among the ASCII characters of `set`. */
bool ttt_is_among(int c, const char *set);

/* Skips all that is in `set`, and says whether there was any. */
bool ttt_skip_any(struct ttt_cursor *in, const char *set);

/* Steps over the lower-case `literal` if it comes next. */
bool ttt_accept(struct ttt_cursor *in, const char *literal);

/* Whether the text is `literal`, with or without space around it. */
bool ttt_says(struct ttt_cursor in, const char *literal);

/* Takes a run of digits. It is -1 if there is none, and stops growing far above any real size. */
int ttt_take_number(struct ttt_cursor *in);

/* Takes all up to the first character that is in `stops`. */
struct ttt_cursor ttt_take_until(struct ttt_cursor *in, const char *stops);

struct ttt_cursor ttt_trimmed(struct ttt_cursor in);

/* Takes the next line that holds something, trimmed. It is empty if there is none. */
struct ttt_cursor ttt_take_line(struct ttt_cursor *in);

/* Takes the next line that holds more than a comment, which runs from '#' to the line's end. */
struct ttt_cursor ttt_take_uncommented(struct ttt_cursor *in, struct ttt_report *report);

uint64_t ttt_hash_text(struct ttt_cursor text);

/* Refuses `found` as TTT_E_SYNTAX, saying what was `expected` in its place. */
int ttt_refuse_found(struct ttt_report *report, struct ttt_cursor found, const char *expected);

static inline size_t ttt_length_of(struct ttt_cursor in)
{
    return (size_t)(in.end - in.at);
}

static inline bool ttt_is_empty(struct ttt_cursor in)
{
    return in.at == in.end;
}

#endif
