/* The integer network against itself afresh, against its other kernels and against the floats. */
#include <math.h>
#include <string.h>

#include "../../../lib/engine/backends/gomoku/nnue/nnue.h"
#include "../../../lib/tools/gomoku/model_fixed.h"
#include "scatter.h"

struct verdict {
    int value, count;
    uint32_t moves[TTT_MOVE_ROOM];
};

static struct verdict ask(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos)
{
    struct ttt_policy policy;
    ttt_nnue_policy(nnue, pos, &policy);
    struct verdict verdict = {.value = ttt_nnue_evaluate(nnue, pos)};
    while ((verdict.moves[verdict.count] = ttt_nnue_next_move(nnue, pos, &policy)))
        verdict.count++;
    return verdict;
}

START_TEST(the_policy_hands_out_each_candidate_once_from_the_likeliest_down)
{
    static struct ttt_nnue nnue;
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    struct ttt_gomoku_position *pos = &scatter->pos;
    for (int round = 0; round < 100; round++) {
        scatter_stones(scatter, 26, 30);
        bool due[TTT_POINTS] = {0};
        int16_t defences[TTT_MOVE_ROOM];
        int listed = ttt_facing_three(pos) ? ttt_list_defences(pos, defences) : -1, count = 0;
        for (int i = 0; i < listed; i++)
            due[defences[i]] = true;
        for (int point = 0; point < TTT_POINTS; point++)
            count += due[point] |= listed < 0 && ttt_point_is_active(pos->lines[point]);

        ttt_nnue_attach(&nnue, pos, ttt_weights_for(rule_sets[_i]), ttt_kernels_portable());
        struct verdict verdict = ask(&nnue, pos);
        ck_assert_int_eq(verdict.count, count);
        for (int i = 0; i < count; i++) {
            ck_assert(due[ttt_move_point(verdict.moves[i])]);
            ck_assert(verdict.moves[i] > verdict.moves[i + 1]);
            due[ttt_move_point(verdict.moves[i])] = false;
        }
    }
    scatter_destroy(scatter);
}
END_TEST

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
            ck_assert_mem_eq(a.moves, b.moves, sizeof a.moves);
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
    if (!ttt_kernels_vector())
        test_skip("no vector kernels");
    follow_and_compare(rule_sets[_i], ttt_kernels_vector());
}
END_TEST

START_TEST(avx512_kernels_equal_the_portable_ones)
{
    if (!ttt_kernels_avx512())
        test_skip("this processor has no AVX-512 with VNNI");
    follow_and_compare(rule_sets[_i], ttt_kernels_avx512());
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

/* The cross-entropy for the likeliest move. */
static double surprise_at_best(const struct verdict *verdict)
{
    double sum = 0;
    for (int i = 0; i < verdict->count; i++)
        sum += exp((double)(ttt_move_logit(verdict->moves[i]) - ttt_move_logit(verdict->moves[0])) /
                   TTT_ONE_FEATURE);
    return verdict->count ? log(sum) : 0;
}

START_TEST(the_trainer_models_the_same_network)
{
    static struct ttt_nnue nnue;
    struct scatter *scatter = scatter_create(rule_sets[_i]);
    struct ttt_gomoku_position *pos = &scatter->pos;
    load_model(rule_sets[_i]);
    double apart = 0, size = 0, policy_apart = 0, policy_size = 0;
    for (int round = 0; round < 200; round++) {
        scatter_stones(scatter, 15, 15);
        ttt_nnue_attach(&nnue, pos, ttt_weights_for(rule_sets[_i]), ttt_kernels_portable());
        struct loss loss = {0};
        struct verdict verdict = ask(&nnue, pos);
        double exact =
            model_learn(&model, pos, 0.5F, ttt_move_point(verdict.moves[0]), &gradient, &loss);
        exact = fmin(fmax(exact * TTT_VALUE_ONE, -TTT_VALUE_GUESS_MAX), TTT_VALUE_GUESS_MAX);
        apart += fabs(verdict.value - exact);
        size += fabs(exact);
        policy_apart += fabs(surprise_at_best(&verdict) - loss.policy);
        policy_size += loss.policy;
    }
    ck_assert_double_lt(apart, size / 30);
    /* Rounding can put another move on the shortlist, so this is looser. */
    ck_assert_double_lt(policy_apart, policy_size / 10);
    scatter_destroy(scatter);
}
END_TEST

static double total_loss(struct ttt_gomoku_position *pos, int best, struct model *slopes)
{
    struct loss loss = {0};
    model_learn(&model, pos, 0.3F, best, slopes, &loss);
    ck_assert_int_eq(loss.policies, 1);
    return loss.value + MODEL_POLICY_SHARE * loss.policy + MODEL_SALIENCE_SHARE * loss.salience;
}

/* Over each part of the weights, a small step along the gradient raises the loss as it predicts. */
START_TEST(the_gradient_is_the_slope_of_the_loss)
{
    static const int parts[] = {TTT_AT_SHAPES,       TTT_AT_POINT_BIAS,  TTT_AT_SALIENCE,
                                TTT_AT_DISTANCES,    TTT_AT_GATES,       TTT_AT_MIX_SELF,
                                TTT_AT_MIX_BIAS,     TTT_AT_FIRST_LAYER, TTT_AT_SECOND_LAYER,
                                TTT_AT_POLICY_LAYER, TTT_AT_NEARNESS,    TTT_AT_VALUE,
                                TTT_WEIGHT_COUNT};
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
    for (int i = TTT_AT_GATES; i < TTT_AT_MIX_SELF; i++) /* fresh ones are shut */
        start.of[pos->side][i] = (float)(i % 7 - 3) / 4;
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
    tcase_add_loop_test(tests, the_policy_hands_out_each_candidate_once_from_the_likeliest_down, 0,
                        RULE_SETS);
    tcase_add_loop_test(tests, following_a_position_equals_starting_afresh, 0, RULE_SETS);
    tcase_add_loop_test(tests, vector_kernels_equal_the_portable_ones, 0, RULE_SETS);
    tcase_add_loop_test(tests, avx512_kernels_equal_the_portable_ones, 0, RULE_SETS);
    tcase_add_loop_test(tests, the_trainer_models_the_same_network, 0, RULE_SETS);
    tcase_add_test(tests, the_gradient_is_the_slope_of_the_loss);
    suite_add_tcase(suite, tests);
    return suite;
}
