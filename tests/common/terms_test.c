/* Terms and times in words. tests/match has the clocks themselves. */
#include "../../examples/common/terms.h"
#include "../rules/play.h"

START_TEST(clocks_are_read_named_and_described)
{
    static const char *const clocks[][3] = {
        {"10+5", "10+5", "10 min + 5 s"},
        {" 0.5 + .25\n", "0.5+0.25", "30 s + 0.25 s"},
        {"30s/Move", "30/move", "30 s a move"},
        {"30/move, 10+0", "10,30/move", "10 min, 30 s a move"},
        {"None", "none", ""},
    };
    struct terms terms = {0};

    for (int i = 0; i < COUNT(clocks); i++) {
        ck_assert(parse_clock(clocks[i][0], &terms.clock));
        struct phrase name = clock_name(terms.clock), words = describe_terms(terms);
        ck_assert_str_eq(name.text, clocks[i][1]);
        ck_assert_str_eq(words.text, clocks[i][2]);
    }
    ck_assert(!parse_clock("10+", &terms.clock));
}
END_TEST

START_TEST(a_clocks_face_has_hours_or_tenths_where_they_matter)
{
    struct phrase hours = describe_time(3900000), minutes = describe_time(598999);
    struct phrase tenths = describe_time(7399);

    ck_assert_str_eq(hours.text, "1:05:00");
    ck_assert_str_eq(minutes.text, "9:58");
    ck_assert_str_eq(tenths.text, "0:07.3");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("terms");
    TCase *tests = tcase_create("terms");

    tcase_add_test(tests, clocks_are_read_named_and_described);
    tcase_add_test(tests, a_clocks_face_has_hours_or_tenths_where_they_matter);
    suite_add_tcase(suite, tests);
    return suite;
}
