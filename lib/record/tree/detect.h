/* Which charset each tree of a file is in, and how sure that is. docs/formats.md has the table. */
#ifndef TTT_RECORD_DETECT_H
#define TTT_RECORD_DETECT_H

#include "store.h"

/* What is known of a file as a whole. */
struct ttt_file_charset {
    const char *name; /* that the caller gave, or NULL */
    bool is_legacy;   /* it is not UTF-8 */
    struct ttt_cursor bytes;
};

/* Decides it for every tree, and turns what is surely Windows-1252 into UTF-8. */
int ttt_detect_charsets(struct ttt_store *store, struct ttt_file_charset file,
                        struct ttt_report *report);

/* The charset that a tree's text looks like, if it is not UTF-8. */
struct ttt_charset ttt_guess_charset(const struct ttt_store *store, int32_t root);

#endif
