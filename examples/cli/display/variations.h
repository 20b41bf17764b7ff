/* A node of a study in the terminal: what it says, and where it leads. */
#ifndef CLI_VARIATIONS_H
#define CLI_VARIATIONS_H

#include <ttt.h>

/* In each, `game` has the board of the node's tree. */

/* Prints the node's name, comment, labels and marks. */
void print_notes(const ttt_record *record, int node, const ttt_game *game);

/* Lists the node's children, each with its number, its label and the start of its comment. */
void print_variations(ttt_record *record, int node, const ttt_game *game);

#endif
