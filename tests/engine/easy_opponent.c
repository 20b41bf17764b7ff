/* The smallest use of an engine, whose size CI measures: two easy opponents play tic-tac-toe. */
#include <ttt.h>

int main(void)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    int error = ttt_engine_set(engine, TTT_OPT_LEVEL, TTT_LEVEL_EASY);
    if (!error)
        error = ttt_game_start(game, TTT_X);
    while (!error && !ttt_game_is_finished(game))
        error = ttt_game_move(game, ttt_engine_choose(engine, game));
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return error != TTT_OK;
}
