/* Ultimate's small boards, which count from 0 to 8, row by row from the top left. */
#ifndef EXAMPLES_SMALL_BOARDS_H
#define EXAMPLES_SMALL_BOARDS_H

#include <ttt.h>

#define SMALL_BOARDS 9

int small_board_of(int cell);
int centre_of_small_board(int index);

/* The small board to play in, or -1 if there are several or none. */
int only_playable_board(const ttt_game *game);

#endif
