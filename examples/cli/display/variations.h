/* A node of a study in the terminal: what it says, where it leads, and the way down to it. */
#ifndef CLI_VARIATIONS_H
#define CLI_VARIATIONS_H

#include <ttt.h>

#include "../../common/phrase.h"

/* In each, `game` has the board of the node's tree. */

/* Prints the node's name, comment, labels and marks. */
void print_notes(const ttt_record *record, int node, const ttt_game *game);

/* Lists the node's children, each with its number, its label and the start of its comment. */
void print_variations(ttt_record *record, int node, const ttt_game *game);

/* The node that `steps` lead to, which are moves or those numbers. If none, `why` says so. */
int go_down(const ttt_record *record, int node, const ttt_game *game, const char *steps,
            struct phrase *why);

#endif
