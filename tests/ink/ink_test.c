#include <stdlib.h>
#include <string.h>
#include <ttt.h>

#include "../support/support.h"
#include "pen.h"
#include "shapes.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum {
    TRIES = 90
};

static struct drawing drawing;

static int read_drawing(int cell_size)
{
    return ttt_ink_recognize(drawing.xy, drawing.points, drawing.counts, drawing.strokes,
                             cell_size);
}

/* Of the tries, at least `percent` give `expected`, and a mark is never taken for the other. */
static void expect(const char *name, const int *answers, int expected, int percent)
{
    ck_assert_msg(100 * answers[expected] >= percent * TRIES, "%s: %d none, %d X, %d O", name,
                  answers[TTT_NONE], answers[TTT_X], answers[TTT_O]);
    if (expected != TTT_NONE)
        ck_assert_int_eq(answers[expected == TTT_X ? TTT_O : TTT_X], 0);
}

static void expect_shape(const struct shape *shape, int expected, int percent)
{
    int answers[3] = {0};
    for (uint32_t seed = 0; seed < TRIES; seed++) {
        draw_outline(&drawing, shape->outline, seed % DEVICES, seed);
        answers[read_drawing(0)]++;
    }
    expect(shape->name, answers, expected, percent);
}

START_TEST(crosses_are_read)
{
    expect_shape(&crosses[_i], TTT_X, 90);
}
END_TEST

START_TEST(serifs_do_not_hide_a_cross)
{
    expect_shape(&crosses_with_serifs[_i], TTT_X, 80);
}
END_TEST

START_TEST(other_shapes_are_refused)
{
    expect_shape(&others[_i], TTT_NONE, 97);
}
END_TEST

START_TEST(lookalikes_are_mostly_refused)
{
    expect_shape(&lookalikes[_i], TTT_NONE, 70);
}
END_TEST

static const struct {
    const char *name;
    double turns;
    int arcs, expected;
} ovals[] = {
    {"closed", 1, 1, TTT_O},     {"open", 0.87, 1, TTT_O},
    {"overshot", 1.3, 1, TTT_O}, {"twice round", 2, 1, TTT_O},
    {"two arcs", 1, 2, TTT_O},   {"two overshot arcs", 1.15, 2, TTT_O},
    {"three arcs", 1, 3, TTT_O}, {"too open", 0.72, 1, TTT_NONE},
    {"half", 0.5, 2, TTT_NONE},  {"coil", 5, 1, TTT_NONE},
};

START_TEST(ovals_are_read_if_whole)
{
    int answers[3] = {0};
    for (uint32_t seed = 0; seed < TRIES; seed++) {
        draw_oval(&drawing, ovals[_i].turns, ovals[_i].arcs, seed % DEVICES, seed);
        answers[read_drawing(0)]++;
    }
    expect(ovals[_i].name, answers, ovals[_i].expected, 97);
}
END_TEST

START_TEST(scribbles_are_refused)
{
    int accepted = 0;
    for (uint32_t seed = 0; seed < 2000; seed++) {
        draw_scribble(&drawing, seed % DEVICES, seed);
        accepted += read_drawing(0) != TTT_NONE;
    }
    ck_assert_int_le(accepted, 20);
}
END_TEST

static const int32_t two_and_two[] = {2, 2};

START_TEST(any_size_and_place_will_do)
{
    static const int32_t spans[][2] = {{0, 1},
                                       {-7, 20},
                                       {INT32_MAX - 9, INT32_MAX},
                                       {INT32_MIN, INT32_MIN + 9},
                                       {INT32_MIN, INT32_MAX}};
    for (int i = 0; i < COUNT(spans); i++) {
        int32_t low = spans[i][0], high = spans[i][1];
        const int32_t xy[] = {low, low, high, high, high, low, low, high};
        ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 2, 0), TTT_X);
    }
}
END_TEST

START_TEST(a_mark_must_span_a_sixth_of_the_cell)
{
    const int32_t xy[] = {0, 0, 10, 10, 10, 0, 0, 10};
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 2, 59), TTT_X);
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 2, 60), TTT_NONE);
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 2, INT32_MAX), TTT_NONE);
}
END_TEST

START_TEST(two_specks_and_empty_strokes_are_ignored)
{
    const int32_t xy[] = {0, 0, 90, 90, 90, 0, 0, 90, 500, 500, 45, 5, 47, 6, 5, 45};
    const int32_t counts[] = {2, 0, 2, 1, 2, 1};
    ck_assert_int_eq(ttt_ink_recognize(xy, 7, counts, 5, 100), TTT_X);
    ck_assert_int_eq(ttt_ink_recognize(xy, 8, counts, 6, 100), TTT_NONE);
}
END_TEST

