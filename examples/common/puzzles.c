#include "puzzles.h"

/* Under misere the loser makes the last move. */
int plies_to_win_in(const ttt_game *game, int moves)
{
    return 2 * moves - !(ttt_game_rules(game) & TTT_RULE_MISERE);
}

bool can_have_puzzle(const ttt_game *settings, int moves, int difficulty)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_game *game = ttt_game_create();

    ttt_engine_set(engine, TTT_OPT_MEMORY, 1 << 20);
    ttt_engine_set(engine, TTT_OPT_NODES, 0);
    ttt_engine_set(engine, TTT_OPT_DIFFICULTY, difficulty);
    int result = ttt_game_copy(game, settings);
    if (result == TTT_OK)
        result = ttt_engine_make_puzzle(engine, game, plies_to_win_in(game, moves));
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
    return result != TTT_E_UNSUPPORTED;
}
