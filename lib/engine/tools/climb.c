/*
 * Tunes the numbers of five/tuning.h together, by SPSA: each pair of games sets two versions
 * against each other whose numbers are nudged opposite ways, and all move towards the winner's.
 */
#include <math.h>
#include <stdio.h>

#include "contestant.h"

static const char usage[] =
    "usage: climb [name=value ...]\n"
    "  rules=freestyle size=15 seed=1 games=10000\n"
    "  us=10000 weights=   each move's time, or with us=0 its nodes=; a file of weights\n"
    "  NAME=               where a number in lib/engine/five/tuning.h starts\n";

enum {
    OPENING_SLACK = 120,
    GAMES_PER_REPORT = 1000
};

/* How many nudges a number moves for each game by which a pair is won, at first. */
static const double pace = 0.04;

struct climber {
    const char *name;
    double nudge, value;
    int *in[2]; /* the two contestants' copies */
    int sign;
};

static void nudge(struct climber *climber, struct ttt_random *random)
{
    /* Rounding at a random point lets fractions count. */
    double dither = ttt_random_below(random, 1000) / 1000.0;
    climber->sign = ttt_random_below(random, 2) ? 1 : -1;
    *climber->in[0] = (int)fmax(climber->value + climber->sign * climber->nudge + dither, 0);
    *climber->in[1] = (int)fmax(climber->value - climber->sign * climber->nudge + dither, 0);
}

int main(int argc, char **argv)
{
    static struct contestant a, b, judge;
    struct arguments arguments = arguments_of(argc, argv, usage);
    ttt_game *opening = argument_game(arguments);
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    int games = argument_number(arguments, "games", 10000);
    contestant_init(&a, arguments, "", 10000, 10000);
    arguments_finish(arguments);
    contestant_copy(&b, &a);
    contestant_copy(&judge, &a);
    judge.us = 0;
    judge.nodes = 2000;

    struct ttt_tuning *of_a = &ttt_five_parts_of(a.five)->tuning;
    struct ttt_tuning *of_b = &ttt_five_parts_of(b.five)->tuning;
#define AS_CLIMBER(name, value, nudge) {#name, nudge, of_a->name, {&of_a->name, &of_b->name}, 0},
    struct climber climbers[] = {TTT_TUNED_NUMBERS(AS_CLIMBER)};
    const size_t count = sizeof climbers / sizeof *climbers;

    for (int played = 2; played <= games; played += 2) {
        for (size_t i = 0; i < count; i++)
            nudge(&climbers[i], &random);
        play_even_opening(opening, &judge, OPENING_SLACK, &random);
        double step = (play_pair(opening, &a, &b) - 2) * pace * (1 - 0.7 * played / games);
        bool reports = played % GAMES_PER_REPORT == 0 || played + 2 > games;
        for (size_t i = 0; i < count; i++) {
            climbers[i].value += step * climbers[i].sign * climbers[i].nudge;
            if (reports)
                printf("%s=%.0f%s", climbers[i].name, climbers[i].value,
                       i + 1 < count ? " " : "\n");
        }
    }
    ttt_five_destroy(a.five);
    ttt_five_destroy(b.five);
    ttt_five_destroy(judge.five);
    ttt_game_destroy(opening);
    return 0;
}
