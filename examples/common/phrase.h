/* Short texts that are passed by value, and the cleaning of text that came from someone else. */
#ifndef EXAMPLES_PHRASE_H
#define EXAMPLES_PHRASE_H

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

/*
 * Valid UTF-8 on one line, safe to show: see make_phrase. A returned phrase lasts to the end of
 * the statement, so `puts(safe_text(name).text)` is sound.
 */
struct phrase {
    char text[1024];
};

/*
 * Formats like printf. Line breaks and tabs become spaces. Other control characters, marks that
 * reorder text and bytes that are not UTF-8 become '?'. What does not fit ends in "...".
 */
struct phrase make_phrase(const char *format, ...) PRINTF_LIKE(1, 2);
struct phrase make_phrase_v(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Any text as a phrase. */
struct phrase safe_text(const char *text);

/* Puts the reason for a failure in `why` and returns false, as in `return fail(why, ...)`. */
bool fail(struct phrase *why, const char *format, ...) PRINTF_LIKE(2, 3);

/* Both with `between`, or the one that is not "". Clauses have "; " between them. */
struct phrase join_phrases(struct phrase first, const char *between, struct phrase second);
#define join_clauses(first, second) join_phrases(first, "; ", second)

/* "s", unless `count` is 1. */
const char *plural(long long count);

#endif
