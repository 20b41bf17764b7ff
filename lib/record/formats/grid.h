/* A board as a grid of numbers, as programs print it: 1 for X, 2 or -1 for O, and 0 or a dot. */
#ifndef TTT_RECORD_GRID_H
#define TTT_RECORD_GRID_H

#include "reader.h"

/* Whether the lines from here to a blank one are a board of numbers. */
bool ttt_grid_begins(struct ttt_cursor in, int flags);

int ttt_grid_read(struct ttt_reader *reader);

#endif
