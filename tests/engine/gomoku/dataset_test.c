/* The targets that the trainer makes from samples. */
#include <stdlib.h>

#include "../../../lib/tools/gomoku/dataset.h"
#include "../../support/support.h"

/* Three games. */
static struct sample games[] = {
    {.played = 1, .best = 1, .score = 600, .ply = 0, .size = 15},
    {.played = 2, .best = 2, .score = 200, .ply = 1, .size = 15},
    {.played = 3, .best = 3, .score = 1000, .ply = 2, .size = 15},

    {.played = 1, .ply = 0},
    {.played = 2, .best = 9, .score = 300, .ply = 1, .size = 15},
    {.played = 3, .best = 3, .score = 900, .ply = 2, .size = 15},

    {.played = 1, .best = 1, .score = 500, .ply = 0, .size = 11},
};

static const struct {
    int largest, count;
    float hindsight, targets[6]; /* the latest first */
} cases[] = {
    {15, 6, 0, {0.5F, 0.9F, 0.3F, 1, 0.2F, 0.6F}},
    {15, 6, 0.5F, {0.5F, 0.9F, 0.3F, 1, 0.1F, 0.75F}},
    {15, 6, 1, {0.5F, 0.9F, 0.3F, 1, 0, 1}},
    {14, 1, 1, {0.5F}},
};

START_TEST(hindsight_follows_chosen_moves_within_one_game)
{
    struct samples samples = {games, sizeof games / sizeof *games, 6};
    struct dataset dataset = dataset_from(samples, cases[_i].largest, cases[_i].hindsight);
    ck_assert_int_eq(dataset.count, cases[_i].count);
    for (int i = 0; i < dataset.count; i++)
        ck_assert_float_eq_tol(dataset.all[i].target, cases[_i].targets[i], 1e-6F);
    free(dataset.all);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gomoku/dataset");
    TCase *tests = tcase_create("dataset");
    tcase_add_loop_test(tests, hindsight_follows_chosen_moves_within_one_game, 0,
                        sizeof cases / sizeof *cases);
    suite_add_tcase(suite, tests);
    return suite;
}
