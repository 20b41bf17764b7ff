/*
 * Each level against the one below it. Nodes limit the search and seeds are fixed, so the results
 * are the same on every machine.
 *
 *   ladder_bench [GAMES [SIZE K RULES [LEVEL ...]]]
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt.h>

enum {
    FULL_STRENGTH_NODES = 50000, /* a small part of what level 20 searches in its usual second */
    OPENING_STONES = 3,
};

struct ladder {
    ttt_game *game;
    ttt_engine *lower, *upper;
    int games;
};

/* Stones strewn at level 0, since a sound opening is worth too much to whoever moves first. */
static void open_game(const struct ladder *ladder, int seed)
{
    ttt_engine_set(ladder->lower, TTT_OPT_LEVEL, TTT_LEVEL_EASY);
    ttt_engine_set(ladder->lower, TTT_OPT_SEED, seed);
    ttt_game_start(ladder->game, TTT_X);
    for (int i = 0; i < OPENING_STONES; i++)
        ttt_game_move(ladder->game, ttt_engine_choose(ladder->lower, ladder->game));
}

static void seat(ttt_engine *engine, int level, int seed)
{
    ttt_engine_set(engine, TTT_OPT_LEVEL, level);
    ttt_engine_set(engine, TTT_OPT_SEED, 32 * seed + level);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES,
                   level == TTT_LEVEL_BEST ? FULL_STRENGTH_NODES : TTT_UNLIMITED);
}

/* Every opening is played from both sides. True if the upper level wins more than it loses. */
static bool play_match(const struct ladder *ladder, int lower, int upper)
{
    ttt_game *game = ladder->game;
    int wins = 0, losses = 0;
    for (int round = 0; round < ladder->games; round++) {
        int upper_mark = TTT_X + round % 2;
        open_game(ladder, round / 2);
        seat(ladder->lower, lower, round);
        seat(ladder->upper, upper, round);
        while (!ttt_game_is_finished(game)) {
            ttt_engine *mover = ttt_game_turn(game) == upper_mark ? ladder->upper : ladder->lower;
            int error = ttt_game_move(game, ttt_engine_choose(mover, game));
            if (error < 0) {
                fprintf(stderr, "game %d: %s\n", round, ttt_strerror(error));
                return false;
            }
        }
        wins += ttt_game_winner(game) == upper_mark;
        losses += ttt_game_winner(game) == TTT_X + TTT_O - upper_mark;
    }
    printf("%5d %7d %5d %5d %6d %5.0f%%%s\n", upper, lower, wins, ladder->games - wins - losses,
           losses, 50 + 50.0 * (wins - losses) / ladder->games, wins > losses ? "" : "   MISSED");
    fflush(stdout);
    return wins > losses;
}

static int number_or(int usual, int index, int argc, char **argv)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : usual;
}

int main(int argc, char **argv)
{
    static const int usual_levels[] = {0, 5, 10, 12, 14, 16, 18, 20};
    struct ladder ladder = {ttt_game_create(), ttt_engine_create(), ttt_engine_create(),
                            number_or(40, 1, argc, argv)};
    int size = number_or(15, 2, argc, argv);
    int error = ttt_game_configure(ladder.game, size, size, number_or(5, 3, argc, argv),
                                   number_or(TTT_RULE_FREESTYLE, 4, argc, argv));
    bool met = error == TTT_OK && ladder.lower && ladder.upper && ladder.games > 0;
    int levels = argc > 5 ? argc - 5 : (int)(sizeof usual_levels / sizeof *usual_levels);
    if (met) {
        printf("level against  wins draws losses  score\n");
        for (int i = 1; i < levels; i++)
            met &= argc > 5 ? play_match(&ladder, number_or(0, 4 + i, argc, argv),
                                         number_or(0, 5 + i, argc, argv))
                            : play_match(&ladder, usual_levels[i - 1], usual_levels[i]);
    } else {
        fprintf(stderr, "usage: ladder_bench [GAMES [SIZE K RULES [LEVEL ...]]]\n");
    }
    ttt_game_destroy(ladder.game);
    ttt_engine_destroy(ladder.lower);
    ttt_engine_destroy(ladder.upper);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
