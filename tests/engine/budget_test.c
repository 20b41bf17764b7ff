/* How time and nodes are shared out. */
#include "../../lib/engine/search/budget.h"

#include <ttt.h>

#include "../support/support.h"

static struct ttt_budget allotted(int64_t move_ms, int64_t clock_ms, int empty_cells)
{
    struct ttt_budget budget = ttt_budget_start();
    budget.started_us = 0;
    ttt_budget_allot(&budget, (struct ttt_time_control){move_ms, clock_ms, 0}, empty_cells);
    return budget;
}

START_TEST(without_a_clock_the_target_is_the_deadline)
{
    ck_assert_int_eq(allotted(250, TTT_UNLIMITED, 200).target_us, 250000);
    ck_assert_int_eq(allotted(250, TTT_UNLIMITED, 200).deadline_us, 250000);
    ck_assert_int_eq(allotted(TTT_UNLIMITED, TTT_UNLIMITED, 200).deadline_us, TTT_BUDGET_ENDLESS);
    ck_assert_int_eq(allotted(250, 1000000, 200).target_us, 250000);
    ck_assert_int_eq(allotted(250, 0, 200).deadline_us, 0);
}
END_TEST

START_TEST(the_clock_lasts_though_every_move_runs_to_its_deadline)
{
    int64_t clock_ms = 1000;
    for (int empty = TTT_MAX_CELLS; empty > 0; empty -= 2) {
        struct ttt_budget budget = allotted(TTT_UNLIMITED, clock_ms, empty);
        ck_assert_int_le(budget.target_us, budget.deadline_us);
        clock_ms -= budget.deadline_us / 1000;
        ck_assert_int_ge(clock_ms, 50);
    }
    ck_assert_int_ge(allotted(TTT_UNLIMITED, 60000, 200).target_us, 2000000);
}
END_TEST

START_TEST(an_increment_is_used_but_never_borrowed)
{
    struct ttt_budget budget = ttt_budget_start();
    for (int64_t clock_ms = 0; clock_ms <= 20000; clock_ms += 100) {
        budget.target_us = budget.deadline_us = TTT_BUDGET_ENDLESS;
        ttt_budget_allot(&budget, (struct ttt_time_control){TTT_UNLIMITED, clock_ms, 5000}, 200);
        ck_assert_int_le(budget.deadline_us - budget.started_us, clock_ms * 1000 / 2);
        if (clock_ms >= 5000)
            ck_assert_int_ge(budget.target_us - budget.started_us, 2000000);
    }
}
END_TEST

static int64_t spend_all(struct ttt_budget *budget)
{
    while (!ttt_budget_spend(budget))
        continue;
    return budget->nodes;
}

START_TEST(a_phase_gets_its_share_of_what_is_left)
{
    struct ttt_budget budget = ttt_budget_start();
    budget.node_limit = 1000;
    struct ttt_limits whole = ttt_budget_narrow(&budget, 20, TTT_BUDGET_ENDLESS);
    ck_assert_int_eq(spend_all(&budget), 200);
    ck_assert(!ttt_budget_widen(&budget, whole));
    ttt_budget_narrow(&budget, 50, 7);
    ck_assert_int_eq(spend_all(&budget), 207);
    ck_assert(!ttt_budget_widen(&budget, whole));
    ck_assert_int_eq(spend_all(&budget), 1000);
    ck_assert(ttt_budget_widen(&budget, whole));
}
END_TEST

static int cancel_at_once(void *calls)
{
    return ++*(int *)calls;
}

START_TEST(a_cancel_outlasts_its_phase)
{
    int calls = 0;
    struct ttt_budget budget = ttt_budget_start();
    budget.callback = cancel_at_once;
    budget.callback_data = &calls;
    struct ttt_limits whole = ttt_budget_narrow(&budget, 50, TTT_BUDGET_ENDLESS);
    spend_all(&budget);
    ck_assert(ttt_budget_widen(&budget, whole));
    ck_assert(ttt_budget_spend(&budget));
    ck_assert_int_eq(calls, 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("budget");
    TCase *shares = tcase_create("shares");
    tcase_add_test(shares, without_a_clock_the_target_is_the_deadline);
    tcase_add_test(shares, the_clock_lasts_though_every_move_runs_to_its_deadline);
    tcase_add_test(shares, an_increment_is_used_but_never_borrowed);
    tcase_add_test(shares, a_phase_gets_its_share_of_what_is_left);
    tcase_add_test(shares, a_cancel_outlasts_its_phase);
    suite_add_tcase(suite, shares);
    return suite;
}
