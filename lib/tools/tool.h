/* What the self-play tools share: name=value arguments, files of weights, and giving up. */
#ifndef TTT_TOOLS_TOOL_H
#define TTT_TOOLS_TOOL_H

#include <stddef.h>
#include <stdint.h>

struct arguments {
    int count;
    char **words; /* each becomes NULL once it has been read */
};

/* Prints `usage` and exits if the first argument is --help. */
struct arguments arguments_of(int argc, char **argv, const char *usage);

const char *argument_text(struct arguments arguments, const char *name, const char *otherwise);
int argument_number(struct arguments arguments, const char *name, int otherwise);

/* The rule bits that rules= names; freestyle without it. */
int argument_rules(struct arguments arguments);

/* Gives up if an argument is left unread. */
void arguments_finish(struct arguments arguments);

/* Reads a file of 16-bit numbers, low byte first. Returns how many, or -1 if they do not fit. */
int numbers_read(const char *path, int16_t *numbers, int capacity);

/* Replaces such a file atomically. */
void numbers_write(const char *path, const int16_t *numbers, int count);

/* What this process has used so far. */
double processor_seconds(void);

_Noreturn void give_up(const char *what, const char *why);

/* Gives up on NULL. */
void *or_give_up(void *allocated);

#endif
