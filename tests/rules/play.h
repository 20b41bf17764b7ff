/* Short ways to set up, play and question a game in a test. */
#ifndef TESTS_RULES_PLAY_H
#define TESTS_RULES_PLAY_H

#include <stdbool.h>
#include <string.h>
#include <ttt.h>

#include "../support/support.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* For long loops: Check's own assertions make a system call even when they hold. */
#define expect_eq(got, wanted) expect_eq_at(__FILE__, __LINE__, #got, got, wanted)

static inline void expect_eq_at(const char *file, int line, const char *what, long got, long wanted)
{
    if (got != wanted)
        ck_abort_msg("%s:%d: %s is %ld, not %ld", file, line, what, got, wanted);
}

/* A suite with one case for each test named. */
#define SUITE(name, ...) suite_of(name, (const TTest *const[]){__VA_ARGS__, NULL})

static inline Suite *suite_of(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    for (; *tests; tests++) {
        TCase *tcase = tcase_create((*tests)->name);
        tcase_add_test(tcase, *tests);
        suite_add_tcase(suite, tcase);
    }
    return suite;
}

/* The cells named in "h8 i9 pass", where "-" names none. Returns how many. */
static inline int parse_cells(const ttt_game *game, const char *names, int32_t *cells)
{
    int count = 0;
    char name[8];
    for (int used; sscanf(names, "%7s%n", name, &used) == 1; names += used) {
        if (strcmp(name, "-") != 0) {
            cells[count] = ttt_game_parse_cell(game, name);
            ck_assert_int_ge(cells[count++], 0);
        }
    }
    return count;
}

/* Plays the moves, all of which but the last must be legal, and returns the last one's result. */
static inline int play(ttt_game *game, const char *moves)
{
    int32_t cells[TTT_MAX_CELLS];
    int result = TTT_OK;
    for (int i = 0, count = parse_cells(game, moves, cells); i < count; i++) {
        expect_eq(result, TTT_OK);
        result = ttt_game_move(game, cells[i]);
    }
    return result;
}

/* A game that X has still to open. */
static inline ttt_game *new_game(int width, int height, int k, int rules)
{
    ttt_game *game = ttt_game_create();
    expect_eq(ttt_game_configure(game, width, height, k, rules), TTT_OK);
    expect_eq(ttt_game_start(game, TTT_X), TTT_OK);
    return game;
}

static inline void set_up(ttt_game *game, const char *x_stones, const char *o_stones, int turn)
{
    uint8_t marks[TTT_MAX_CELLS] = {0};
    int32_t cells[TTT_MAX_CELLS];
    for (int i = parse_cells(game, x_stones, cells); i-- > 0;)
        marks[cells[i]] = TTT_X;
    for (int i = parse_cells(game, o_stones, cells); i-- > 0;)
        marks[cells[i]] = TTT_O;
    expect_eq(ttt_game_start_from(game, marks, (size_t)ttt_game_marks(game, NULL, 0), turn),
              TTT_OK);
}

static inline void expect_result(const ttt_game *game, int winner, int ending)
{
    expect_eq(ttt_game_ending(game), ending);
    expect_eq(ttt_game_winner(game), winner);
    expect_eq(ttt_game_is_finished(game), ending != TTT_END_NONE);
}

static inline void expect_cells(const int32_t *got, int length, const int32_t *wanted, int count)
{
    expect_eq(length, count);
    for (int i = 0; i < count; i++)
        expect_eq(got[i], wanted[i]);
}

static inline void expect_line(const ttt_game *game, int index, const char *names)
{
    int32_t got[TTT_MAX_SIDE], wanted[TTT_MAX_SIDE];
    int length = ttt_game_winning_line(game, index, got, TTT_MAX_SIDE);
    expect_cells(got, length, wanted, parse_cells(game, names, wanted));
}

#endif
