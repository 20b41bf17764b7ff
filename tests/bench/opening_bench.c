/*
 * Whole games under an opening rule: the engine against itself, and against itself with random
 * opening decisions.
 *
 *     opening_bench [GAMES [STEP_NODES [MOVE_NODES [SEED [RULE]]]]]
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ttt.h>

#include "../../lib/base/random.h"

#define NO_SEAT (-1)
#define DRAWN_AT 120 /* moves */
#define MOST_GAMES 1000

struct match {
    int games, step_nodes, move_nodes, seed;
    ttt_engine *engines[2];
    ttt_opening *opening;
    ttt_game *game;
    struct ttt_random random;
};

static int random_action(struct match *match)
{
    int32_t legal[TTT_MAX_CELLS];
    int count = ttt_opening_legal_actions(match->opening, legal, TTT_MAX_CELLS);
    return legal[ttt_random_below(&match->random, count)];
}

/* The opening's stones, under the symmetry of the board that gives the lowest hash. */
static uint64_t shape_of(const ttt_game *game)
{
    int32_t stones[TTT_MAX_CELLS];
    int count = ttt_game_history(game, stones, TTT_MAX_CELLS);
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        uint64_t hash = 0;
        for (int i = 0; i < count; i++) {
            int x = symmetry & 1 ? 14 - stones[i] % 15 : stones[i] % 15;
            int y = symmetry & 2 ? 14 - stones[i] / 15 : stones[i] / 15;
            hash +=
                ttt_scramble((uint64_t)(symmetry & 4 ? x * 15 + y : y * 15 + x) * 2 + i % 2 + 1);
        }
        least = hash < least ? hash : least;
    }
    return least;
}

/* Seat 0's half-points. */
static int play_game(struct match *match, int rule, int random_seat, uint64_t *shape)
{
    ttt_opening *opening = match->opening;
    ttt_opening_start(opening, match->game, rule);
    while (ttt_opening_info(opening, TTT_OPENING_INFO_STEP) != TTT_STEP_OVER) {
        int seat = ttt_opening_actor(opening);
        ttt_engine_set(match->engines[seat], TTT_OPT_NODES, match->step_nodes);
        int action = seat == random_seat ? random_action(match)
                                         : ttt_engine_choose_action(match->engines[seat], opening);
        if (ttt_opening_act(opening, action) != TTT_OK)
            abort();
    }
    ttt_opening_copy_game(opening, match->game);
    *shape = shape_of(match->game);

    int mark = ttt_opening_mark(opening, 0);
    while (!ttt_game_is_finished(match->game) &&
           ttt_game_history(match->game, NULL, 0) < DRAWN_AT) {
        ttt_engine *engine = match->engines[ttt_game_turn(match->game) != mark];
        ttt_engine_set(engine, TTT_OPT_NODES, match->move_nodes);
        if (ttt_game_move(match->game, ttt_engine_choose(engine, match->game)) != TTT_OK)
            abort();
    }
    int winner = ttt_game_winner(match->game);
    return winner == TTT_NONE ? 1 : 2 * (winner == mark);
}

static void measure(struct match *match, int rule)
{
    uint64_t shapes[MOST_GAMES];
    int results[3] = {0}, different = 0, against_random = 0;
    ttt_game_configure(match->game, 15, 15, 5,
                       rule < TTT_OPENING_RIF ? TTT_RULE_EXACT : TTT_RULE_RENJU);
    for (int i = 0; i < match->games; i++) {
        results[play_game(match, rule, NO_SEAT, &shapes[i])]++;
        int first = 0;
        while (shapes[first] != shapes[i])
            first++;
        different += first == i;
    }
    for (int i = 0; i < match->games / 2; i++) {
        int points = play_game(match, rule, i % 2, shapes);
        against_random += i % 2 ? points : 2 - points;
    }

    char name[16];
    ttt_opening_rule_name(rule, name, sizeof name);
    printf("%-13s seat 0 scores %.1f%% (+%d =%d -%d), %d different openings; "
           "%.1f%% of %d against random decisions\n",
           name, 50.0 * (2 * results[2] + results[1]) / match->games, results[2], results[1],
           results[0], different, 100.0 * against_random / match->games, match->games / 2);
    fflush(stdout);
}

static int argument(int argc, char **argv, int index, int usual)
{
    return index < argc ? (int)strtol(argv[index], NULL, 10) : usual;
}

int main(int argc, char **argv)
{
    struct match match = {argument(argc, argv, 1, 20),
                          argument(argc, argv, 2, 20000),
                          argument(argc, argv, 3, 2000),
                          argument(argc, argv, 4, 1),
                          {ttt_engine_create(), ttt_engine_create()},
                          ttt_opening_create(),
                          ttt_game_create(),
                          {0}};
    if (match.games < 2 || match.games > MOST_GAMES || match.games % 2) {
        fprintf(stderr, "opening_bench: the games must be an even number up to %d\n", MOST_GAMES);
        return EXIT_FAILURE;
    }
    if (argc > 5 && ttt_opening_parse_rule(argv[5]) < 0) {
        fprintf(stderr, "opening_bench: no such opening rule: %s\n", argv[5]);
        return EXIT_FAILURE;
    }
    match.random.state = (uint64_t)match.seed;
    for (int seat = 0; seat < 2; seat++) {
        ttt_engine_set(match.engines[seat], TTT_OPT_SEED, 2 * match.seed + seat);
        ttt_engine_set(match.engines[seat], TTT_OPT_TIME_MS, TTT_UNLIMITED);
    }
    printf("%d games a rule, %d nodes a step, %d a move\n", match.games, match.step_nodes,
           match.move_nodes);
    if (argc > 5) {
        measure(&match, ttt_opening_parse_rule(argv[5]));
    } else {
        measure(&match, TTT_OPENING_SWAP2);
        measure(&match, TTT_OPENING_SOOSYRV8);
        measure(&match, TTT_OPENING_TARAGUCHI10);
    }
    printf("%.0f s of processor time\n", (double)clock() / CLOCKS_PER_SEC);

    ttt_engine_destroy(match.engines[0]);
    ttt_engine_destroy(match.engines[1]);
    ttt_opening_destroy(match.opening);
    ttt_game_destroy(match.game);
    return EXIT_SUCCESS;
}
