/* The conversation with the manager: lines in, lines out, and the words and numbers in them. */
#ifndef GOMOCUP_LINES_H
#define GOMOCUP_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LINE_BYTES 256

/* All zero is a fresh reader of the standard input. */
struct reader {
    char bytes[4096];
    int next, count;
    bool ended;

    char arriving[LINE_BYTES];
    size_t length;

    char queue[128 * LINE_BYTES]; /* the whole lines not yet taken, each with its NUL */
    size_t queued;
    char taken[LINE_BYTES];
};

/*
 * The next line that is not blank, in lower-case printable ASCII, or NULL at the end of the
 * input. It stays good until the next is taken.
 */
const char *reader_take(struct reader *reader);

/* The line that follows `line`, or with NULL the next to be taken, if it has arrived; or NULL. */
const char *reader_peek(struct reader *reader, const char *line);

/* Whether so many lines wait that no more can be peeked at. */
bool reader_is_full(const struct reader *reader);

/* If `text` starts with this word, what follows it; otherwise NULL. */
const char *after_word(const char *text, const char *word);

/* Reads up to `most` numbers, parted by commas or spaces. How many, or -1 if anything is left. */
int read_numbers(const char *text, int64_t *numbers, int most);

/* Prints a line and flushes it. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
void reply(const char *format, ...);

#endif
