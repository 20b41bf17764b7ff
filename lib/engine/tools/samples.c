#include "samples.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLE_PLIES_MAX = 110,
    OPENING_SLACK = 250,
    FROM_THE_START_ONE_IN = 6, /* real games begin far from even, with X in the centre */
    STRAY_ONE_IN = 12 /* a search meets mostly bad moves, so the network must know them too */
};

/* How much of a sample's target comes from how the game went on, not from its own search. */
static const double hindsight = 0.7;

static void add_hindsight(struct sample *samples, int count)
{
    for (int ply = count - 2; ply >= 0 && samples[ply].taught; ply--) {
        struct sample *sample = &samples[ply];
        bool decided = sample->target == 0 || sample->target == SAMPLE_TARGET_ONE;
        if (sample->played == sample->best && !decided)
            sample->target = (uint16_t)((1 - hindsight) * sample->target +
                                        hindsight * (SAMPLE_TARGET_ONE - sample[1].target));
    }
}

static int play_samples(ttt_game *game, struct player *player, struct ttt_random *random,
                        struct sample *samples)
{
    int32_t opening[SAMPLE_PLIES_MAX];
    uint8_t size = (uint8_t)ttt_game_width(game);
    if (ttt_random_below(random, FROM_THE_START_ONE_IN) > 0) {
        play_even_opening(game, player, OPENING_SLACK, random);
    } else {
        ttt_game_start(game, TTT_X);
        ttt_game_move(game, ttt_game_cell(game, size / 2, size / 2));
        for (int left = ttt_random_below(random, 4); left > 0; left--)
            ttt_game_move(game, random_move_nearby(game, random));
    }
    int ply = ttt_game_history(game, opening, SAMPLE_PLIES_MAX);
    for (int i = 0; i < ply; i++)
        samples[i] = (struct sample){.played = (uint16_t)opening[i], .ply = (uint8_t)i};

    for (; ply < SAMPLE_PLIES_MAX && !ttt_game_is_finished(game); ply++) {
        struct ttt_ranked_move best = player_think(player, game);
        bool strays = best.score < 1000 && ttt_random_below(random, STRAY_ONE_IN) == 0;
        int cell = strays ? random_move_nearby(game, random) : best.variation[0];
        if (cell == TTT_PASS || best.variation[0] == TTT_PASS)
            break;
        samples[ply] = (struct sample){
            .played = (uint16_t)cell,
            .best = (uint16_t)(best.score > 0 ? best.variation[0] : SAMPLE_NO_MOVE),
            .target = (uint16_t)(best.score * SAMPLE_TARGET_ONE / 1000),
            .ply = (uint8_t)ply,
            .size = size & 127,
            .taught = 1,
        };
        if (ttt_game_move(game, cell) != TTT_OK)
            give_up("the engine's move", "is illegal");
    }
    add_hindsight(samples, ply);
    return ply;
}

void samples_play(const char *path, struct player *player, int rules, int games,
                  struct ttt_random *random)
{
    static const int sizes[] = {15, 15, 15, 15, 15, 15, 15, 15, 20, 11};
    FILE *file = fopen(path, "ab");
    if (!file)
        give_up(path, strerror(errno));
    for (int i = 0; i < games; i++) {
        ttt_game *game = five_in_a_row(sizes[i % (int)(sizeof sizes / sizeof *sizes)], rules);
        struct sample samples[SAMPLE_PLIES_MAX];
        size_t count = (size_t)play_samples(game, player, random, samples);
        ttt_game_destroy(game);
        if (fwrite(samples, sizeof *samples, count, file) != count || fflush(file) != 0)
            give_up(path, strerror(errno));
    }
    fclose(file);
}

struct samples samples_read(const char *path, int most)
{
    const long each = sizeof(struct sample);
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        give_up(path, strerror(errno));
    long stored = ftell(file) / each;
    size_t wanted = (size_t)(stored < most ? stored : most);
    struct sample *all = or_give_up(malloc((wanted + 1) * sizeof *all));
    if (fseek(file, (stored - (long)wanted) * each, SEEK_SET) != 0 ||
        fread(all, sizeof *all, wanted, file) != wanted)
        give_up(path, "cannot be read");
    fclose(file);
    for (size_t i = 0; i < wanted && all[i].ply > 0; i++)
        all[i].taught = 0;
    for (size_t i = 0; i < wanted; i++)
        if (all[i].taught && (all[i].size > TTT_MAX_SIDE || all[i].ply > i ||
                              all[i].played >= all[i].size * all[i].size))
            give_up(path, "does not hold samples");
    return (struct samples){all, (int)wanted};
}
