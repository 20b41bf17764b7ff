/* From a file's bytes to trees. */
#ifndef TTT_RECORD_READ_H
#define TTT_RECORD_READ_H

#include "tree/store.h"

/* What the caller says of a file, as for ttt_record_read_with. All zero says nothing. */
struct ttt_reading {
    int format, flags;
    const char *charset;
};

/* Fills an empty store from a file in any encoding. After an error it is only fit to free. */
int ttt_read_file(struct ttt_store *store, struct ttt_reading how, const char *bytes, size_t length,
                  struct ttt_report *report);

/* Turns a file in UTF-16 into UTF-8, whose bytes the caller frees. */
int ttt_utf16_file(struct ttt_cursor bytes, struct ttt_text *text, struct ttt_report *report);

/* A C string's NUL and the end-of-file mark of DOS are no part of a text. */
struct ttt_cursor ttt_without_end_marks(struct ttt_cursor text);

#endif
