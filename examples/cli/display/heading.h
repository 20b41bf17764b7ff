/* The heading of a recorded game, which show and review share. */
#ifndef CLI_HEADING_H
#define CLI_HEADING_H

#include <ttt.h>

/* Prints the settings of `game`, and the players and the occasion of the record's game `index`. */
void print_heading(ttt_record *record, int index, const ttt_game *game);

#endif
