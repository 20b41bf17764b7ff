/* The heading of a recorded game, which show and review share. */
#ifndef CLI_HEADING_H
#define CLI_HEADING_H

#include <ttt.h>

#include "../../common/phrase.h"

/* The rule and the actions that were saved on the line to `node`: "swap2 h8 h9 j10 swap", or "". */
struct phrase saved_opening(const ttt_record *record, int node);

/* "X: Ann", and then `end`. */
void print_player(int mark, struct phrase name, const char *end);

/* Prints the settings of `game`, and the players and the occasion of the record's game `index`. */
void print_heading(ttt_record *record, int index, const ttt_game *game);

#endif
