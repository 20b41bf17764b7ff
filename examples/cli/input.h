/* Moves and commands as people type them. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <ttt.h>

#include "../common/presets.h"

/* Room for the longest line taken: a command and a path. */
#define LINE_SIZE 4200

/*
 * Reads a line from standard input, after a prompt that the caller has printed. A longer line
 * than fits is dropped with a warning, and reads as "". False at the end of input.
 */
bool read_line(char line[LINE_SIZE]);

/* Cuts the white space, and a byte-order mark, from around `text`. */
char *trim(char *text);

/* If the first word of the trimmed `line` is `word`, in any case: what follows it. Else NULL. */
const char *after_word(const char *line, const char *word);

/* A typed file name as a shell would take it: without its quotes, and with "~/" expanded. */
void expand_path(const char *typed, char path[LINE_SIZE]);

/* Whether the squares go by the numbers 1 to 9, from the top left. */
bool has_numbered_squares(const ttt_game *game);

/* The cell for "b2", "B 2", "pass" or, on 3x3, "5"; or an error as from ttt_game_parse_cell. */
int parse_move(const ttt_game *game, const char *text);

/* Whether a move's error is one of renju's fouls. */
bool is_foul(int error);

/* A sentence on why the move typed as `text` got `error`, from parse_move or from playing it. */
struct phrase explain_refusal(const ttt_game *game, const char *text, int error);

/* "h8" or "pass". */
struct phrase cell_name(const ttt_game *game, int cell);

/* The same, but as draw_board shows it: on 3x3, the square's number. */
struct phrase move_name(const ttt_game *game, int cell);

int centre_of(const ttt_game *game);

/* How to type a move in this game: "a number from 1 to 9" or "a cell such as h8". */
struct phrase move_advice(const ttt_game *game);

#endif
