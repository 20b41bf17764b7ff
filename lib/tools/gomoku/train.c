/* Fits the network to the games that selfplay has kept. */
#include <stdio.h>
#include <stdlib.h>

#include "../tool.h"
#include "fit.h"
#include "model_fixed.h"

static const char usage[] =
    "usage: train samples=FILE out=FILE.bin [name=value ...]\n"
    "  rules=     freestyle (default), exact, caro, exact,caro or renju\n"
    "  weights=   a file of weights to start from, of any rules; without it, random ones\n"
    "  window=8000000 draws=4000000   from how many of the latest samples it draws how many\n"
    "  hindsight=90   how much of a target, in percent, comes from how the game went on\n"
    "  rate=2000  the learning rate, in millionths\n"
    "  seed=1\n";

int main(int argc, char **argv)
{
    static struct weight_set weights;
    static struct model model;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *out = argument_text(arguments, "out", NULL);
    const char *path = argument_text(arguments, "samples", NULL);
    const char *start = argument_text(arguments, "weights", NULL);
    int rules = argument_rules(arguments);
    int window = argument_number(arguments, "window", 8000000);
    int draws = argument_number(arguments, "draws", 4000000);
    int hindsight = argument_number(arguments, "hindsight", 90);
    float rate = (float)argument_number(arguments, "rate", 2000) / 1e6F;
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    arguments_finish(arguments);
    if (!out || !path || window < 1)
        give_up("train", "needs out=, samples= and a window; see --help");
    if (hindsight < 0 || hindsight > 100)
        give_up("hindsight", "is from 0 to 100");

    model.shares = weights_shares(rules);
    if (start) {
        weights_read(start, &weights);
        model_from_weights(&model, &weights);
    } else {
        model_randomize(&model, &random);
    }
    struct samples samples = samples_read(path);
    struct dataset dataset = dataset_from(samples, window, (float)hindsight / 100);
    struct loss loss = fit(&model, rules, dataset, draws, rate, &random);
    free(dataset.all);
    free(samples.all);
    model_to_weights(&model, &weights);
    weights_write(out, rules, &weights);
    printf("fitted to %d samples", dataset.count);
    if (loss.policies > 0)
        printf("; held-out losses: value %.5f, policy %.4f, salience %.4f",
               loss.value / loss.values, loss.policy / loss.policies,
               loss.salience / loss.policies);
    printf("; %.0f s\n", processor_seconds());
    return 0;
}
