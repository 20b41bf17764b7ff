/* Shallow questions, and searches in slices beside one long one, in processor time. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ttt.h>

#include "../../lib/base/system.h"

enum {
    SLICE_MS = 5,
    WHOLE_MS = 1000,
};

/* Takes the place of the library's clock, so that the engine too runs on the processor's time. */
int64_t ttt_clock_us(void)
{
    return (int64_t)clock() * 1000000 / CLOCKS_PER_SEC;
}

static ttt_game *game_after(int size, int k, int rules, const char *moves)
{
    ttt_game *game = ttt_game_create();
    if (ttt_game_configure(game, size, size, k, rules) < 0 || ttt_game_start(game, TTT_X) < 0)
        exit(EXIT_FAILURE);
    char name[8];
    for (int length; sscanf(moves, "%7s%n", name, &length) == 1; moves += length)
        ttt_game_move(game, ttt_game_parse_cell(game, name));
    return game;
}

static bool ask_for_a_win_in_three(int rules)
{
    ttt_game *game = game_after(15, 5, rules, "e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8");
    int64_t start = ttt_clock_us();
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_DEPTH, 3);
    ttt_engine_solve(engine, game);
    double ms = (double)(ttt_clock_us() - start) / 1000;
    bool met = ms < 5 && ttt_engine_info(engine, 0, TTT_INFO_MIN_PLIES) > 3;
    printf("no win in 3, rules %3d: %.2f ms on a new engine, under 5%s\n", rules, ms,
           met ? "" : "   MISSED");
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return met;
}

struct effort {
    int64_t nodes, depth, ms;
};

static struct effort search_in_slices(const ttt_game *game, bool solve, int slice_ms)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_SEED, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, slice_ms);
    (solve ? ttt_engine_solve : ttt_engine_choose)(engine, game);
    while (ttt_engine_info(engine, 0, TTT_INFO_TIME_MS) < WHOLE_MS - SLICE_MS &&
           !ttt_engine_info(engine, 0, TTT_INFO_DONE))
        ttt_engine_resume(engine);
    struct effort effort = {ttt_engine_info(engine, 0, TTT_INFO_NODES),
                            ttt_engine_info(engine, 0, TTT_INFO_DEPTH),
                            ttt_engine_info(engine, 0, TTT_INFO_TIME_MS)};
    ttt_engine_destroy(engine);
    return effort;
}

static bool compare_slices(const char *name, ttt_game *game, bool solve)
{
    struct effort whole = search_in_slices(game, solve, WHOLE_MS);
    struct effort sliced = search_in_slices(game, solve, SLICE_MS);
    double ratio = (double)(sliced.nodes * whole.ms) / (double)(whole.nodes * sliced.ms);
    printf("%-18s slices make %3.0f%% of the nodes a second, at least 90; depth %d against %d, "
           "%d ms against %d%s\n",
           name, 100 * ratio, (int)sliced.depth, (int)whole.depth, (int)sliced.ms, (int)whole.ms,
           ratio >= 0.9 ? "" : "   MISSED");
    ttt_game_destroy(game);
    return ratio >= 0.9;
}

int main(void)
{
    const char *quiet = "l12 i13 h11 j11 k10";
    bool met = ask_for_a_win_in_three(TTT_RULE_FREESTYLE);
    met &= ask_for_a_win_in_three(TTT_RULE_RENJU);
    met &=
        compare_slices("choose, freestyle:", game_after(15, 5, TTT_RULE_FREESTYLE, quiet), false);
    met &= compare_slices("choose, k = 6:", game_after(15, 6, TTT_RULE_FREESTYLE, quiet), false);
    met &= compare_slices("solve, 7,7,5:", game_after(7, 5, TTT_RULE_FREESTYLE, ""), true);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
