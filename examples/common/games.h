/* Small questions about a game in play, and words for its marks, cells and result. */
#ifndef EXAMPLES_GAMES_H
#define EXAMPLES_GAMES_H

#include <ttt.h>

#include "phrase.h"

/* "h8" or "pass". */
struct phrase cell_name(const ttt_game *game, int cell);

bool has_gravity(const ttt_game *game);

/* Where a stone aimed at `cell` ends up: under gravity on its column, or at a full one's top. */
int apply_gravity(const ttt_game *game, int cell);

/* A move in a table or a line of play: "h8", "pass" or, under gravity, "4". */
struct phrase brief_move(const ttt_game *game, int cell);

/* A move within a sentence: "h8", "pass" or, under gravity, "column 4". */
struct phrase describe_move(const ttt_game *game, int cell);

/* Whether a move's error is one of renju's fouls. */
bool is_foul(int error);

int centre_of(const ttt_game *game);

/* How many moves have been played. */
int moves_played(const ttt_game *game);

/* The mark that made the first of them, or is to. */
int first_mover(const ttt_game *game);

/* Whether the rules let only X move first. */
bool x_must_open(const ttt_game *game);

/* "X" or "O". */
const char *mark_name(int mark);

/* What the game's players and the library's sentences call it: "X", "Black" or "Red". */
struct phrase side_name_in(const ttt_game *game, int mark);

int other_mark(int mark);

/* Whether it ended by ttt_game_end, not by a move, so that an undo takes back only the ending. */
bool has_declared_ending(const ttt_game *game);

/* Whether X has a line and O is to make the last reply. */
bool last_reply_is_due(const ttt_game *game);

/* How a finished game ended, where the board does not show it: "O resigned". Otherwise "". */
struct phrase describe_ending(const ttt_game *game);

/* "X to move", "Draw", "O wins" or "X wins (O resigned)". */
struct phrase describe_state(const ttt_game *game);

#endif
