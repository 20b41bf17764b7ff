/* Where convert and merge write their games: a file or standard output. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "../../common/origin.h"
#include "../options/parser.h"

struct output {
    const char *path; /* NULL for standard output */
    int format;
    bool force;
};

/* --to and --force. */
void add_output_flags(struct parser *parser, struct output *output);

/* Takes the path, which may be NULL or "-", and the format from its name unless --to gave one. */
void choose_output(struct output *output, const char *path);

/* Ends the program if writing would lose something of the file that is there. */
void check_output(const struct output *output, const struct origin *input);

/* A library names no charset, so its text goes into `charset` if that is not NULL. */
void write_output(const struct output *output, ttt_record *record, const char *charset);

#endif
