/* Turns the games that selfplay has kept into what train/positions.py reads. */
#include <math.h>
#include <stdlib.h>

#include "../../engine/backends/gomoku/vcf.h"
#include "dataset.h"
#include "player.h"

static const char usage[] =
    "usage: positions [name=value ...] >FILE\n"
    "  samples=   a file of games; without it, the rule's tables of patterns are written\n"
    "  rules=     freestyle (default), exact, caro, exact,caro or renju\n"
    "  hindsight=90   how much of a target, in percent, comes from how the game went on\n"
    "  walks=0    in place of the games' positions, so many that a search might meet near them\n"
    "  weights=   a file of weights to walk and to judge with; without it, the built-in ones\n"
    "  seed=1\n";

enum {
    SIDE = 15, /* a smaller board lies in the top left corner, and a larger one is left out */
    WALK_PLIES = 6,
    WALK_CHOICES = 16,
    WALK_TEMPERATURE = 5 * TTT_ONE_FEATURE / 4
};

/* Above a square's own two bits. */
enum {
    IS_CANDIDATE = 4,
    IS_FOUL = 8,
    IS_LAST = 16,
    IS_BEFORE_LAST = 32,
    IS_BEST = 64,
    IS_LIKELIEST = 128 /* by the integer network */
};

struct record {
    uint8_t squares[SIDE * SIDE];
    uint8_t side, is_held_out, unused;
    int16_t target; /* in TTT_SCORE_WON */
    int16_t value;  /* the integer network's, for the trainer to check its own against */
};

static struct ttt_patterns patterns;
static struct ttt_worker worker;
static struct ttt_weights weights;

static void write_out(const void *data, size_t bytes)
{
    if (fwrite(data, 1, bytes, stdout) != bytes)
        give_up("the output", "cannot be written");
}

static void write_tables(void)
{
    write_out(patterns.before, sizeof patterns.before);
    write_out(patterns.after, sizeof patterns.after);
    write_out(patterns.lines, sizeof patterns.lines);
    write_out(patterns.threats, sizeof patterns.threats);
}

/* As in a search, the last two moves are played and the rest set up. */
static void load_sample(const struct sample *sample)
{
    const struct sample *moves = sample - sample->ply;
    uint8_t marks[SIDE * SIDE] = {0};
    int ply = 0;
    for (; ply < sample->ply - 2; ply++)
        marks[moves[ply].played] = (uint8_t)(TTT_X + ply % 2);
    ttt_gomoku_load(&worker.pos, &patterns, sample->size, sample->size, marks, TTT_X + ply % 2);
    for (; ply < sample->ply; ply++)
        ttt_gomoku_play(&worker.pos, ttt_gomoku_point(&worker.pos, moves[ply].played));
    ttt_nnue_attach(&worker.nnue, &worker.pos, weights, ttt_kernels_fastest());
}

static void mark_square(struct record *record, int point, int bits)
{
    if (point != TTT_NO_POINT)
        record->squares[worker.pos.rows[point] * SIDE + worker.pos.columns[point]] |= (uint8_t)bits;
}

static void write_position(struct record record, int best)
{
    struct ttt_gomoku_position *pos = &worker.pos;
    int16_t defences[TTT_MOVE_ROOM];
    int count = ttt_facing_three(pos) ? ttt_list_defences(pos, defences) : -1;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int point = pos->first + y * pos->steps[1] + x;
            if (x >= pos->width || y >= pos->height)
                record.squares[y * SIDE + x] = TTT_SQUARE_OFF;
            else if (pos->squares[point] != TTT_NONE)
                record.squares[y * SIDE + x] = pos->squares[point];
            else
                record.squares[y * SIDE + x] =
                    (uint8_t)((count < 0 && ttt_point_is_active(pos->lines[point])) * IS_CANDIDATE |
                              !ttt_gomoku_allows(pos, 0, point) * IS_FOUL);
        }
    }
    for (int i = 0; i < count; i++)
        mark_square(&record, defences[i], IS_CANDIDATE);
    mark_square(&record, ttt_gomoku_recent(pos, 1), IS_LAST);
    mark_square(&record, ttt_gomoku_recent(pos, 2), IS_BEFORE_LAST);
    mark_square(&record, best, IS_BEST);
    struct ttt_policy policy;
    ttt_nnue_policy(&worker.nnue, pos, &policy);
    mark_square(&record, ttt_move_point(ttt_nnue_next_move(&worker.nnue, pos, &policy)),
                IS_LIKELIEST);
    record.side = (uint8_t)pos->side;
    record.value = (int16_t)ttt_nnue_evaluate(&worker.nnue, pos);
    write_out(&record, sizeof record);
}

