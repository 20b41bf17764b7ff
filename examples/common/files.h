/* Whole files, read within a limit and replaced atomically. A `why` does not repeat the path. */
#ifndef EXAMPLES_FILES_H
#define EXAMPLES_FILES_H

#include <stddef.h>

#include "phrase.h"

/* As much as ttt_record_read takes. */
#define FILE_LIMIT_MIB 256

/* The caller frees `bytes`. */
struct contents {
    char *bytes;
    size_t length;
};

/* Reads the file at `path`, or standard input if that is NULL. */
bool read_file(const char *path, struct contents *contents, struct phrase *why);

/* Creates or replaces a file. A failure or an interruption leaves the old file, and no other. */
bool replace_file(const char *path, struct contents contents, struct phrase *why);

#endif
