/* Plays two versions of the engine against each other until a sequential test is decided. */
#include <math.h>
#include <stdio.h>

#include "player.h"

static const char usage[] =
    "usage: sprt [name=value ...]\n"
    "  rules=freestyle size=15 seed=1\n"
    "  nodes=10000, or us=N   for each move; with one thread, us is processor time, on average\n"
    "  games=2000             at most; each even opening is played from both sides\n"
    "  elo0=0 elo1=20         the hypotheses on a's lead, each wrongly accepted 1 time in 20;\n"
    "                         make them equal to play all the games\n"
    "  a.NAME= b.NAME=        one side's nodes, us, threads, weights (a file), portable (1),\n"
    "                         or any number in lib/engine/backends/gomoku/params.h\n";

enum {
    JUDGE_NODES = 5000,
    EVEN_SLACK = 120,
    PAIRS_BEFORE_TESTING = 25
};

/* The pairs, not the games, are the independent trials. */
struct tally {
    int pairs;
    double mean, variance; /* of a pair's score, 0 to 1 */
};

static void tally_pair(struct tally *tally, double score)
{
    double surprise = score - tally->mean;
    tally->pairs++;
    tally->mean += surprise / tally->pairs;
    tally->variance += (surprise * (score - tally->mean) - tally->variance) / tally->pairs;
}

static double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

static double elo_of_score(double score)
{
    score = fmin(fmax(score, 0.001), 0.999);
    return 400 * log10(score / (1 - score));
}

/* For elo1 against elo0, by the normal approximation. */
static double log_likelihood_ratio(struct tally tally, int elo0, int elo1)
{
    double low = score_of_elo(elo0), high = score_of_elo(elo1);
    if (tally.pairs < PAIRS_BEFORE_TESTING)
        return 0;
    return tally.pairs * (high - low) * (2 * tally.mean - low - high) /
           (2 * fmax(tally.variance, 0.01));
}

static double nodes_a_second(const struct player *player)
{
    return (double)player->nodes_spent / fmax((double)player->us_spent, 1) * 1e6;
}

int main(int argc, char **argv)
{
    static struct player a, b, judge;
    struct arguments arguments = arguments_of(argc, argv, usage);
    ttt_game *opening = argument_game(arguments);
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    int games = argument_number(arguments, "games", 2000);
    int elo0 = argument_number(arguments, "elo0", 0), elo1 = argument_number(arguments, "elo1", 20);
    int nodes = argument_number(arguments, "nodes", 10000);
    int us = argument_number(arguments, "us", 0);
    player_init(&a, arguments, "a.", nodes, us);
    player_init(&b, arguments, "b.", nodes, us);
    player_init(&judge, arguments, "judge.", JUDGE_NODES, 0);
    arguments_finish(arguments);

    const double decisive = log(0.95 / 0.05);
    struct tally tally = {0};
    double ratio = 0;
    do {
        play_even_opening(opening, &judge, EVEN_SLACK, &random);
        tally_pair(&tally, play_pair(opening, &a, &b) / 4.0);
        ratio = log_likelihood_ratio(tally, elo0, elo1);
    } while (2 * tally.pairs < games && fabs(ratio) < decisive);

    double error = 1.96 * sqrt(tally.variance / tally.pairs);
    const char *verdict = ratio > 0 ? "elo1 accepted" : "elo0 accepted";
    printf("%d games: a scores %.1f%%, %+.0f Elo", 2 * tally.pairs, 100 * tally.mean,
           elo_of_score(tally.mean));
    if (error > 0) /* pairs that all score alike have no spread to take an error from */
        printf(" +- %.0f",
               (elo_of_score(tally.mean + error) - elo_of_score(tally.mean - error)) / 2);
    printf("; %s (%.2f); %.0f and %.0f nodes/s\n", fabs(ratio) < decisive ? "undecided" : verdict,
           ratio, nodes_a_second(&a), nodes_a_second(&b));
    player_free(&a);
    player_free(&b);
    player_free(&judge);
    ttt_game_destroy(opening);
    return 0;
}
