/* Plays and solves a game for each backend, and prints who won or which error came. */
#include <stdio.h>
#include <ttt.h>

static const char *word_for(int result, const char *success)
{
    return result == TTT_E_UNSUPPORTED ? "unsupported" : result < 0 ? "failed" : success;
}

/* O is the easiest level, so X should win. */
static const char *play_as_x(ttt_engine *engine, ttt_game *game, int level)
{
    int result = ttt_game_start(game, TTT_X);
    while (result >= 0 && !ttt_game_is_finished(game)) {
        ttt_engine_set(engine, TTT_OPT_LEVEL,
                       ttt_game_turn(game) == TTT_X ? level : TTT_LEVEL_EASY);
        result = ttt_engine_choose(engine, game);
        result = result < 0 ? result : ttt_game_move(game, result);
    }
    return word_for(result, ttt_game_winner(game) == TTT_X ? "won" : "played");
}

static void try_game(const char *name, int width, int height, int k, int rules)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    ttt_game_configure(game, width, height, k, rules);
    ttt_engine_set(engine, TTT_OPT_SEED, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, 3000);
    printf("%s:", name);
    for (int level = TTT_LEVEL_HARD; level <= TTT_LEVEL_BEST; level += 5)
        printf(" %s", play_as_x(engine, game, level));
    ttt_game_start(game, TTT_X);
    int outcome = ttt_engine_solve(engine, game);
    printf(" %s\n", word_for(outcome, outcome == TTT_OUTCOME_UNKNOWN ? "open" : "solved"));
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}

int main(void)
{
    try_game("tic-tac-toe", 3, 3, 3, TTT_RULE_FREESTYLE);
    try_game("four", 7, 6, 4, TTT_RULE_GRAVITY);
    try_game("freestyle", 15, 15, 5, TTT_RULE_FREESTYLE);
    try_game("renju", 15, 15, 5, TTT_RULE_RENJU);
    return 0;
}
