/* The integer network against itself afresh, against its other kernels and against the floats. */
#include <math.h>
#include <string.h>

#include "../../../lib/engine/gomoku/nnue/nnue.h"
#include "../../../lib/engine/tools/model.h"
#include "scatter.h"

struct verdict {
    int value, count;
    int16_t points[TTT_MOVE_ROOM];
    int32_t logits[TTT_MOVE_ROOM];
};

static struct verdict ask(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos)
{
    struct ttt_evaluation evaluation;
    ttt_nnue_evaluate(nnue, pos, &evaluation);
    struct verdict verdict = {.value = evaluation.value};
    verdict.count = ttt_nnue_active_points(pos, verdict.points);
    ttt_nnue_policy(nnue, pos, &evaluation, verdict.points, verdict.count, verdict.logits);
    return verdict;
}

/* One network follows a wandering position with `kernels`; a portable one starts anew each time. */
static void follow_and_compare(int rules, const struct ttt_kernels *kernels)
{
    static struct ttt_nnue following, fresh;
    struct scatter *scatter = scatter_create(rules);
    struct ttt_gomoku_position *pos = &scatter->pos;
    for (int round = 0; round < 6; round++) {
        scatter_stones(scatter, 26, 20);
        ttt_nnue_attach(&following, pos, ttt_weights_for(rules), kernels);
        /* Deep enough to use up the saved features, and then all the way back. */
        for (int step = 0; step < 300 && pos->empty > 0; step++) {
            if (pos->ply > 0 && ttt_random_below(&scatter->random, 5) < (step < 150 ? 1 : 4))
                ttt_gomoku_undo(pos);
            else
                ttt_gomoku_play(pos, scatter_empty_point(scatter));
            if (ttt_random_below(&scatter->random, 3) == 0)
                continue;
            ttt_nnue_attach(&fresh, pos, ttt_weights_for(rules), ttt_kernels_portable());
            struct verdict a = ask(&following, pos), b = ask(&fresh, pos);
            ck_assert_int_eq(a.value, b.value);
            ck_assert_mem_eq(a.logits, b.logits, (size_t)a.count * sizeof *a.logits);
        }
    }
    scatter_destroy(scatter);
}

START_TEST(following_a_position_equals_starting_afresh)
{
    follow_and_compare(rule_sets[_i], ttt_kernels_portable());
}
END_TEST

START_TEST(vector_kernels_equal_the_portable_ones)
{
    if (!ttt_kernels_avx2())
        test_skip("no AVX2");
    follow_and_compare(rule_sets[_i], ttt_kernels_avx2());
}
END_TEST

static struct model model, gradient;

static void load_model(int rules)
{
    static struct weight_set built_in, again;
    for (int side = 0; side < 2; side++)
        memcpy(built_in.of[side], ttt_weights_for(rules).of[side],
               TTT_WEIGHT_COUNT * sizeof(int16_t));
    model.shares = rules == TTT_RULE_RENJU ? 2 : 1;
    model_from_weights(&model, &built_in);
    model_to_weights(&model, &again);
    ck_assert_mem_eq(&built_in, &again, sizeof again);
}

START_TEST(the_tuner_models_the_same_network)
{
    static struct ttt_nnue nnue;
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    struct ttt_gomoku_position *pos = &scatter->pos;
    load_model(rule_sets[_i]);
    double apart = 0, size = 0;
    for (int round = 0; round < 200; round++) {
        scatter_stones(scatter, 15, 15);
        ttt_nnue_attach(&nnue, pos, ttt_weights_for(rule_sets[_i]), ttt_kernels_portable());
        struct loss loss = {0};
        double exact = model_learn(&model, pos, 0.5F, TTT_NO_POINT, &gradient, &loss);
        exact = fmin(fmax(exact * TTT_VALUE_ONE, -TTT_VALUE_GUESS_MAX), TTT_VALUE_GUESS_MAX);
        apart += fabs(ask(&nnue, pos).value - exact);
        size += fabs(exact);
    }
    ck_assert_double_lt(apart, size / 30);
    scatter_destroy(scatter);
}
END_TEST

static double total_loss(struct ttt_gomoku_position *pos, int best, struct model *slopes)
{
    struct loss loss = {0};
    model_learn(&model, pos, 0.3F, best, slopes, &loss);
    ck_assert_int_eq(loss.policies, 1);
    return loss.value + MODEL_POLICY_SHARE * loss.policy;
}

/* Over each part of the weights, a small step along the gradient raises the loss as it predicts. */
START_TEST(the_gradient_is_the_slope_of_the_loss)
{
    static const int parts[] = {TTT_AT_SHAPES,       TTT_AT_POINT_BIAS,   TTT_AT_FIRST_LAYER,
                                TTT_AT_SECOND_LAYER, TTT_AT_POLICY_LAYER, TTT_AT_NEARNESS,
                                TTT_AT_VALUE,        TTT_WEIGHT_COUNT};
    static const uint8_t none[TTT_MAX_CELLS];
    static struct model start, ignored;
    struct scatter *scatter = scatter_create(TTT_RULE_RENJU);
    struct ttt_gomoku_position *pos = &scatter->pos;
    ttt_gomoku_load(pos, &scatter->patterns, 15, 15, none, TTT_X);
    for (int i = 0; i < 7; i++)
        ttt_gomoku_play(pos, ttt_gomoku_point(pos, 95 + i * i % 17 + 15 * (i % 3)));
    int best = ttt_gomoku_recent(pos, 1) + pos->steps[1];
    start.shares = 2;
    model_randomize(&start, &scatter->random);
    model = start;
    memset(&gradient, 0, sizeof gradient);
    double before = total_loss(pos, best, &gradient);

    for (size_t part = 0; part + 1 < sizeof parts / sizeof *parts; part++) {
        double length = 0;
        for (int side = 0; side < 2; side++)
            for (int i = parts[part]; i < parts[part + 1]; i++)
                length = hypot(length, gradient.of[side][i]);
        model = start;
        for (int side = 0; side < 2; side++)
            for (int i = parts[part]; i < parts[part + 1]; i++)
                model.of[side][i] += (float)(1e-3 * gradient.of[side][i] / length);
        ck_assert_double_eq_tol((total_loss(pos, best, &ignored) - before) / 1e-3 / length, 1, 0.1);
    }
    scatter_destroy(scatter);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gomoku/nnue");
    TCase *tests = tcase_create("nnue");
    tcase_add_loop_test(tests, following_a_position_equals_starting_afresh, 0, RULE_SETS);
    tcase_add_loop_test(tests, vector_kernels_equal_the_portable_ones, 0, RULE_SETS);
    tcase_add_loop_test(tests, the_tuner_models_the_same_network, 0, RULE_SETS);
    tcase_add_test(tests, the_gradient_is_the_slope_of_the_loss);
    suite_add_tcase(suite, tests);
    return suite;
}
