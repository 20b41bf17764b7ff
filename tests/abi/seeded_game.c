/*
 * Prints the engine's games against itself on 15x15, with one seed and a limit on nodes. The text,
 * scores and node counts included, must be the same on every platform.
 */
#include <ttt.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SEED = 2024,
    NODES = 3000
};

static int print_game(ttt_game *game, ttt_engine *engine, int k, int rules, int level)
{
    printf("k = %d, rules %d, level %d\n", k, rules, level);
    if (ttt_game_configure(game, 15, 15, k, rules) < 0 || ttt_game_start(game, TTT_X) < 0 ||
        ttt_engine_set(engine, TTT_OPT_LEVEL, level) < 0)
        return -1;
    int64_t searched = 0;
    while (!ttt_game_is_finished(game)) {
        char name[8];
        int cell = ttt_engine_choose(engine, game);
        if (ttt_game_move(game, cell) < 0 || ttt_game_cell_name(game, cell, name, sizeof name) < 0)
            return -1;
        int64_t nodes = ttt_engine_info(engine, 0, TTT_INFO_NODES);
        searched += nodes;
        printf("%s score %" PRId64 " nodes %" PRId64 "\n", name,
               ttt_engine_info(engine, 0, TTT_INFO_SCORE), nodes);
    }
    printf("winner %d\n", ttt_game_winner(game));
    /* Games that agree without a search would prove little. */
    return level == TTT_LEVEL_BEST && searched < NODES ? -1 : 0;
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    int failed = ttt_engine_set(engine, TTT_OPT_SEED, SEED) ||
                 ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED) ||
                 ttt_engine_set(engine, TTT_OPT_NODES, NODES) ||
                 print_game(game, engine, 5, TTT_RULE_FREESTYLE, TTT_LEVEL_BEST) ||
                 print_game(game, engine, 5, TTT_RULE_RENJU, TTT_LEVEL_BEST) ||
                 print_game(game, engine, 4, TTT_RULE_FREESTYLE, TTT_LEVEL_BEST) ||
                 print_game(game, engine, 5, TTT_RULE_CARO, TTT_LEVEL_MEDIUM);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
