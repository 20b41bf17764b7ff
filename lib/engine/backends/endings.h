/* Moves that end the game, which are proven by playing them on a copy. */
#ifndef TTT_ENGINE_ENDINGS_H
#define TTT_ENGINE_ENDINGS_H

#include "../backend.h"

/* Whether the rules say that the game ends after the coming move, whichever that is. */
static inline bool ttt_next_move_is_last(const ttt_game *game)
{
    return ttt_game_reply_is_due(game);
}

/* Proves a legal move that ends the game, or leaves it one last move. False for any other. */
bool ttt_prove_ending(const ttt_game *game, struct ttt_ranked_move *move);

#endif
