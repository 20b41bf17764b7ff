/* Ultimate: the speed of the engine's bitboards, search and proofs, in processor time. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../../lib/engine/backends/ultimate/state.h"
#include "../../lib/tools/ultimate/samples.h"

enum {
    PERFT_PLIES = 8,
    PLAYOUTS = 500000,
    SEARCH_NODES = 2000000,
    ENDGAMES = 20,
    ENDGAME_LEVEL = 17, /* of the games that lead to them */
    PROOF_NODES = 2000000,
};

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* The last ply's moves are listed, not played. */
static int64_t perft(const struct uttt_position *position, int plies)
{
    uint8_t moves[UTTT_CELLS];
    int64_t count = uttt_list_moves(position, moves), total = 0;
    for (int i = 0; plies > 1 && i < count; i++) {
        struct uttt_position after = uttt_after(position, moves[i]);
        total += perft(&after, plies - 1);
    }
    return plies > 1 ? total : count;
}

static void time_board(void)
{
    const struct uttt_position empty = uttt_start(true);
    clock_t start = clock();
    int64_t count = perft(&empty, PERFT_PLIES);
    printf("perft %d: %lld, %.0f million a second\n", PERFT_PLIES, (long long)count,
           (double)count / seconds_since(start) / 1e6);

    struct ttt_random random = {1};
    int x_wins = 0;
    start = clock();
    for (int i = 0; i < PLAYOUTS; i++) {
        struct uttt_position position = empty;
        for (uint8_t moves[UTTT_CELLS]; position.target != UTTT_OVER;)
            uttt_play(&position,
                      moves[ttt_random_below(&random, uttt_list_moves(&position, moves))]);
        x_wins += uttt_result(&position, 0) > 0;
    }
    printf("random playouts: %.2f million a second, X wins %.1f%%\n",
           PLAYOUTS / seconds_since(start) / 1e6, 100.0 * x_wins / PLAYOUTS);
}

static void prepare(ttt_engine *engine, int level, int64_t nodes, int seed)
{
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_LEVEL, level);
    ttt_engine_set(engine, TTT_OPT_NODES, nodes);
    ttt_engine_set(engine, TTT_OPT_SEED, seed);
}

/* Plays until the open boards have at most `cells` empty. */
static void play_down_to(ttt_engine *engine, ttt_game *game, int cells, int seed)
{
    prepare(engine, ENDGAME_LEVEL, TTT_UNLIMITED, seed);
    do {
        ttt_game_start(game, TTT_X);
        while (!ttt_game_is_finished(game) && ttt_uttt_position_of(game).left > cells)
            ttt_game_move(game, ttt_engine_choose(engine, game));
    } while (ttt_game_is_finished(game));
}

static void time_search(ttt_engine *engine, ttt_game *game)
{
    play_down_to(engine, game, 70, 1);
    prepare(engine, TTT_LEVEL_BEST, SEARCH_NODES, 1);
    clock_t start = clock();
    ttt_engine_choose(engine, game);
    printf("search: depth %d, %.1f million nodes a second\n",
           (int)ttt_engine_info(engine, 0, TTT_INFO_DEPTH),
           SEARCH_NODES / seconds_since(start) / 1e6);
}

static void time_proofs(ttt_engine *engine, ttt_game *game, int cells)
{
    int solved = 0;
    double seconds = 0;
    for (int seed = 0; seed < ENDGAMES; seed++) {
        play_down_to(engine, game, cells, seed);
        prepare(engine, TTT_LEVEL_BEST, PROOF_NODES, seed);
        clock_t start = clock();
        solved += ttt_engine_solve(engine, game) != TTT_OUTCOME_UNKNOWN;
        seconds += seconds_since(start);
    }
    printf("%d cells left: %d of %d solved, %.1f ms each\n", cells, solved, ENDGAMES,
           1000 * seconds / ENDGAMES);
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    if (!engine || ttt_game_configure(game, 9, 9, 3, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS) < 0)
        return EXIT_FAILURE;
    time_board();
    time_search(engine, game);
    for (int cells = 25; cells <= 40; cells += 5)
        time_proofs(engine, game, cells);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return EXIT_SUCCESS;
}
