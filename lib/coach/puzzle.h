/* What the files on puzzles share. */
#ifndef TTT_COACH_PUZZLE_H
#define TTT_COACH_PUZZLE_H

#include "../game/game.h"

/*
 * The TTT_DIFFICULTY_* of finding the winning move `key`; or TTT_DIFFICULTY_ANY if that is forced,
 * since every other move loses at once or to the reply.
 */
int ttt_rate_puzzle(const ttt_game *game, int key);

/* Whether the key is not forced, and has the `difficulty` that was asked for. */
static inline bool ttt_puzzle_fits(const ttt_game *game, int key, int difficulty)
{
    int rating = ttt_rate_puzzle(game, key);
    return difficulty == TTT_DIFFICULTY_ANY ? rating != TTT_DIFFICULTY_ANY : rating == difficulty;
}

/*
 * TTT_E_UNSUPPORTED if no game with these settings comes to such a puzzle; TTT_OK if one does, or
 * if the board is too large to tell; or TTT_E_MEMORY.
 */
int ttt_puzzle_request_error(const ttt_game *settings, int plies, int difficulty);

#endif
