#include <limits.h>

#include "../lib/base/random.h"
#include "../lib/board/symmetry.h"
#include "rules/play.h"

START_TEST(squares_keep_their_marks)
{
    enum {
        WIDTH = 19,
        HEIGHT = 11
    };
    ttt_board *board = ttt_board_create();
    ck_assert_int_eq(ttt_board_resize(board, WIDTH, HEIGHT), TTT_OK);
    ck_assert_int_eq(ttt_board_width(board), WIDTH);
    ck_assert_int_eq(ttt_board_height(board), HEIGHT);

    int marks[WIDTH * HEIGHT] = {0};
    struct ttt_random dice = {1};
    for (int i = 0; i < 2000; i++) {
        int changed = ttt_random_below(&dice, COUNT(marks));
        marks[changed] = ttt_random_below(&dice, 3);
        expect_eq(ttt_board_set_mark(board, changed, marks[changed]), TTT_OK);
        for (int cell = 0; cell < COUNT(marks); cell++)
            expect_eq(ttt_board_mark(board, cell), marks[cell]);
    }
    ck_assert_int_eq(ttt_board_clear(board), TTT_OK);
    for (int cell = 0; cell < COUNT(marks); cell++)
        expect_eq(ttt_board_mark(board, cell), TTT_NONE);
    ttt_board_destroy(board);
}
END_TEST

START_TEST(resizing_clears_and_has_a_limit)
{
    const int most = 1 << 20;
    ttt_board *board = ttt_board_create();
    ck_assert_int_eq(ttt_board_set_mark(board, 8, TTT_O), TTT_OK);
    ck_assert_int_eq(ttt_board_resize(board, most + 1, 1), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_board_resize(board, 1025, 1024), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_board_resize(board, INT_MAX, INT_MAX), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_board_resize(board, 0, 3), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_resize(board, 3, -1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_mark(board, 8), TTT_O);

    ck_assert_int_eq(ttt_board_resize(board, most, 1), TTT_OK);
    ck_assert_int_eq(ttt_board_mark(board, 8), TTT_NONE);
    ck_assert_int_eq(ttt_board_set_mark(board, most - 1, TTT_X), TTT_OK);
    ck_assert_int_eq(ttt_board_mark(board, most - 1), TTT_X);
    ttt_board_destroy(board);
}
END_TEST

START_TEST(bad_arguments)
{
    ttt_board *board = ttt_board_create();
    ck_assert_int_eq(ttt_board_mark(board, -1), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_board_mark(board, 9), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_board_set_mark(board, 9, TTT_X), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_board_set_mark(board, 0, 3), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_set_mark(board, 0, -1), TTT_E_ARGUMENT);
    ttt_board_destroy(board);

    ck_assert_int_eq(ttt_board_resize(NULL, 3, 3), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_set_mark(NULL, 0, TTT_X), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_mark(NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_clear(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_width(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_board_height(NULL), TTT_E_ARGUMENT);
    ttt_board_destroy(NULL);
}
END_TEST

START_TEST(symmetries_turn_and_mirror)
{
    static const int images_of_b3_and_a3[8][2] = {{1, 0}, {1, 2}, {7, 6}, {7, 8},
                                                  {3, 0}, {3, 6}, {5, 2}, {5, 8}};
    ttt_board *board = ttt_board_create();
    ck_assert_int_eq(ttt_board_symmetries(board), 8);
    ck_assert_int_eq(ttt_board_set_mark(board, 1, TTT_O), TTT_OK);
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        expect_eq(ttt_board_image(board, symmetry, 1), images_of_b3_and_a3[symmetry][0]);
        expect_eq(ttt_board_image(board, symmetry, 0), images_of_b3_and_a3[symmetry][1]);
        expect_eq(ttt_board_maps_to(board, symmetry, board), symmetry < 2);
    }
    ck_assert_int_eq(ttt_board_resize(board, 7, 6), TTT_OK);
    ck_assert_int_eq(ttt_board_symmetries(board), 4);
    ck_assert_int_eq(ttt_board_image(board, TTT_FLIP_COLUMNS | TTT_FLIP_ROWS, 1), 40);
    ttt_board_destroy(board);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("board", squares_keep_their_marks, resizing_clears_and_has_a_limit, bad_arguments,
                 symmetries_turn_and_mirror);
}
