/* Runs the engine off the main thread. */
#ifndef DESKTOP_THINKER_H
#define DESKTOP_THINKER_H

#include "../common/contest.h"

#include <gio/gio.h>

/* `move` is a cell, TTT_PASS, an action of the opening or the library's error. */
typedef void ThoughtFunc(int move, void *data);

/* Chooses a move in a copy of `game`, and calls `done` on the main thread unless cancelled. */
void think(const ttt_game *game, const struct contest *contest, int level, int milliseconds,
           GCancellable *cancel, ThoughtFunc *done, void *data);

#endif
