/* Plays the Ultimate player against itself, and writes positions with their scores for `train`. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../engine/backends/ultimate/search.h"
#include "../tool.h"
#include "samples.h"
#include "weights_file.h"

static const char usage[] =
    "usage: selfplay samples=FILE [name=value ...]    adds to FILE\n"
    "  weights=        a file that train wrote; without it, the built-in ones\n"
    "  games=1000 seed=1\n"
    "  nodes=100       a search ends with the iteration that passes so many\n"
    "  hindsight=60    the percent of a score that comes from the next position's\n";

enum {
    OPENING_PLIES = 10, /* at most so many random moves begin a game */
    RANDOM_PERCENT = 4, /* of the later moves */
    MOST_BOARDS_PERCENT = 60,
    TABLE_BUCKETS = 4096,
};

struct self_play {
    struct uttt_searcher searcher;
    struct uttt_bucket buckets[TABLE_BUCKETS];
    struct uttt_weights weights;
    struct ttt_random random;
    int nodes;
    float hindsight;
    FILE *file;
    int64_t written, searched;
};

/* Returns the best move, and gives the sample its score. */
static int search_sample(struct self_play *play, struct sample *sample, int nodes)
{
    struct ttt_budget budget = ttt_budget_start();
    struct ttt_player_query query = {
        .budget = &budget, .random = &play->random, .judged = TTT_NO_CELL};
    struct ttt_root *root = &play->searcher.root;
    ttt_uttt_begin_root(&play->searcher, &sample->position, &query);
    while (!ttt_root_step(root) && budget.nodes < nodes && !ttt_is_decided(root->moves[0].value))
        continue;
    play->searched += budget.nodes;
    sample->score = (float)ttt_score_of_value(root->moves[0].value) / TTT_SCORE_WON;
    return uttt_move_at(root->moves[0].cell);
}

static int random_move(struct self_play *play, const struct uttt_position *position)
{
    uint8_t moves[UTTT_CELLS];
    return moves[ttt_random_below(&play->random, uttt_list_moves(position, moves))];
}

/* The search never asks the network about any other. */
static bool is_evaluated(const struct uttt_position *position)
{
    return position->target != UTTT_OVER && uttt_winning_move(position) == UTTT_NO_MOVE;
}

static void write_sample(struct self_play *play, const struct sample *sample)
{
    play->written += (int64_t)fwrite(sample, sizeof *sample, 1, play->file);
}

/* Most of what a search evaluates follows a bad move, so the network must learn those too. */
static void sample_side_line(struct self_play *play, const struct uttt_position *position,
                             int played)
{
    int move = random_move(play, position);
    struct sample sample = {.position = uttt_after(position, move)};
    if (move != played && is_evaluated(&sample.position)) {
        search_sample(play, &sample, play->nodes / 2);
        write_sample(play, &sample);
    }
}

static void play_game(struct self_play *play)
{
    struct uttt_position position =
        uttt_start(ttt_random_below(&play->random, 100) < MOST_BOARDS_PERCENT);
    for (int plies = ttt_random_below(&play->random, OPENING_PLIES + 1); plies > 0; plies--)
        uttt_play(&position, random_move(play, &position));

    struct sample line[UTTT_CELLS];
    bool followed[UTTT_CELLS]; /* by the best move, so that the next position speaks for it */
    int count = 0;
    for (; is_evaluated(&position); count++) {
        line[count].position = position;
        int best = search_sample(play, &line[count], play->nodes);
        int move = ttt_random_below(&play->random, 100) < RANDOM_PERCENT
                       ? random_move(play, &position)
                       : best;
        followed[count] = move == best && line[count].score > 0 && line[count].score < 1;
        sample_side_line(play, &position, move);
        uttt_play(&position, move);
    }
    for (int i = count - 1; i >= 0; i--) {
        if (i + 1 < count && followed[i])
            line[i].score += play->hindsight * (1 - line[i + 1].score - line[i].score);
        write_sample(play, &line[i]);
    }
}

int main(int argc, char **argv)
{
    static struct self_play play;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *path = argument_text(arguments, "samples", NULL);
    const char *weights = argument_text(arguments, "weights", NULL);
    int games = argument_number(arguments, "games", 1000);
    play.random.state = ttt_scramble((uint64_t)argument_number(arguments, "seed", 1));
    play.nodes = argument_number(arguments, "nodes", 100);
    play.hindsight = (float)argument_number(arguments, "hindsight", 60) / 100;
    arguments_finish(arguments);
    if (!path)
        give_up("samples", "is missing; see --help");

    if (weights)
        weights_read(weights, &play.weights);
    play.searcher.network.weights = weights ? &play.weights : &ttt_uttt_weights;
    play.searcher.network.kernels = ttt_uttt_kernels_fastest();
    ttt_uttt_tt_open(&play.searcher.tt, play.buckets, sizeof play.buckets);
    play.file = fopen(path, "ab");
    if (!play.file)
        give_up(path, strerror(errno));
    for (int game = 0; game < games; game++)
        play_game(&play);
    if (ferror(play.file) || fclose(play.file) != 0)
        give_up(path, strerror(errno));
    printf("%lld samples, %lld nodes, %.1f s\n", (long long)play.written, (long long)play.searched,
           processor_seconds());
    return 0;
}
