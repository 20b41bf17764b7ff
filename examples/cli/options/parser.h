/* A command's options, declared once for both getopt_long and --help. */
#ifndef CLI_PARSER_H
#define CLI_PARSER_H

#include <stdint.h>

#include "../../common/phrase.h"

#define MAX_FLAGS 40

/* Begins a further line of a flag's help. */
#define HELP_INDENT "                         "

struct flag {
    const char *name;  /* without the dashes */
    char letter;       /* 0 if it has no short form */
    const char *value; /* the value's name in --help; NULL if it takes none */
    const char *help;
    /* Stores `text`, or fails with what was expected. NULL stores it as it is, or sets a bool. */
    bool (*read)(const struct flag *flag, const char *text, struct phrase *expected);
    void *target;
    int64_t least, most; /* for numbers */
};

struct parser {
    const char *command;  /* "show" */
    const char *operands; /* "[FILE]" */
    int most_operands;
    const char *about;    /* whole lines, before the options */
    const char *examples; /* whole lines, after them; may be NULL */

    struct flag flags[MAX_FLAGS];
    const char *headings[MAX_FLAGS];
    int count;
};

/* Starts a section of --help. */
void add_heading(struct parser *parser, const char *heading);
void add_flag(struct parser *parser, struct flag flag);

/* A flag that sets a bool, one that takes any text, and one that takes an int within bounds. */
void add_switch(struct parser *parser, const char *name, const char *help, bool *target);
void add_text(struct parser *parser, const char *name, char letter, const char *value,
              const char *help, const char **target);
void add_number(struct parser *parser, const char *name, char letter, const char *help, int *target,
                int least, int most);

/*
 * Reads the arguments after argv[0] and returns the operands, which end with NULL. After --help
 * or a mistake it exits.
 */
char **parse_options(const struct parser *parser, int argc, char **argv);

/* Complains, points to the --help of the command being parsed or run, and exits with status 2. */
_Noreturn void refuse_usage(struct phrase why);
#define usage_error(...) refuse_usage(make_phrase(__VA_ARGS__))

/* Whether `text` is a whole number within the bounds, with nothing else but blanks. */
bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value);

#endif
