#include "../../lib/rules/names.h"
#include "play.h"

static int parse(const char *names)
{
    return ttt_rules_parse(names, strlen(names));
}

START_TEST(every_combination_has_its_name)
{
    static const struct {
        int rules;
        const char *name;
    } known[] = {
        {0, "freestyle"},
        {1, "exact"},
        {4, "renju"},
        {8, "caro"},
        {9, "exact,caro"},
        {256, "freestyle,last-reply"},
        {257, "exact,last-reply"},
        {512, "gravity"},
        {1024, "misere"},
        {1536, "gravity,misere"},
        {2048, "vanishing"},
        {4096, "ultimate"},
        {12288, "ultimate,most-boards"},
    };
    for (int i = 0; i < COUNT(known); i++) {
        char name[32];
        struct ttt_text text = ttt_text_begin(name, sizeof name);
        ttt_rules_write(&text, known[i].rules);
        ttt_text_end(&text);
        ck_assert_str_eq(name, known[i].name);
        ck_assert_int_eq(parse(name), known[i].rules);
    }
}
END_TEST

START_TEST(order_and_case_are_free)
{
    ck_assert_int_eq(parse("Caro,EXACT"), TTT_RULE_CARO | TTT_RULE_EXACT);
    ck_assert_int_eq(parse("last-reply"), TTT_RULE_LAST_REPLY);
    ck_assert_int_eq(ttt_rules_parse("renju,caro", 5), TTT_RULE_RENJU);
}
END_TEST

START_TEST(bad_names_are_refused)
{
    ck_assert_int_eq(parse(""), TTT_E_SYNTAX);
    ck_assert_int_eq(parse("caro,"), TTT_E_SYNTAX);
    ck_assert_int_eq(parse(",caro"), TTT_E_SYNTAX);
    ck_assert_int_eq(parse("pente"), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(parse("renj"), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(parse("freestyle,exact"), TTT_E_UNSUPPORTED);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("rule names", every_combination_has_its_name, order_and_case_are_free,
                 bad_names_are_refused);
}
