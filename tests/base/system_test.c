#include "../../lib/base/system.h"
#include "../support/support.h"

#include <time.h>

START_TEST(clock_counts_microseconds)
{
    time_t wall_start = time(NULL);
    int64_t start = ttt_clock_us();
    struct timespec pause = {.tv_nsec = 20000000};
    ck_assert_int_eq(nanosleep(&pause, NULL), 0);
    int64_t elapsed = ttt_clock_us() - start;

    ck_assert_int_ge(elapsed, 19000);
    ck_assert_int_le(elapsed, (time(NULL) - wall_start + 2) * 1000000);
}
END_TEST

START_TEST(owners_get_different_seeds_that_use_every_bit)
{
    enum {
        OWNERS = 200
    };
    uint64_t seeds[OWNERS];
    uint64_t ever_set = 0;
    uint64_t ever_clear = 0;
    for (int i = 0; i < OWNERS; i++) {
        seeds[i] = ttt_entropy(&seeds[i]);
        ever_set |= seeds[i];
        ever_clear |= ~seeds[i];
        for (int earlier = 0; earlier < i; earlier++)
            if (seeds[i] == seeds[earlier])
                ck_abort_msg("owners %d and %d share a seed", earlier, i);
    }
    ck_assert_uint_eq(ever_set & ever_clear, UINT64_MAX);
}
END_TEST

START_TEST(a_later_owner_of_one_address_gets_another_seed)
{
    int owner = 0;
    uint64_t first = ttt_entropy(&owner);
    for (int64_t start = ttt_clock_us(); ttt_clock_us() == start;)
        continue;
    ck_assert_uint_ne(ttt_entropy(&owner), first);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("system");
    TCase *tests = tcase_create("system");
    tcase_add_test(tests, clock_counts_microseconds);
    tcase_add_test(tests, owners_get_different_seeds_that_use_every_bit);
    tcase_add_test(tests, a_later_owner_of_one_address_gets_another_seed);
    suite_add_tcase(suite, tests);
    return suite;
}
