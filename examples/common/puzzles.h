/* Which puzzles a game can have. People count the winner's moves, and the library plies. */
#ifndef EXAMPLES_PUZZLES_H
#define EXAMPLES_PUZZLES_H

#include <stdbool.h>
#include <ttt.h>

int plies_to_win_in(const ttt_game *game, int moves);

/* False only if the library knows that there is none, which it tells without a search. */
bool can_have_puzzle(const ttt_game *settings, int moves, int difficulty);

#endif
