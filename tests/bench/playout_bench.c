/*
 * Random playouts through the shared library, with every check on, beside the barest loops that
 * play the same games. All take turns, and each keeps its best round of processor time.
 */
#include <stdbool.h>
#include <stdlib.h>
#include <ttt.h>

#include "timing.h"

enum {
    ROUNDS = 40,
    SIDE = 15,
    CELLS = SIDE * SIDE,
};

static ttt_game *game;
static uint64_t dice;

/* Xorshift, which is cheap enough not to flatter the library by slowing the bare loops. */
static inline int roll(int sides)
{
    dice ^= dice << 13;
    dice ^= dice >> 7;
    dice ^= dice << 17;
    return (int)((dice >> 32) * (uint64_t)sides >> 32);
}

static int library_playout(void)
{
    int32_t moves[CELLS];
    ttt_game_start(game, TTT_X);
    while (!ttt_game_is_finished(game))
        if (ttt_game_move(game, moves[roll(ttt_game_legal_moves(game, moves, CELLS))]) != TTT_OK)
            exit(EXIT_FAILURE);
    return 0;
}

static bool has_line[512];
static uint8_t nth_cell[512][9];
static uint8_t shuffled[CELLS];

static void prepare_bare_loops(void)
{
    for (int set = 0; set < 512; set++) {
        has_line[set] = ttt_strategy_line(set) != 0;
        for (int cell = 0, count = 0; cell < 9; cell++)
            if (set >> cell & 1)
                nth_cell[set][count++] = (uint8_t)cell;
    }
    for (int cell = 0; cell < CELLS; cell++)
        shuffled[cell] = (uint8_t)cell;
}

static int bare_3x3_playout(void)
{
    unsigned waiting = 0, moved = 0;
    for (int empty = 9; empty > 0 && !has_line[moved]; empty--) {
        unsigned next = waiting | 1U << nth_cell[511 ^ waiting ^ moved][roll(empty)];
        waiting = moved;
        moved = next;
    }
    return (int)moved;
}

/* The cells are shuffled as they are played. Each side has a word for each line of the board. */
static int bare_15x15_playout(void)
{
    uint16_t words[2][6 * SIDE] = {{0}};
    for (int ply = 0; ply < CELLS; ply++) {
        unsigned pick = (unsigned)(ply + roll(CELLS - ply)), cell = shuffled[pick];
        unsigned row = cell / SIDE, column = cell % SIDE;
        shuffled[pick] = shuffled[ply];
        shuffled[ply] = (uint8_t)cell;
        uint16_t *own = words[ply & 1];
        uint64_t across = own[row] |= 1 << column;
        uint64_t down = own[SIDE + column] |= 1 << row;
        uint64_t rising = own[2 * SIDE + row + column] |= 1 << column;
        uint64_t falling = own[5 * SIDE + row - column] |= 1 << column;
        uint64_t lines = across | down << 16 | rising << 32 | falling << 48;
        uint64_t pairs = lines & lines >> 1;
        if (pairs & pairs >> 2 & lines >> 4)
            return ply;
    }
    return CELLS;
}

/* Every round rolls the same dice, or the best round would be that of the shortest games. */
static inline double time_games(int (*playout)(void), int games, double best)
{
    dice = UINT64_C(0x9e3779b97f4a7c15);
    return time_round(playout, games, best);
}

static double time_library(int side, int k, int rules, int games, double best)
{
    if (ttt_game_configure(game, side, side, k, rules) != TTT_OK)
        exit(EXIT_FAILURE);
    return time_games(library_playout, games, best);
}

static void compare(const char *work, double time, const char *base, double base_time, int target)
{
    printf("%-26s %8.0f ns  %-9s %7.1f ns %5.1f times", work, time, base, base_time,
           time / base_time);
    judge(time / base_time, target, "times");
}

static void measure_playouts(void)
{
    double small = DBL_MAX, bare_small = DBL_MAX, large = DBL_MAX, bare_large = DBL_MAX;
    double renju = DBL_MAX;
    for (int round = 0; round < ROUNDS; round++) {
        small = time_library(3, 3, TTT_RULE_FREESTYLE, 100000, small);
        bare_small = time_games(bare_3x3_playout, 100000, bare_small);
        large = time_library(SIDE, 5, TTT_RULE_FREESTYLE, 1000, large);
        bare_large = time_games(bare_15x15_playout, 5000, bare_large);
        renju = time_library(SIDE, 5, TTT_RULE_RENJU, 1000, renju);
    }
    compare("playout, 3x3", small, "bare", bare_small, 4);
    compare("playout, 15x15 freestyle", large, "bare", bare_large, 9);
    compare("playout, 15x15 renju", renju, "freestyle", large, 5);
}

static int asked_cell;

static int judge_one_cell(void)
{
    return ttt_game_move_error(game, asked_cell);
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
    double all = time_best(count_legal_moves, 1, 10) / 1e6, slowest = 0;
    printf("%-26s %8.1f %-36s", "nested fouls, legal moves", all, "ms");
    judge(all, 20, "ms");
    for (asked_cell = 0; asked_cell < TTT_MAX_CELLS; asked_cell++) {
        double one = time_best(judge_one_cell, 2, 3) / 1e6;
        slowest = one > slowest ? one : slowest;
    }
    printf("%-26s %8.2f ms\n", "nested fouls, slowest cell", slowest);
}

int main(void)
{
    game = ttt_game_create();
    prepare_bare_loops();
    measure_playouts();
    measure_nested_fouls();
    ttt_game_destroy(game);
    return EXIT_SUCCESS;
}
