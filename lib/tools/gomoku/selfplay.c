/* Plays the engine against itself, and adds the games to a file of samples to train on. */
#include <stdlib.h>

#include "player.h"
#include "samples.h"

static const char usage[] =
    "usage: selfplay samples=FILE [name=value ...]\n"
    "  samples=   where the games are kept\n"
    "  until=100000   it stops once the file holds so many searched positions\n"
    "  rules=     freestyle (default), exact, caro, exact,caro or renju\n"
    "  weights=   a file of weights to play with; without it, the built-in ones\n"
    "  nodes=2000 seed=1\n";

enum {
    GAME_PLIES_MAX = 110,
    OPENING_SLACK = 250,
    FROM_THE_START_ONE_IN = 6, /* real games begin far from even, with X in the centre */
    /*
     * A search meets mostly bad moves, so the network must know what follows them too. They start
     * short side lines, which leave the game itself even and long.
     */
    STRAY_ONE_IN = 8,
    STRAY_NOISE = 12 * TTT_ONE_FEATURE,
    SIDE_LINE_PLIES = 8,
    REPORTS = 4
};

struct selfplay {
    struct player player;
    struct ttt_random random;
    FILE *file;
    int searched;
};

/* A move that a search might well try: the policy's first, under much noise. */
static int side_line_move(struct player *player, const ttt_game *game)
{
    struct ttt_params *params = &ttt_gomoku_parts_of(player->state)->params;
    int nodes = player->nodes, noise = params->root_noise;
    player->nodes = 0;
    params->root_noise = STRAY_NOISE;
    int cell = player_think(player, game).variation[0];
    player->nodes = nodes;
    params->root_noise = noise;
    return cell;
}

static void make_move(ttt_game *game, int cell)
{
    if (ttt_game_move(game, cell) != TTT_OK)
        give_up("the engine's move", "is illegal");
}

/* Plays on from `from` until ply `end` at most, and keeps that as one game. */
static void play_line(struct selfplay *run, const ttt_game *from, int stray, int end)
{
    struct sample line[GAME_PLIES_MAX];
    int32_t cells[GAME_PLIES_MAX];
    ttt_game *game = or_give_up(ttt_game_create());
    if (ttt_game_copy(game, from) != TTT_OK)
        or_give_up(NULL);
    if (stray != TTT_NO_CELL)
        make_move(game, stray);
    int ply = ttt_game_history(game, cells, GAME_PLIES_MAX);
    for (int i = 0; i < ply; i++)
        line[i] = (struct sample){.played = (uint16_t)cells[i], .ply = (uint8_t)i};

    for (; ply < end && ply < GAME_PLIES_MAX && !ttt_game_is_finished(game); ply++) {
        struct ttt_ranked_move best = player_think(&run->player, game);
        int cell = best.variation[0];
        if (cell == TTT_PASS)
            break;
        line[ply] = (struct sample){
            .played = (uint16_t)cell,
            .best = (uint16_t)(best.score > 0 ? cell : SAMPLE_NO_MOVE),
            .score = (uint16_t)best.score,
            .ply = (uint8_t)ply,
            .size = (uint8_t)ttt_game_width(game),
        };
        run->searched++;
        if (stray == TTT_NO_CELL && best.score > 0 &&
            ttt_random_below(&run->random, STRAY_ONE_IN) == 0) {
            int other = side_line_move(&run->player, game);
            if (other != cell && other != TTT_PASS)
                play_line(run, game, other, ply + 1 + SIDE_LINE_PLIES);
        }
        make_move(game, cell);
    }
    samples_add_game(run->file, line, ply);
    ttt_game_destroy(game);
}

static void play_game(struct selfplay *run, int rules)
{
    static const int sizes[] = {15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 13, 11};
    int size = sizes[ttt_random_below(&run->random, sizeof sizes / sizeof *sizes)];
    ttt_game *game = five_in_a_row(size, rules);
    if (ttt_random_below(&run->random, FROM_THE_START_ONE_IN) > 0) {
        play_even_opening(game, &run->player, OPENING_SLACK, &run->random);
    } else {
        ttt_game_start(game, TTT_X);
        make_move(game, ttt_game_cell(game, size / 2, size / 2));
        for (int left = ttt_random_below(&run->random, 4); left > 0; left--)
            make_move(game, random_move_nearby(game, &run->random));
    }
    play_line(run, game, TTT_NO_CELL, GAME_PLIES_MAX);
    ttt_game_destroy(game);
}

int main(int argc, char **argv)
{
    static struct selfplay run;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *path = argument_text(arguments, "samples", NULL);
    int rules = argument_rules(arguments);
    int until = argument_number(arguments, "until", 100000);
    uint64_t seed = (uint64_t)argument_number(arguments, "seed", 1);
    player_init(&run.player, arguments, "", 2000, 0);
    arguments_finish(arguments);
    if (!path || until < 0)
        give_up("selfplay", "needs samples=, and a count from 0; see --help");

    run.file = samples_open(path);
    struct samples kept = samples_read(path);
    free(kept.all);
    /* A run that is taken up again must not repeat its games. */
    run.random.state = ttt_scramble(seed << 32 | (uint64_t)kept.count);
    run.player.random.state = ~run.random.state;

    int due = until - kept.searched;
    for (int report = 1; run.searched < due; report++) {
        while (run.searched < (int64_t)due * report / REPORTS)
            play_game(&run, rules);
        printf("played %d of %d samples; %.0f s\n", run.searched, due, processor_seconds());
    }
    fclose(run.file);
    player_free(&run.player);
    return 0;
}
