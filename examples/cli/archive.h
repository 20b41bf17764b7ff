/* The file in which --save keeps a session's games. Without a path these calls do nothing. */
#ifndef CLI_ARCHIVE_H
#define CLI_ARCHIVE_H

#include <time.h>

#include "session.h"

struct archive {
    const char *path;
    ttt_record *games;
    bool reopened; /* the last of them is being played on */
    time_t written;
    bool failed; /* the last writing did */
};

/* Adds the session's game, in place of the last if that was reopened. */
void keep_game(struct archive *archive, const struct session *session, bool is_last);

/* The game that was kept last has had its end undone. The file follows at once. */
void reopen_game(struct archive *archive, const struct session *session);

#endif
