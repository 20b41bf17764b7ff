/* A library or a collection that the computer follows while it can. */
#ifndef DESKTOP_BOOK_H
#define DESKTOP_BOOK_H

#include "dialogs.h"
#include "handles.h"

/*
 * Indexes a file, or gives NULL and says `why`. `settings` gets the game to play: the assumed one
 * or, if there is none, the file's first.
 */
ttt_book *read_book(const char *path, ReadOptions options, struct settings *settings,
                    struct phrase *why);

#endif
