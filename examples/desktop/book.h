/* A library or a collection that the computer follows while it can. */
#ifndef DESKTOP_BOOK_H
#define DESKTOP_BOOK_H

#include "dialogs.h"
#include "handles.h"

/*
 * Indexes a file, or gives NULL and says `why`. `settings` stand in for those that the file leaves
 * open. If they are all zero, they become those of its first game.
 */
ttt_book *read_book(const char *path, ReadOptions options, struct settings *settings,
                    struct phrase *why);

#endif
