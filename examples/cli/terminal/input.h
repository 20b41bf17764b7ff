/* Typed lines, and the words in them. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <stdbool.h>

/* Room for the longest line taken: a command and a path. */
#define LINE_SIZE 4200

/* Whether a person types on a terminal, which shows their lines by itself. */
bool is_interactive(void);

/* Whether standard input can be read without waiting any longer than that; -1 is for ever. */
bool input_comes_within(int timeout_ms);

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
