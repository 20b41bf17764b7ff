/* --save: the file to which the matches are added, as they are played. */
#ifndef CLI_AUTOSAVE_H
#define CLI_AUTOSAVE_H

#include "../../common/document.h"

struct autosave {
    const char *path; /* NULL without --save */
    bool force;       /* the next write may replace whatever is there */
    struct known_file file;

    struct contents earlier; /* what comes before `games` in the file */
    ttt_record *games;
    int last_kept;           /* the root after which the match in play begins, or TTT_NO_NODE */
    struct contents written; /* the file, if it has all of `games`; otherwise empty */
    struct contents added;   /* what the last write put after `earlier`, where that is plain */
    int64_t written_ms;
    bool began_file; /* `games` did, though `earlier` now holds what others have added */
    bool has_match;  /* the one in play is among `games` */

    bool failed;        /* the last write did */
    struct phrase told; /* the last message, which is not repeated */
};

/* Reads the file. Before any move is made, it asks or dies if saving there would lose something. */
void open_autosave(struct autosave *autosave, const struct document *document,
                   const ttt_match *match);
void close_autosave(struct autosave *autosave);

/*
 * Puts the match in place of its last state. Unless `at_once`, SGF is written at most once a
 * second, as two computers can finish thousands of games in that time.
 */
void autosave_match(struct autosave *autosave, const struct document *document,
                    const ttt_match *match, const char *const names[2], bool at_once);

/* The last match stays as it is, and the next comes from `document`. */
void autosave_next_match(struct autosave *autosave, const struct document *document);

#endif
