/* Moves as people type them. */
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

#include "../../common/games.h"

/* Whether the squares go by the numbers 1 to 9, from the top left. */
bool has_numbered_squares(const ttt_game *game);

/*
 * The cell for "b2", "B 2", "pass", on 3x3 "5", or under gravity a column's number; or an error as
 * from ttt_game_parse_cell.
 */
int parse_move(const ttt_game *game, const char *text);

/* A sentence on why the move typed as `text` got `error`, from parse_move or from playing it. */
struct phrase explain_refusal(const ttt_game *game, const char *text, int error);

/* A move as draw_board shows it: its cell's name, on 3x3 its number, or "column 4". */
struct phrase move_name(const ttt_game *game, int cell);

/* How to type a move in this game: "a number from 1 to 9" or "a cell such as h8". */
struct phrase move_advice(const ttt_game *game);

/* The same at length, as the first lines of `help`. */
void print_move_entries(const ttt_game *game);

#endif
