/*
 * What the public interface costs through the shared library, with every check on, beside bare
 * loops that check nothing. The two take turns, and each keeps its best round of processor time.
 */
#include <float.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ttt.h>

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>
#define HEAP_IS_MEASURED 1
#define HEAP_IN_USE() (mallinfo2().uordblks + mallinfo2().hblkhd)
#else
#define HEAP_IS_MEASURED 0
#define HEAP_IN_USE() ((size_t)0)
#endif

#include "../../lib/base/random.h"

enum {
    ROUNDS = 60,
    POSITIONS = 1024, /* of 3x3, to choose a move in */
};

static struct ttt_random dice = {1};
static volatile int sink; /* keeps results from being optimised away */

static ttt_game *game;
static ttt_engine *engine;
static ttt_game *positions[POSITIONS];

/* What the bare loops look up. */
static bool has_line[512];
static uint8_t best_cell[512][512];
static int position_sets[POSITIONS][2];

/* ---- The work. Each function does one piece and returns something that depends on it. -------- */

static int library_choice(void)
{
    return ttt_engine_choose(engine, positions[ttt_random_below(&dice, POSITIONS)]);
}

static int bare_choice(void)
{
    const int *sets = position_sets[ttt_random_below(&dice, POSITIONS)];
    return best_cell[sets[0]][sets[1]];
}

static int library_playout(void)
{
    int32_t moves[TTT_MAX_CELLS];
    ttt_game_start(game, TTT_X);
    while (!ttt_game_is_finished(game)) {
        int count = ttt_game_legal_moves(game, moves, TTT_MAX_CELLS);
        if (count < 1 || ttt_game_move(game, moves[ttt_random_below(&dice, count)]) != TTT_OK)
            exit(EXIT_FAILURE);
    }
    return ttt_game_winner(game);
}

static int draw_from(int *cells, int count)
{
    int index = ttt_random_below(&dice, count), cell = cells[index];
    cells[index] = cells[count - 1];
    return cell;
}

static int bare_3x3_playout(void)
{
    int empty[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8}, sets[2] = {0};
    for (int ply = 0; ply < 9; ply++) {
        sets[ply & 1] |= 1 << draw_from(empty, 9 - ply);
        if (has_line[sets[ply & 1]])
            return TTT_X + (ply & 1);
    }
    return TTT_NONE;
}

/* Rows of 16 squares inside an empty margin, so that no run needs a test for the edge. */
static int bare_15x15_playout(void)
{
    static const int steps[4] = {1, 15, 16, 17};
    uint8_t marks[18 * 16] = {0};
    int empty[225];
    for (int row = 0; row < 15; row++)
        for (int column = 0; column < 15; column++)
            empty[15 * row + column] = 16 * (row + 1) + column + 1;
    for (int ply = 0; ply < 225; ply++) {
        int square = draw_from(empty, 225 - ply), mark = TTT_X + (ply & 1);
        marks[square] = (uint8_t)mark;
        for (int way = 0; way < 4; way++) {
            int run = 1;
            for (int at = square + steps[way]; marks[at] == mark; at += steps[way])
                run++;
            for (int at = square - steps[way]; marks[at] == mark; at -= steps[way])
                run++;
            if (run >= 5)
                return mark;
        }
    }
    return TTT_NONE;
}

/* ---- Measuring ------------------------------------------------------------------------------- */

struct timing {
    double library, bare; /* nanoseconds for one piece of work */
};

static inline double time_round(int (*work)(void), int repeats, double best)
{
    int sum = 0;
    clock_t start = clock();
    for (int i = 0; i < repeats; i++)
        sum += work();
    double nanoseconds = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / repeats;
    sink = sum;
    return nanoseconds < best ? nanoseconds : best;
}

static inline struct timing time_both(int (*library)(void), int (*bare)(void), int repeats)
{
    struct timing best = {DBL_MAX, DBL_MAX};
    for (int round = 0; round < ROUNDS; round++) {
        best.library = time_round(library, repeats, best.library);
        best.bare = time_round(bare, repeats, best.bare);
    }
    return best;
}

