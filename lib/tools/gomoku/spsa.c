/*
 * Tunes the numbers of gomoku/params.h together, by SPSA: each pair of games sets two versions
 * against each other whose numbers are perturbed opposite ways, and all move towards the winner's.
 */
#include <math.h>
#include <stdio.h>

#include "player.h"

static const char usage[] =
    "usage: spsa [name=value ...]\n"
    "  rules=freestyle size=15 seed=1 games=10000\n"
    "  us=10000 weights=   each move's time, or with us=0 its nodes=; a file of weights\n"
    "  NAME=               where a number in lib/engine/backends/gomoku/params.h starts\n";

enum {
    OPENING_SLACK = 120,
    GAMES_PER_REPORT = 1000
};

/* How many perturbations a number moves for each game by which a pair is won, at first. */
static const double pace = 0.04;

struct spsa_param {
    const char *name;
    double perturbation, value;
    int *in[2]; /* the two players' copies */
    int sign;
};

static void perturb(struct spsa_param *spsa_param, struct ttt_random *random)
{
    /* Rounding at a random point lets fractions count. */
    double dither = ttt_random_below(random, 1000) / 1000.0;
    spsa_param->sign = ttt_random_below(random, 2) ? 1 : -1;
    *spsa_param->in[0] =
        (int)fmax(spsa_param->value + spsa_param->sign * spsa_param->perturbation + dither, 0);
    *spsa_param->in[1] =
        (int)fmax(spsa_param->value - spsa_param->sign * spsa_param->perturbation + dither, 0);
}

int main(int argc, char **argv)
{
    static struct player a, b, judge;
    struct arguments arguments = arguments_of(argc, argv, usage);
    ttt_game *opening = argument_game(arguments);
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    int games = argument_number(arguments, "games", 10000);
    player_init(&a, arguments, "", 10000, 10000);
    arguments_finish(arguments);
    player_copy(&b, &a);
    player_copy(&judge, &a);
    judge.us = 0;
    judge.nodes = 2000;

    struct ttt_params *of_a = &ttt_gomoku_parts_of(a.state)->params;
    struct ttt_params *of_b = &ttt_gomoku_parts_of(b.state)->params;
#define AS_SPSA_PARAM(name, value, perturbation)                                                   \
    {#name, perturbation, of_a->name, {&of_a->name, &of_b->name}, 0},
    struct spsa_param spsa_params[] = {TTT_PARAMS(AS_SPSA_PARAM)};
    const size_t count = sizeof spsa_params / sizeof *spsa_params;

    for (int played = 2; played <= games; played += 2) {
        for (size_t i = 0; i < count; i++)
            perturb(&spsa_params[i], &random);
        play_even_opening(opening, &judge, OPENING_SLACK, &random);
        double step = (play_pair(opening, &a, &b) - 2) * pace * (1 - 0.7 * played / games);
        bool reports = played % GAMES_PER_REPORT == 0 || played + 2 > games;
        for (size_t i = 0; i < count; i++) {
            spsa_params[i].value += step * spsa_params[i].sign * spsa_params[i].perturbation;
            if (reports)
                printf("%s=%.0f%s", spsa_params[i].name, spsa_params[i].value,
                       i + 1 < count ? " " : "\n");
        }
    }
    player_free(&a);
    player_free(&b);
    player_free(&judge);
    ttt_game_destroy(opening);
    return 0;
}
