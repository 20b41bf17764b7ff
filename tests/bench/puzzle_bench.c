/* How long puzzles take to make and to check, in processor time, and whether hard ones are. */
#include <stdlib.h>
#include <ttt.h>

#include "timing.h"

enum {
    PUZZLES = 100,
    PUPIL_LEVEL = 8,
    PUPIL_TRIES = 10,
    MOST_NODES = 100000000,
};

static const struct {
    const char *name;
    int width, height, k, rules;
} puzzle_games[] = {
    {"gomoku", 15, 15, 5, TTT_RULE_FREESTYLE},    {"renju", 15, 15, 5, TTT_RULE_RENJU},
    {"four in a row", 7, 6, 4, TTT_RULE_GRAVITY}, {"misere 4x4", 4, 4, 3, TTT_RULE_MISERE},
    {"vanishing", 3, 3, 3, TTT_RULE_VANISHING},   {"Ultimate", 9, 9, 3, TTT_RULE_ULTIMATE},
};

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static ttt_engine *engine_at(int level)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_LEVEL, level);
    ttt_engine_set(engine, TTT_OPT_SEED, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, MOST_NODES);
    return engine;
}

/* Wins in 2, 3, 4 and 5 moves by turns. A player of the rule of thumb then tries each. */
static void measure(const char *name, ttt_game *game)
{
    ttt_engine *engine = engine_at(TTT_LEVEL_BEST), *pupil = engine_at(PUPIL_LEVEL);
    int counts[TTT_DIFFICULTY_HARD + 1] = {0}, found[TTT_DIFFICULTY_HARD + 1] = {0}, most = 0;
    double making = 0, checking = 0;
    for (int i = 0; i < PUZZLES; i++) {
        int plies = 3 + i % 4 * 2 + !!(ttt_game_rules(game) & TTT_RULE_MISERE);
        clock_t start = clock();
        if (ttt_engine_make_puzzle(engine, game, plies) != plies) {
            printf("%s: no puzzle of %d plies\n", name, plies);
            exit(EXIT_FAILURE);
        }
        making += seconds_since(start);
        int key = (int)ttt_engine_info(engine, 0, TTT_INFO_CELL), cell = key;
        int difficulty = (int)ttt_engine_info(engine, 0, TTT_INFO_DIFFICULTY);
        int moves = ttt_game_history(game, NULL, 0);
        most = moves > most ? moves : most;
        counts[difficulty]++;
        for (int attempt = 0; attempt < PUPIL_TRIES; attempt++) {
            cell = ttt_engine_choose(pupil, game);
            found[difficulty] += cell == key;
        }
        start = clock();
        ttt_engine_check_answer(pupil, game, cell, plies);
        checking += seconds_since(start);
    }
    printf("%-14s at most %d moves in; %.0f ms to check an answer\n", name, most,
           1000 * checking / PUZZLES);
    for (int difficulty = TTT_DIFFICULTY_EASY; difficulty <= TTT_DIFFICULTY_HARD; difficulty++)
        if (counts[difficulty] > 0)
            printf("  difficulty %d: %2d puzzles, whose key level %d plays in %d%% of its tries\n",
                   difficulty, counts[difficulty], PUPIL_LEVEL,
                   100 * found[difficulty] / (PUPIL_TRIES * counts[difficulty]));
    printf("  %d made in %.1f s", PUZZLES, making);
    judge(making, 60, "s");
    ttt_engine_destroy(pupil);
    ttt_engine_destroy(engine);
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    for (size_t i = 0; i < sizeof puzzle_games / sizeof *puzzle_games; i++) {
        ttt_game_configure(game, puzzle_games[i].width, puzzle_games[i].height, puzzle_games[i].k,
                           puzzle_games[i].rules);
        measure(puzzle_games[i].name, game);
    }
    ttt_game_destroy(game);
    return EXIT_SUCCESS;
}
