/* Where a command writes its games or its picture: a file or standard output. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "../../common/saving.h"
#include "../options/parser.h"

struct output {
    const char *path; /* NULL for standard output */
    int format;
    bool force;
    struct known_file *input; /* which may be replaced, as all of it is written; or NULL */
    const char *charset;      /* for a library, which names none; or NULL */
};

/* --force; and --to with it. */
void add_force_flag(struct parser *parser, struct output *output);
void add_output_flags(struct parser *parser, struct output *output);

/* Takes the path, which may be NULL or "-", and the format from its name unless --to gave one. */
void choose_output(struct output *output, const char *path);

void write_output(const struct output *output, ttt_record *record);

/* For output that keeps nothing of an old file: the first asks or dies if there is one. */
void require_free_output(struct output *output);
void write_plain_output(struct output *output, struct contents contents);

/* Both ask whether to replace a file at a `loss`. The second exits unless it gets a yes. */
bool agrees_to_replace(const char *path, const char *loss);
void require_consent(const char *path, const char *loss);

#endif