static void write_example(struct example example)
{
    struct ttt_gomoku_position *pos = &worker.pos;
    int best = example.sample->best;
    load_sample(example.sample);
    /* The search never asks the network about these. */
    if (ttt_facing_four(pos) || ttt_quick_win(pos, NULL))
        return;
    write_position((struct record){.is_held_out = example.is_held_out,
                                   .target = (int16_t)lrintf(example.target * TTT_SCORE_WON)},
                   best == SAMPLE_NO_MOVE ? TTT_NO_POINT : ttt_gomoku_point(pos, best));
}

/* A block, or else a move drawn by the policy. TTT_NO_POINT if there is none. */
static int draw_move(struct ttt_random *random)
{
    struct ttt_gomoku_position *pos = &worker.pos;
    int16_t blocks[TTT_BLOCKS_MAX];
    if (ttt_facing_four(pos))
        return ttt_list_blocks(pos, blocks) ? blocks[0] : TTT_NO_POINT;
    struct ttt_policy policy;
    ttt_nnue_policy(&worker.nnue, pos, &policy);
    int chosen = TTT_NO_POINT;
    double total = 0;
    uint32_t move;
    for (int i = 0; i < WALK_CHOICES && (move = ttt_nnue_next_move(&worker.nnue, pos, &policy));
         i++) {
        if (!ttt_gomoku_allows(pos, pos->side, ttt_move_point(move)))
            continue;
        double odds = exp((double)ttt_move_logit(move) / WALK_TEMPERATURE);
        total += odds;
        if (ttt_random_below(random, 1 << 20) * total < odds * (1 << 20))
            chosen = ttt_move_point(move);
    }
    return chosen;
}

/* Goes on from a game's position until a search would stop. Returns how many it has written. */
static int write_walk(struct example from, struct ttt_random *random)
{
    struct ttt_gomoku_position *pos = &worker.pos;
    int count = 0;
    load_sample(from.sample);
    for (int point; count < WALK_PLIES && !ttt_quick_win(pos, NULL);) {
        if (!ttt_facing_four(pos)) {
            if (ttt_gomoku_vcf(&worker, &point))
                break;
            write_position((struct record){.is_held_out = from.is_held_out}, TTT_NO_POINT);
            count++;
        }
        if (!(point = draw_move(random)))
            break;
        ttt_gomoku_play(pos, point);
    }
    return count;
}

int main(int argc, char **argv)
{
    static struct player player;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *path = argument_text(arguments, "samples", NULL);
    int rules = argument_rules(arguments);
    int hindsight = argument_number(arguments, "hindsight", 90);
    int walks = argument_number(arguments, "walks", 0);
    struct ttt_random random = {(uint64_t)argument_number(arguments, "seed", 1)};
    player_init(&player, arguments, "", 0, 0);
    arguments_finish(arguments);
    if (hindsight < 0 || hindsight > 100)
        give_up("hindsight", "is from 0 to 100");

    ttt_patterns_build(&patterns, rules);
    if (!path) {
        write_tables();
        return 0;
    }
    struct ttt_budget budget = ttt_budget_start();
    const struct ttt_gomoku_parts *parts = ttt_gomoku_parts_of(player.state);
    weights = parts->weights.of[0] ? parts->weights : ttt_weights_for(rules);
    worker.params = parts->params;
    worker.budget = &budget;

    struct samples samples = samples_read(path);
    struct dataset dataset = dataset_from(samples, SIDE, (float)hindsight / 100);
    for (int i = 0; i < dataset.count && walks == 0; i++)
        write_example(dataset.all[i]);
    for (int64_t tries = 0, left = walks; left > 0 && dataset.count > 0 && tries < walks; tries++)
        left -= write_walk(dataset.all[ttt_random_below(&random, dataset.count)], &random);
    free(dataset.all);
    free(samples.all);
    player_free(&player);
    return 0;
}
