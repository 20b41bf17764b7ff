/* Trains the network: rounds of self-play, each followed by a fit to the latest games. */
#include <stdio.h>
#include <stdlib.h>

#include "../../base/system.h"
#include "fit.h"

static const char usage[] =
    "usage: tune out=FILE.c lessons=FILE [name=value ...]\n"
    "  out=       the weights, rewritten after each round\n"
    "  lessons=   where games are kept; each round adds to it\n"
    "  rules=     freestyle (default), exact, caro or renju\n"
    "  weights=   a file of weights to start from, of any rules; without it, random ones\n"
    "  rounds=10 games=2000 nodes=2000   how much is played\n"
    "  window=2000000 draws=2000000      from how many of the latest plies a round draws how many\n"
    "  rate=2000  the learning rate, in millionths\n"
    "  seed=1\n";

int main(int argc, char **argv)
{
    static struct contestant player;
    static struct model model;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *out = argument_text(arguments, "out", NULL);
    const char *path = argument_text(arguments, "lessons", NULL);
    int rules = argument_rules(arguments);
    int rounds = argument_number(arguments, "rounds", 10);
    int games = argument_number(arguments, "games", 2000);
    int window = argument_number(arguments, "window", 2000000);
    int draws = argument_number(arguments, "draws", 2000000);
    float rate = (float)argument_number(arguments, "rate", 2000) / 1e6F;
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    contestant_init(&player, arguments, "", 2000, 0);
    arguments_finish(arguments);
    if (!out || !path || window < 1)
        give_up("tune", "needs out=, lessons= and a window; see --help");

    model.shares = weights_shares(rules);
    if (ttt_five_parts_of(player.five)->weights.of[0])
        model_from_weights(&model, &player.weights);
    else
        model_randomize(&model, &random);
    model_to_weights(&model, &player.weights);

    for (int round = 1; round <= rounds; round++) {
        int64_t started = ttt_clock_us();
        contestant_use_own_weights(&player);
        lessons_play(path, &player, rules, games, &random);
        int64_t played = ttt_clock_us();
        struct lessons lessons = lessons_read(path, window);
        struct loss loss = fit(&model, rules, lessons, draws, rate, &random);
        free(lessons.all);
        model_to_weights(&model, &player.weights);
        weights_write(out, rules, &player.weights);
        printf("round %d: %d plies; value loss %.5f, policy loss %.4f; %.0f s play, %.0f s fit\n",
               round, lessons.count, loss.value / loss.values, loss.policy / loss.policies,
               (double)(played - started) / 1e6, (double)(ttt_clock_us() - played) / 1e6);
    }
    ttt_five_destroy(player.five);
    return 0;
}
