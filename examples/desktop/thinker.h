/* Runs the engine off the main thread. */
#ifndef DESKTOP_THINKER_H
#define DESKTOP_THINKER_H

#include <gio/gio.h>
#include <ttt.h>

/* `move` is a cell, TTT_PASS or the library's error. */
typedef void ThoughtFunc(int move, void *data);

/* Chooses a move in a copy of `game`, and calls `done` on the main thread unless cancelled. */
void think(const ttt_game *game, int level, int milliseconds, GCancellable *cancel,
           ThoughtFunc *done, void *data);

#endif