/* Ends a row of the table. */
static void judge(double figure, double target, const char *unit)
{
    printf("  target %g %s: %s\n", target, unit, figure <= target ? "met" : "MISSED");
}

static double print_timing(const char *work, struct timing timing)
{
    double ratio = timing.library / timing.bare;
    printf("%-28s %9.1f ns  bare %7.1f ns %5.1f times", work, timing.library, timing.bare, ratio);
    return ratio;
}

static void prepare_position(int index)
{
    ttt_game *position = positions[index] = ttt_game_create();
    if (ttt_game_start(position, TTT_X) != TTT_OK)
        exit(EXIT_FAILURE);
    for (int tries = ttt_random_below(&dice, 12); tries > 0; tries--)
        if (ttt_game_move(position, ttt_random_below(&dice, 9)) == TTT_OK &&
            ttt_game_is_finished(position))
            ttt_game_undo(position);
    int turn = ttt_game_turn(position);
    int mine = position_sets[index][0] = ttt_game_bits(position, turn);
    int theirs = position_sets[index][1] = ttt_game_bits(position, TTT_X + TTT_O - turn);
    best_cell[mine][theirs] = (uint8_t)ttt_strategy_choose(mine, theirs, TTT_LEVEL_BEST, 0);
}

static void measure_choice_and_heap(void)
{
    size_t at_first = HEAP_IN_USE();
    for (int index = 0; index < POSITIONS; index++)
        prepare_position(index);
    size_t with_games = HEAP_IN_USE();
    struct timing timing = time_both(library_choice, bare_choice, 200000);
    double taken = (double)HEAP_IN_USE() - (double)with_games;
    for (int index = 0; index < POSITIONS; index++)
        ttt_game_destroy(positions[index]);

    print_timing("choose, 3x3, level 20", timing);
    judge(timing.library, 50, "ns");
    if (HEAP_IS_MEASURED) {
        double per_game = (double)(with_games - at_first) / POSITIONS;
        printf("%-28s %9.0f %-31s", "heap taken by choosing", taken, "bytes");
        judge(taken, 0, "bytes");
        printf("%-28s %9.0f %-31s", "heap for a 3x3 game", per_game, "bytes");
        judge(per_game, 256, "bytes");
    }
}

static void measure_playouts(void)
{
    for (int cells = 0; cells < 512; cells++)
        has_line[cells] = ttt_strategy_line(cells) != 0;
    struct timing timing = time_both(library_playout, bare_3x3_playout, 50000);
    judge(print_timing("playout, 3x3", timing), 6, "times");

    ttt_game_configure(game, 15, 15, 5, TTT_RULE_FREESTYLE);
    timing = time_both(library_playout, bare_15x15_playout, 500);
    judge(print_timing("playout, 15x15 freestyle", timing), 9, "times");

    /* One long round, since the best of many short ones would pick the shortest games. */
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_RENJU);
    printf("%-28s %9.1f ns\n", "playout, 15x15 renju", time_round(library_playout, 1000, DBL_MAX));
}

static int count_legal_moves(void)
{
    return ttt_game_legal_moves(game, NULL, 0);
}

/* Pairs of black columns, four apart, where each three leans on the next. */
static void measure_nested_fouls(void)
{
    uint8_t marks[TTT_MAX_CELLS];
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        int column = cell % TTT_MAX_SIDE % 6;
        marks[cell] = column == 3 || column == 4 ? TTT_X : TTT_NONE;
    }
    ttt_game_configure(game, TTT_MAX_SIDE, TTT_MAX_SIDE, 5, TTT_RULE_RENJU);
    ttt_game_start_from(game, marks, sizeof marks, TTT_X);
    printf("%-28s %9.1f ms\n", "legal moves, nested fouls",
           time_round(count_legal_moves, 3, DBL_MAX) / 1e6);
}

int main(void)
{
    game = ttt_game_create();
    engine = ttt_engine_create();
    if (!game || !engine)
        return EXIT_FAILURE;
    measure_choice_and_heap();
    measure_playouts();
    measure_nested_fouls();
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return EXIT_SUCCESS;
}
