/*
 * Each level against the one two below it, which it must beat in 65% of the points. Nodes limit the
 * search and seeds are fixed, so the results are the same on every machine.
 *
 *   ladder_bench [GAMES [SIZE K RULES [LOWEST HIGHEST]]]      a SIZE is such as 15 or 7x6
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt.h>

#include "../../lib/base/random.h"

enum {
    FULL_STRENGTH_NODES = 50000, /* a small part of what level 20 searches in its usual second */
    OPENING_STONES = 3,
    OPENING_REACH = 6, /* from the centre */
    OPENING_NODES = 500,
    OPENING_SLACK = 150,
    OPENING_TRIES = 100,
};

struct ladder {
    ttt_game *game;
    ttt_engine *lower, *upper;
    int games;
};

static void strew_stones(ttt_game *game, struct ttt_random *random)
{
    int width = ttt_game_width(game), corner = width / 2 - OPENING_REACH;
    int stones = width > 3 ? OPENING_STONES : 0; /* on 3x3 they would be much of the game */
    ttt_game_start(game, TTT_X);
    while (ttt_game_history(game, NULL, 0) < stones && !ttt_game_is_finished(game)) {
        int row = corner + ttt_random_below(random, 2 * OPENING_REACH + 1);
        int column = corner + ttt_random_below(random, 2 * OPENING_REACH + 1);
        bool drops = ttt_game_rules(game) & TTT_RULE_GRAVITY;
        ttt_game_move(game,
                      drops ? ttt_game_drop_cell(game, column) : ttt_game_cell(game, row, column));
    }
}

static void seat(ttt_engine *engine, int level, int seed)
{
    ttt_engine_set(engine, TTT_OPT_LEVEL, level);
    ttt_engine_set(engine, TTT_OPT_SEED, 32 * seed + level);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES,
                   level == TTT_LEVEL_BEST ? FULL_STRENGTH_NODES : TTT_UNLIMITED);
}

/* Stones at random, until a search finds them even: else the opening decides, not the levels. */
static void open_game(const struct ladder *ladder, int seed)
{
    struct ttt_random random = {(uint64_t)seed};
    ttt_engine *judge = ladder->lower;
    seat(judge, TTT_LEVEL_BEST, seed);
    ttt_engine_set(judge, TTT_OPT_NODES, OPENING_NODES);
    for (int tries = 0; tries < OPENING_TRIES; tries++) {
        strew_stones(ladder->game, &random);
        ttt_engine_choose(judge, ladder->game);
        if (llabs(ttt_engine_info(judge, 0, TTT_INFO_SCORE) - 500) <= OPENING_SLACK)
            return;
    }
}

/* Every opening is played from both sides. Returns the upper level's share of the points. */
static double play_match(const struct ladder *ladder, int lower, int upper)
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
                exit(EXIT_FAILURE);
            }
        }
        wins += ttt_game_winner(game) == upper_mark;
        losses += ttt_game_winner(game) == TTT_X + TTT_O - upper_mark;
    }
    printf("%5d %7d %5d %5d %6d", upper, lower, wins, ladder->games - wins - losses, losses);
    return 0.5 + 0.5 * (wins - losses) / ladder->games;
}

/* The even and the odd levels each count their Elo from their lowest. */
static bool climb(const struct ladder *ladder, int lowest, int highest)
{
    double elo[2] = {0, 0}, most = 1 - 0.5 / ladder->games;
    bool met = true;
    printf("level against  wins draws losses  score    Elo\n");
    for (int level = lowest + 2; level <= highest; level++) {
        double score = play_match(ladder, level - 2, level);
        elo[level % 2] -= 400 * log10(1 / fmax(fmin(score, most), 1 - most) - 1);
        printf(" %5.0f%% %6.0f%s\n", 100 * score, elo[level % 2], score >= 0.65 ? "" : "   MISSED");
        fflush(stdout);
        met = met && score >= 0.65;
    }
    return met;
}

static int number_or(int usual, int index, int argc, char **argv)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : usual;
}

int main(int argc, char **argv)
{
    struct ladder ladder = {ttt_game_create(), ttt_engine_create(), ttt_engine_create(),
                            number_or(100, 1, argc, argv)};
    int width = number_or(15, 2, argc, argv);
    const char *by = argc > 2 ? strchr(argv[2], 'x') : NULL;
    int height = by ? (int)strtol(by + 1, NULL, 10) : width;
    int error = ttt_game_configure(ladder.game, width, height, number_or(5, 3, argc, argv),
                                   number_or(TTT_RULE_FREESTYLE, 4, argc, argv));
    bool met = error == TTT_OK && ladder.lower && ladder.upper && ladder.games > 0;
    if (met) {
        met = climb(&ladder, number_or(TTT_LEVEL_EASY, 5, argc, argv),
                    number_or(TTT_LEVEL_BEST, 6, argc, argv));
    } else {
        fprintf(stderr, "usage: ladder_bench [GAMES [SIZE K RULES [LOWEST HIGHEST]]]\n");
    }
    ttt_game_destroy(ladder.game);
    ttt_engine_destroy(ladder.lower);
    ttt_engine_destroy(ladder.upper);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
