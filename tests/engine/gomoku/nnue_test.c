/* The integer network against itself afresh and against its other kernels. */
#include "../../../lib/engine/backends/gomoku/nnue/nnue.h"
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

Suite *test_suite(void)
{
    Suite *suite = suite_create("gomoku/nnue");
    TCase *tests = tcase_create("nnue");
    tcase_add_loop_test(tests, the_policy_hands_out_each_candidate_once_from_the_likeliest_down, 0,
                        RULE_SETS);
    tcase_add_loop_test(tests, following_a_position_equals_starting_afresh, 0, RULE_SETS);
    tcase_add_loop_test(tests, vector_kernels_equal_the_portable_ones, 0, RULE_SETS);
    tcase_add_loop_test(tests, avx512_kernels_equal_the_portable_ones, 0, RULE_SETS);
    suite_add_tcase(suite, tests);
    return suite;
}
