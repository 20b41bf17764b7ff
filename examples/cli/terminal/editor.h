/* The two ways to take typed lines: edited with libedit, or as the system delivers them. */
#ifndef CLI_EDITOR_H
#define CLI_EDITOR_H

#include "console.h"

struct editor {
    /* Draws the prompt, with the half-typed line if that is known, and wipes it again. */
    void (*show)(const struct prompt *prompt);
    void (*hide)(void);

    /* Gives the terminal its usual modes until the next `show`. May be NULL. */
    void (*release)(void);

    /* Takes what has come, as far as the end of a line. Returns that line, or NULL. */
    const char *(*next_line)(const struct prompt *prompt, bool *input_ended);
};

/* libedit.c: takes over the terminal until the program ends. */
const struct editor *open_libedit(void);

/* plain.c: for pipes and files, and terminals where there is no libedit. */
extern const struct editor plain_editor;

/* Its `next_line`. The prompt is NULL if the caller has printed it. */
const char *next_plain_line(const struct prompt *unprinted, bool *input_ended);

#endif
