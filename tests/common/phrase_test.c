#include <string.h>

#include "../../examples/common/phrase.h"
#include "../support/support.h"

static const struct {
    const char *text, *shown;
} cases[] = {
    {"Zoë 李 😀 [\\] %s", "Zoë 李 😀 [\\] %s"},
    {"a\tb\r\nc", "a b  c"},
    {"\033[2J\a\b\177", "?[2J???"},
    {"\302\233", "?"},                    /* the one-character form of ESC [ */
    {"\233", "?"},                        /* and its byte */
    {"\300\233", "??"},                   /* an overlong ESC */
    {"\342\200\256 \342\200\254", "? ?"}, /* right-to-left override, and its end */
    {"\355\240\200", "???"},              /* a surrogate */
    {"\364\220\200\200", "????"},         /* past the last character */
    {"a\346\235", "a??"},                 /* cut short */
};

START_TEST(text_is_kept_and_controls_are_not)
{
    struct phrase shown = safe_text(cases[_i].text);

    ck_assert_str_eq(shown.text, cases[_i].shown);
}
END_TEST

START_TEST(long_text_is_cut_between_characters)
{
    char text[4000] = "ab";
    char *end = text + _i;

    for (; end + 4 < text + sizeof text; end += 3)
        memcpy(end, "李", 4);

    struct phrase shown = make_phrase("%s", text);
    size_t kept = strlen(shown.text) - 3;
    ck_assert_uint_gt(kept, 1000);
    ck_assert_uint_eq((kept - _i) % 3, 0);
    ck_assert_mem_eq(shown.text, text, kept);
    ck_assert_str_eq(shown.text + kept, "...");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("phrase");
    TCase *tests = tcase_create("phrase");

    tcase_add_loop_test(tests, text_is_kept_and_controls_are_not, 0, sizeof cases / sizeof *cases);
    tcase_add_loop_test(tests, long_text_is_cut_between_characters, 0, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
