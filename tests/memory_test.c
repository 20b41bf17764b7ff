/* Running out of memory at every point. The linker sends the library's allocations here. */
#include <limits.h>

#include "rules/play.h"

static int allowed = INT_MAX;

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return allowed-- > 0 ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return allowed-- > 0 ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    return allowed-- > 0 ? __real_realloc(block, size) : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Lifts the limit, since Check allocates too, and passes on a result. */
static int unlimited(int result)
{
    allowed = INT_MAX;
    return result;
}

#define WITH_ALLOCATIONS(count, call) (allowed = (count), unlimited(call))

START_TEST(creating)
{
    for (int count = 0; count < 2; count++) {
        expect_eq(WITH_ALLOCATIONS(count, ttt_game_create() == NULL), true);
        expect_eq(WITH_ALLOCATIONS(count, ttt_board_create() == NULL), true);
    }
    expect_eq(WITH_ALLOCATIONS(0, ttt_players_create() == NULL), true);
}
END_TEST

START_TEST(a_game_and_a_board_stay_as_they_were)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE), *large = new_game(15, 15, 5, 0);
    ck_assert_int_eq(play(game, "a1 a2 b1 b2"), TTT_OK);
    expect_eq(WITH_ALLOCATIONS(0, ttt_game_configure(game, 9, 9, 5, 0)), TTT_E_MEMORY);
    expect_eq(WITH_ALLOCATIONS(0, ttt_game_copy(game, large)), TTT_E_MEMORY);
    ck_assert_int_eq(play(game, "c1"), TTT_OK);
    expect_line(game, 0, "a1 b1 c1");
    ttt_game_destroy(game);
    ttt_game_destroy(large);

    ttt_board *board = ttt_board_create();
    ck_assert_int_eq(ttt_board_set_mark(board, 4, TTT_X), TTT_OK);
    expect_eq(WITH_ALLOCATIONS(0, ttt_board_resize(board, 9, 9)), TTT_E_MEMORY);
    ck_assert_int_eq(ttt_board_width(board), 3);
    ck_assert_int_eq(ttt_board_mark(board, 4), TTT_X);
    ttt_board_destroy(board);
}
END_TEST

START_TEST(players_stay_as_they_were)
{
    ttt_players *players = ttt_players_create();
    for (int count = 0; count < 2; count++)
        expect_eq(WITH_ALLOCATIONS(count, ttt_players_add(players, "Ada", TTT_X)), TTT_E_MEMORY);
    ck_assert_int_eq(ttt_players_add(players, "Ada", TTT_X), 0);
    expect_eq(WITH_ALLOCATIONS(0, ttt_players_set_name(players, 0, "Grace")), TTT_E_MEMORY);
    ck_assert_int_eq(ttt_players_name(players, 0, NULL, 0), 3);
    ttt_players_destroy(players);
}
END_TEST

START_TEST(play_allocates_nothing)
{
    ttt_game *game = ttt_game_create(), *copy = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    allowed = INT_MAX;
    expect_eq(ttt_game_start(game, TTT_X), TTT_OK);
    while (!ttt_game_is_finished(game))
        expect_eq(ttt_game_move(game, ttt_engine_choose(engine, game)), TTT_OK);
    expect_eq(ttt_game_copy(copy, game), TTT_OK);
    expect_eq(ttt_game_undo(copy), TTT_OK);
    expect_eq(allowed, INT_MAX);
    ttt_engine_destroy(engine);
    ttt_game_destroy(copy);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("memory", creating, a_game_and_a_board_stay_as_they_were,
                 players_stay_as_they_were, play_allocates_nothing);
}
