#include "samples.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "../../engine/search/score.h"
#include "../tool.h"

FILE *samples_open(const char *path)
{
    FILE *file = fopen(path, "ab");
    if (!file)
        give_up(path, strerror(errno));
    return file;
}

void samples_add_game(FILE *file, const struct sample *game, int plies)
{
    /* One write for each game, so that neither an interruption nor another process splits it. */
    if (fwrite(game, sizeof *game, (size_t)plies, file) != (size_t)plies || fflush(file) != 0)
        give_up("writing samples", strerror(errno));
}

/* Whether the samples from the start of a game fit the board of each that was searched. */
static bool samples_make_sense(struct samples samples)
{
    for (int i = 0, farthest = 0; i < samples.count; i++) {
        const struct sample *sample = &samples.all[i];
        if (sample->ply > 0 && (i == 0 || sample[-1].ply != sample->ply - 1))
            return false;
        farthest = sample->ply == 0 || sample->played > farthest ? sample->played : farthest;
        int cells = sample->size * sample->size;
        if (sample_was_searched(sample) &&
            (sample->size > TTT_MAX_SIDE || farthest >= cells || sample->score > TTT_SCORE_WON ||
             (sample->best >= cells && sample->best != SAMPLE_NO_MOVE)))
            return false;
    }
    return true;
}

struct samples samples_read(const char *path)
{
    const long each = sizeof(struct sample);
    FILE *file = fopen(path, "rb");
    long bytes = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (bytes < 0 || fseek(file, 0, SEEK_SET) != 0)
        give_up(path, strerror(errno));
    if (bytes % each != 0 || bytes / each > INT_MAX)
        give_up(path, "does not hold samples");
    struct samples samples = {or_give_up(malloc((size_t)bytes + 1)), (int)(bytes / each), 0};
    if (fread(samples.all, 1, (size_t)bytes, file) != (size_t)bytes)
        give_up(path, "cannot be read");
    fclose(file);
    if (!samples_make_sense(samples))
        give_up(path, "does not hold samples");
    for (int i = 0; i < samples.count; i++)
        samples.searched += sample_was_searched(&samples.all[i]);
    return samples;
}
