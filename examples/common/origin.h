/*
 * The file that a game was opened from, so that a save keeps all that it held. The record stays as
 * it was read: each save enters the game into a copy, so a move that was played and taken back in
 * between leaves no trace. Messages are as in records.h.
 */
#ifndef EXAMPLES_ORIGIN_H
#define EXAMPLES_ORIGIN_H

#include <sys/stat.h>

#include "contest.h"
#include "records.h"

/* All zero is that of a new game. NULL will do for that too. */
struct origin {
    ttt_record *record;
    int node;               /* at which the game was opened */
    struct phrase names[2]; /* under which X and O took it up; only other names are saved */
    struct phrase left_out; /* by reading, or "" */
    char *path;             /* with its links resolved; NULL if it is no file */
    struct stat file;       /* when it was last read or written */
};

/* Takes over a `record` that was read from `path`, or from no file if that is NULL. */
struct origin make_origin(ttt_record *record, const char *path);
void close_origin(struct origin *origin);

bool is_origin(const struct origin *origin, const char *path);

/*
 * Whether writing `path` in `format` is safe. It is not if the format cannot hold what the file
 * there holds; nor, for the origin itself, if reading left something out or it has changed since.
 */
bool may_replace(const char *path, int format, const struct origin *origin, struct phrase *why);

/* Tells the origin that this program has just written `path`. */
void note_written(struct origin *origin, const char *path);

/*
 * Adds a game to `record`: in a copy of its tree, or of `all` its origin's trees, or else as a new
 * game played today. The contest or a name may be NULL. Returns its last node, or an error.
 */
int enter_game(ttt_record *record, const struct origin *origin, bool all, const ttt_game *game,
               struct contest *contest, const char *x_name, const char *o_name);

/* Saves a game with all of its origin, in the format that the name asks for. */
bool save_game(const char *path, struct origin *origin, const ttt_game *game,
               struct contest *contest, const char *x_name, const char *o_name,
               struct phrase *message);

#endif
