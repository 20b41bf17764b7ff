/* The file in which --save keeps a session's games. Without a path these calls do nothing. */
#ifndef CLI_AUTOSAVE_H
#define CLI_AUTOSAVE_H

#include <time.h>

#include "session.h"

struct archive {
    const char *path;
    bool force; /* it may replace a file at a loss */
    ttt_record *games;
    int last_roots; /* the first of the trees that came with the last game */
    bool has_own;   /* the file was opened before it was first written */
    bool reopened;  /* that game is being played on */
    time_t written;
    bool failed; /* the last writing did */
};

/* Ends the program, before any move is made, if saving there would lose something. */
void check_archive(const struct archive *archive, const struct session *session);

/* Adds the session's game, in place of the last if that was reopened. */
void keep_game(struct archive *archive, struct session *session, bool is_last);

/* The game that was kept last has had its end undone. The file follows at once. */
void reopen_game(struct archive *archive, struct session *session);

#endif
