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

/* Whether both lead to one file, which exists. */
bool is_same_path(const char *path, const char *other);

/* Whether there is a file with something in it; and whether this user may write to it. */
bool holds_data(const char *path);
bool is_writable(const char *path, struct phrase *why);

/*
 * Creates or replaces a file, whatever it holds; users' files go through saving.h. A failure or an
 * interruption leaves the old file, and no other. Links, permissions and the owner stay.
 */
bool replace_file(const char *path, struct contents contents, struct phrase *why);

#endif
