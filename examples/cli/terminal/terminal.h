/* What the terminal can show, and how the program speaks to its user. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdlib.h>

#include "../../common/phrase.h"

/* Beside EXIT_SUCCESS and EXIT_FAILURE: the command line was wrong. */
#define EXIT_USAGE 2

enum style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_FAINT,
    STYLE_X,
    STYLE_O,
    STYLE_LINE,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_COUNT
};

/* Looks at the locale, the streams and the environment. main calls it, once. */
void terminal_init(void);

/* `unicode` where the locale has it, otherwise `ascii`. */
const char *glyph(const char *unicode, const char *ascii);

/* Whether the locale has every character of the UTF-8 `text`. */
bool locale_has(const char *text);

/* The escape sequence that starts a style, or with STYLE_PLAIN ends it; "" if colour is off. */
const char *style_escape(enum style style);

/* Whether the cursor can be moved, and how many columns the terminal at `fd` has. */
bool terminal_is_capable(void);
int terminal_columns(int fd);

enum style mark_style(int mark);

/* Prints to standard output, in `style` if colour is on. `say` ends the line too. */
void print_phrase(enum style style, struct phrase words, const char *end);
#define print_styled(style, ...) print_phrase(style, make_phrase(__VA_ARGS__), "")
#define say(style, ...) print_phrase(style, make_phrase(__VA_ARGS__), "\n")

/* Prints `text` in exactly `width` columns, padded or cut. */
void print_column(enum style style, const char *text, int width);

/* A line of the list that `help` prints. */
void print_entry(const char *entry, const char *summary);

/* The columns that `text` takes. */
int text_width(const char *text);

/* Prints "ttt: ..." and a line end on standard error. */
void print_complaint(struct phrase words);
#define complain(...) print_complaint(make_phrase(__VA_ARGS__))
#define die(...) (complain(__VA_ARGS__), exit(EXIT_FAILURE))

/* Returns what a library call returned, or dies of it: a NULL handle, an error. */
void *need(void *handle);
int must(int result);

/* Rewrites the one line of progress, which shows only if standard error is a terminal. */
void show_status(struct phrase line);
void clear_status(void);

#endif
