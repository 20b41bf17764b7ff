/* Lines typed at a prompt, with editing where the terminal and the build allow it. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <poll.h>

#include "input.h"
#include "terminal.h"

/* console_wait keeps the first entries of its array for itself. */
#define CONSOLE_WATCHES 2

struct prompt {
    enum style style;
    struct phrase words; /* a space is added */
};

/*
 * Waits for a line, which is trimmed and good until the next call, or NULL at the end of the input.
 * The terminal and the signals are left as they were, so Ctrl-C ends the program.
 */
const char *console_ask(const struct prompt *prompt);

/* Asks a question, to which anything but yes is no. At the end of the input it is `at_end`. */
bool console_confirm(enum style style, const char *question, bool at_end);

/*
 * console_ask against a clock. `tick` may reword the prompt, and returns how many milliseconds to
 * wait before it is called again, or -1 to give up; the line is then "".
 */
const char *console_ask_in_time(struct prompt *prompt, int (*tick)(struct prompt *, void *),
                                void *data);

/* Whether the prompt can be drawn again without harm to a half-typed line. */
bool console_can_redraw(void);

/*
 * The rest is for a program in which events can interrupt the typing. The prompt is on the screen
 * only during console_wait: at any other time, just print.
 */

/* Takes over the terminal, if there is one, until the program ends. Ignores SIGPIPE. */
void console_open(void);

/* Shows the prompt and polls. */
void console_wait(const struct prompt *prompt, struct pollfd *watches, int count, int timeout_ms);

/* The next line that has been entered, trimmed, or NULL. It is good until the next call. */
const char *console_next_line(const struct prompt *prompt);

/* Whether the input has ended, or a signal such as Ctrl-C has asked the program to. */
bool console_has_ended(void);

#endif