START_TEST(more_than_four_strokes_are_a_scribble)
{
    int32_t xy[7][4], counts[7];
    for (int i = 0; i < 7; i++) {
        memcpy(xy[i], (int32_t[]){i % 2 * 90, 0, 90 - i % 2 * 90, 90}, sizeof *xy);
        counts[i] = 2;
    }
    for (size_t strokes = 2; strokes <= 7; strokes++)
        ck_assert_int_eq(ttt_ink_recognize(*xy, 2 * strokes, counts, strokes, 0),
                         strokes <= 4 ? TTT_X : TTT_NONE);
}
END_TEST

START_TEST(short_strokes_far_apart_are_no_mark)
{
    const int32_t xy[] = {0, 0, 1, 1, 900, 900, 901, 901};
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 2, 0), TTT_NONE);
}
END_TEST

START_TEST(no_ink_is_no_mark)
{
    const int32_t dot[] = {5, 5, 5, 5, 5, 5, 5, 5};
    ck_assert_int_eq(ttt_ink_recognize(NULL, 0, NULL, 0, 0), TTT_NONE);
    ck_assert_int_eq(ttt_ink_recognize(NULL, 0, (const int32_t[]){0}, 1, 0), TTT_NONE);
    ck_assert_int_eq(ttt_ink_recognize(dot, 1, (const int32_t[]){1}, 1, 0), TTT_NONE);
    ck_assert_int_eq(ttt_ink_recognize(dot, 4, two_and_two, 2, 0), TTT_NONE);
}
END_TEST

START_TEST(bad_arguments_are_errors)
{
    const int32_t xy[8] = {0};
    ck_assert_int_eq(ttt_ink_recognize(NULL, 4, two_and_two, 2, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, NULL, 2, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 2, -1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_ink_recognize(xy, 3, two_and_two, 2, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, two_and_two, 1, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_ink_recognize(xy, 4, (const int32_t[]){-1, 5}, 2, 0), TTT_E_ARGUMENT);
}
END_TEST

START_TEST(a_million_trembling_points_are_read)
{
    enum {
        EACH = 500000,
        TREMOR = EACH / 50
    };
    int32_t *xy = calloc(4 * EACH, sizeof *xy);
    ck_assert_ptr_nonnull(xy);
    for (int32_t i = 0; i < EACH; i++) {
        xy[2 * i] = xy[2 * (EACH + i)] = i + i % 2 * TREMOR;
        xy[2 * i + 1] = i;
        xy[2 * (EACH + i) + 1] = EACH - i;
    }
    int mark = ttt_ink_recognize(xy, 2 * EACH, (const int32_t[]){EACH, EACH}, 2, 0);
    free(xy);
    ck_assert_int_eq(mark, TTT_X);
}
END_TEST

/* Paths of five points on a grid of extreme coordinates, so that the sanitizers see each sum. */
START_TEST(extreme_paths_get_an_answer)
{
    static const int32_t grid[] = {INT32_MIN, 0, INT32_MAX};
    for (int path = 0; path < 59049; path += 7) {
        int32_t xy[10];
        for (int i = 0, rest = path; i < COUNT(xy); i++, rest /= 3)
            xy[i] = grid[rest % 3];
        const int32_t counts[] = {path % 5, 5 - path % 5};
        int mark = ttt_ink_recognize(xy, 5, counts, 2, 0);
        if (mark < TTT_NONE || mark > TTT_O)
            ck_abort_msg("path %d gave %d", path, mark);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *shapes = tcase_create("shapes");
    tcase_add_loop_test(shapes, crosses_are_read, 0, COUNT(crosses));
    tcase_add_loop_test(shapes, serifs_do_not_hide_a_cross, 0, COUNT(crosses_with_serifs));
    tcase_add_loop_test(shapes, ovals_are_read_if_whole, 0, COUNT(ovals));
    tcase_add_loop_test(shapes, other_shapes_are_refused, 0, COUNT(others));
    tcase_add_loop_test(shapes, lookalikes_are_mostly_refused, 0, COUNT(lookalikes));
    tcase_add_test(shapes, scribbles_are_refused);

    TCase *input = tcase_create("input");
    tcase_add_test(input, any_size_and_place_will_do);
    tcase_add_test(input, a_mark_must_span_a_sixth_of_the_cell);
    tcase_add_test(input, two_specks_and_empty_strokes_are_ignored);
    tcase_add_test(input, more_than_four_strokes_are_a_scribble);
    tcase_add_test(input, short_strokes_far_apart_are_no_mark);
    tcase_add_test(input, no_ink_is_no_mark);
    tcase_add_test(input, bad_arguments_are_errors);
    tcase_add_test(input, a_million_trembling_points_are_read);
    tcase_add_test(input, extreme_paths_get_an_answer);

    Suite *suite = suite_create("ink");
    suite_add_tcase(suite, shapes);
    suite_add_tcase(suite, input);
    return suite;
}
