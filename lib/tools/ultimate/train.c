/* Fits the Ultimate network to the samples that `selfplay` wrote, by Adam. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../tool.h"
#include "model.h"
#include "weights_file.h"

static const char usage[] =
    "usage: train out=FILE [name=value ...]\n"
    "  samples=        a file that selfplay wrote; without it, nothing is fitted\n"
    "  weights=        a file to start from; without it, random ones\n"
    "  window=8000000  it uses so many of the latest samples\n"
    "  draws=8000000   and draws from them so many times, each time turned or mirrored at random\n"
    "  rate=2000       the first steps' size, in millionths; it falls to nothing\n"
    "  seed=1\n";

enum {
    BATCH = 2048,
    WARM_UP_STEPS = 100,
    HELD_OUT_PART = 64, /* of the samples are not fitted, but measure the error */
    WEIGHT_COUNT = sizeof(union model) / sizeof(float),
};

struct trainer {
    union model model, gradient, mean, square;
    struct sample *samples;
    int count, held_out;
    struct ttt_random random;
    uint16_t images[8][TTT_NINE_ALL + 1]; /* of each set of nine cells under each symmetry */
};

static int image_of_cell(int symmetry, int cell)
{
    int row = symmetry & 1 ? 2 - cell / 3 : cell / 3,
        column = symmetry & 2 ? 2 - cell % 3 : cell % 3;
    return cell == UTTT_BIG ? cell : symmetry & 4 ? column * 3 + row : row * 3 + column;
}

static void list_images(struct trainer *trainer)
{
    for (int symmetry = 0; symmetry < 8; symmetry++)
        for (int set = 0; set <= TTT_NINE_ALL; set++)
            for (int cell = 0; cell < 9; cell++)
                trainer->images[symmetry][set] |=
                    (uint16_t)((set >> cell & 1) << image_of_cell(symmetry, cell));
}

static struct sample image_of_sample(const struct trainer *trainer, const struct sample *sample,
                                     int symmetry)
{
    const uint16_t *images = trainer->images[symmetry];
    struct sample image = *sample;
    for (int board = 0; board < UTTT_BOARDS; board++) {
        uint32_t marks = sample->position.boards[board];
        image.position.boards[image_of_cell(symmetry, board)] =
            images[marks & TTT_NINE_ALL] | (uint32_t)images[marks >> 9] << 9;
    }
    image.position.target = (uint8_t)image_of_cell(symmetry, sample->position.target);
    return image;
}

static bool is_sound(const struct sample *sample)
{
    uint32_t all = 0;
    for (int board = 0; board < UTTT_BOARDS; board++)
        all |= sample->position.boards[board];
    return all <= UTTT_CLOSED && sample->position.target <= UTTT_BIG && sample->position.side <= 1;
}

static void read_samples(struct trainer *trainer, const char *path, int window)
{
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        give_up(path, strerror(errno));
    long all = ftell(file) / (long)sizeof(struct sample);
    trainer->count = all < window ? (int)all : window;
    trainer->held_out = trainer->count / HELD_OUT_PART;
    if (trainer->held_out < 1)
        give_up(path, "has too few samples");
    size_t count = (size_t)trainer->count;
    trainer->samples = or_give_up(calloc(count, sizeof(struct sample)));
    if (fseek(file, (all - trainer->count) * (long)sizeof(struct sample), SEEK_SET) != 0 ||
        fread(trainer->samples, sizeof(struct sample), count, file) != count)
        give_up(path, "cannot be read");
    fclose(file);
    for (int i = 0; i < trainer->count; i++)
        if (!is_sound(&trainer->samples[i]))
            give_up(path, "does not hold samples");
}

static void take_step(struct trainer *trainer, float rate)
{
    static struct sample batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] =
            trainer
                ->samples[ttt_random_below(&trainer->random, trainer->count - trainer->held_out)];
    for (int i = 0; i < BATCH; i++) {
        struct sample image = image_of_sample(trainer, &batch[i], i % 8);
        model_predict(&trainer->model, &image, &trainer->gradient);
    }
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = trainer->gradient.all[i], limit = model_limit(i);
        float mean = 0.9F * trainer->mean.all[i] + 0.1F * slope;
        float square = 0.99F * trainer->square.all[i] + 0.01F * slope * slope;
        float weight = trainer->model.all[i];
        weight -= rate * (mean / (sqrtf(square) + 1e-3F) + 0.02F * weight);
        trainer->model.all[i] = fminf(fmaxf(weight, -limit), limit);
        trainer->mean.all[i] = mean;
        trainer->square.all[i] = square;
        trainer->gradient.all[i] = 0;
    }
}

/* The root of the mean squared error of the score. */
static double error_over(const struct trainer *trainer, int first)
{
    double total = 0;
    for (int i = first; i < first + trainer->held_out; i++) {
        const struct sample *sample = &trainer->samples[i];
        total += pow(model_predict(&trainer->model, sample, NULL) - sample->score, 2);
    }
    return sqrt(total / trainer->held_out);
}

int main(int argc, char **argv)
{
    static struct trainer trainer;
    static struct uttt_weights weights;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *out = argument_text(arguments, "out", NULL);
    const char *samples = argument_text(arguments, "samples", NULL);
    const char *start = argument_text(arguments, "weights", NULL);
    int window = argument_number(arguments, "window", 8000000);
    int steps = argument_number(arguments, "draws", 8000000) / BATCH;
    float rate = (float)argument_number(arguments, "rate", 2000) * 1e-6F;
    trainer.random.state = ttt_scramble((uint64_t)argument_number(arguments, "seed", 1));
    arguments_finish(arguments);
    if (!out)
        give_up("out", "is missing; see --help");

    model_randomize(&trainer.model, &trainer.random);
    if (start) {
        weights_read(start, &weights);
        model_from_weights(&trainer.model, &weights);
    }
    if (samples) {
        list_images(&trainer);
        read_samples(&trainer, samples, window);
        for (int step = 0; step < steps; step++)
            take_step(&trainer, rate * fminf((float)step / WARM_UP_STEPS,
                                             (float)(steps - step) / (float)steps));
    }
    model_to_weights(&trainer.model, &weights);
    weights_write(out, &weights);
    if (samples) {
        int fitted = trainer.count - trainer.held_out;
        model_from_weights(&trainer.model, &weights);
        printf("error %.4f held out, %.4f fitted, %.1f s\n", error_over(&trainer, fitted),
               error_over(&trainer, fitted - trainer.held_out), processor_seconds());
    }
    free(trainer.samples);
    return 0;
}
