/*
 * The one rule for replacing a user's file: the new contents keep all that it holds, or it is the
 * file that was opened, unchanged since, and the user made the edits. Messages are as in records.h.
 */
#ifndef EXAMPLES_SAVING_H
#define EXAMPLES_SAVING_H

#include <limits.h>

#include "records.h"

/* A file as this program last read or wrote it. All zero is none. */
struct known_file {
    char path[PATH_MAX]; /* with its links resolved */
    uint64_t checksum;
    bool is_partial; /* reading it left something out */
    bool is_written; /* by this program, which so holds all that is in it */
};

/* The file at `path`, from whose `contents` `record` has just been read. */
struct known_file file_as_read(const char *path, struct contents contents,
                               const ttt_record *record);

bool is_same_file(const struct known_file *file, const char *path);

enum save_result {
    SAVED,
    SAVE_FAILED,
    SAVE_NEEDS_CONSENT /* the message says what would be lost; `force` saves all the same */
};

/*
 * Saves `contents`, which `record` has just written. `own` is the file that the user has been
 * editing, and becomes the saved one; NULL is none.
 */
enum save_result save_contents(ttt_record *record, struct contents contents, const char *path,
                               struct known_file *own, bool force, struct phrase *message);

/* The same, and writes the record first. */
enum save_result save_record(ttt_record *record, int format, const char *path,
                             struct known_file *own, bool force, struct phrase *message);

#endif
