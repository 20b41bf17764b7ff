/*
 * The board on standard output, with a blank line above and below. It reads without colour too:
 * (X) is the last move, [X] a winning line and # a cell that renju forbids. A small letter is the
 * mark that vanishes next, or under ultimate an empty cell of a board that is won.
 */
#ifndef CLI_BOARD_H
#define CLI_BOARD_H

#include <ttt.h>

/*
 * For a player: on 3x3 the empty squares show their numbers, and under gravity the columns. Each of
 * the `symbols` that is not NULL stands on its cell. Those and the legend may be NULL.
 */
void draw_board(const ttt_game *game, const char *const *symbols, const char *legend);

/* For study: with coordinates, and with 1 to 9, 0 and then * on the `count` cells of `ranked`. */
void draw_position(const ttt_game *game, const int32_t *ranked, int count);

#endif
