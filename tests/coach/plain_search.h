/* Plain minimax to a depth. It knows a game only through its moves, so it serves every rule. */
#ifndef TESTS_COACH_PLAIN_SEARCH_H
#define TESTS_COACH_PLAIN_SEARCH_H

#include <stdbool.h>
#include <ttt.h>

static inline bool wins_within(ttt_game *game, int winner, int plies)
{
    if (ttt_game_is_finished(game) || plies <= 0)
        return plies >= 0 && ttt_game_winner(game) == winner;
    bool attacks = ttt_game_turn(game) == winner, wins = !attacks;
    for (int i = 0, cells = ttt_game_marks(game, NULL, 0); i <= cells && wins != attacks; i++) {
        if (ttt_game_move(game, i < cells ? i : TTT_PASS) == TTT_OK) {
            wins = wins_within(game, winner, plies - 1);
            ttt_game_undo(game);
        }
    }
    return wins;
}

/* The same after a legal move, which counts among the plies. */
static inline bool wins_after(ttt_game *game, int cell, int winner, int plies)
{
    ttt_game_move(game, cell);
    bool wins = wins_within(game, winner, plies - 1);
    ttt_game_undo(game);
    return wins;
}

#endif
