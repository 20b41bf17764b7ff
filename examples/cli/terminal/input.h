/* Typed lines, and the words in them. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <stdbool.h>
#include <stddef.h>

/* Room for the longest line taken: a command and a path. */
#define LINE_SIZE 4200

/* Gathers bytes into lines, which may end in LF, CR LF or CR. All zero is a fresh one. */
struct typing {
    char text[LINE_SIZE];
    size_t length;
    bool too_long, after_return;
};

/* True if `byte` ends a line. */
bool add_typed_byte(struct typing *typing, char byte);

/* Whether a person types on a terminal, which shows their lines by itself. */
bool is_interactive(void);

/*
 * Takes the line, trimmed and good until the next byte. Unless is_interactive it is echoed, so that
 * the output reads as a dialogue. One that was too long gets a warning, and reads as "".
 */
const char *finish_typing(struct typing *typing);

/* Waits for such a line from standard input, after the caller's prompt. NULL at the end. */
const char *read_line(void);

/* Cuts the white space, and a byte-order mark, from around `text`. */
char *trim(char *text);

/* If the first word of the trimmed `line` is `word`, in any case: what follows it. Else NULL. */
const char *after_word(const char *line, const char *word);

/* Whether the trimmed `line` is just `word`, in any case. A NULL `word` is no line. */
bool is_word(const char *line, const char *word);
bool is_yes(const char *line);

/* A typed file name as a shell would take it: without its quotes, and with "~/" expanded. */
void expand_path(const char *typed, char path[LINE_SIZE]);

#endif
