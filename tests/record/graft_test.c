/* Branches copied between records whose boards or charsets differ. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#define GOMOKU "15x15 k5 r0 X: "

static int first_move(const ttt_record *record)
{
    return ttt_record_child(record, ttt_record_child(record, TTT_NO_NODE));
}

/* The line of `from` becomes a second line of `to`. A move of a list keeps its name. */
static const struct {
    const char *to, *from;
    int error;
    const char *games;
} grafts[] = {
    {"h8 i9", "h7 a1", TTT_OK, GOMOKU "h8 i9 | " GOMOKU "h7 a1"},
    {"h8 i9", "b2 a1", TTT_OK, GOMOKU "h8 i9 | " GOMOKU "b2 a1"},
    {"b2 a1", "h8 i9", TTT_OK, GOMOKU "b2 a1 | " GOMOKU "h8 i9"},
    {"b2 a1", "(;SZ[9];B[aa])", TTT_OK, "9x9 k5 r0 X: b2 a1 | 9x9 k5 r0 X: a9"},
    {"h8 i9", "(;;B[aa])", TTT_OK, GOMOKU "h8 i9 | " GOMOKU "a15"},
    {"(;SZ[9];B[ee])", "h8 i9", TTT_OK, "9x9 k5 r0 X: e5 | 9x9 k5 r0 X: h8 i9"},
    {"(;RU[4];B[hh])", "b2 pass", TTT_OK, "15x15 k5 r4 X: h8 | 15x15 k5 r4 X: b2 pass"},
    {"(;;B[hh])", "t20", TTT_OK, "20x20 k5 r0 X: h13 | 20x20 k5 r0 X: t20"},
    {"(;SZ[7:6]KR[gravity];B[af])", "44", TTT_OK, "7x6 k4 r512 X: a1 | 7x6 k4 r512 X: d1 d2"},
    {"4", "9", TTT_OK, "9x6 k4 r512 X: d1 | 9x6 k4 r512 X: i1"},
    {"(;SZ[9];B[ee])", "h8 h10", TTT_E_OFF_BOARD, "9x9 k5 r0 X: e5"},

    {"(;;B[hh])", "(;CA[GBK]C[\xcc\xec];B[aa]C[a])", TTT_OK, GOMOKU "h8 | " GOMOKU "a15"},
    {"(;;B[hh])", "(;;B[aa]C[é])", TTT_OK, GOMOKU "h8 | " GOMOKU "a15"},
    {"(;CA[gb2312]C[\xb0\xa1];B[hh])", "(;CA[GBK];B[aa]C[\xcc\xec])", TTT_OK,
     GOMOKU "h8 | " GOMOKU "a15"},
    {"(;;B[hh])", "(;CA[GBK];B[aa]C[\xcc\xec]N[a])", TTT_E_UNSUPPORTED, GOMOKU "h8"},
    {"(;CA[Big5]C[\xa4\xd1];B[hh])", "(;CA[GBK];B[aa]C[\xcc\xec])", TTT_E_UNSUPPORTED, GOMOKU "h8"},
    {"(;CA[KOI8-R]C[\xf6];B[hh])", "(;CA[ISO-8859-2];B[aa]C[\xe1])", TTT_E_UNSUPPORTED,
     GOMOKU "h8"},
};

START_TEST(a_branch_keeps_its_meaning_or_is_refused)
{
    ttt_record *record = record_of(grafts[_i].to), *from = record_of(grafts[_i].from);
    int root = ttt_record_child(record, TTT_NO_NODE);
    int copy = ttt_record_graft(record, root, from, first_move(from));
    int second = ttt_record_sibling(record, first_move(record));
    ck_assert_int_eq(copy, grafts[_i].error ? grafts[_i].error : second);
    ck_assert_str_eq(describe_all(record, 15), grafts[_i].games);
    ttt_record *saved = record_of(sgf_of(record));
    ck_assert_str_eq(describe_all(saved, 15), grafts[_i].games);
    ttt_record_destroy(saved);
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    const char *text, *games;
} removals[] = {
    {"b2 a1", "9x9 k5 r0 X: b2 a1"},
    {"h8 i9", "9x9 k5 r0 X: h8 i9"},
    {"(;CA[Shift_JIS];B[ee]C[\x95\x41])", "9x9 k5 r0 X: e5"},
};

START_TEST(a_branch_goes_back_after_the_size_was_settled)
{
    ttt_record *record = record_of(removals[_i].text), *spare = ttt_record_create();
    int root = ttt_record_child(record, TTT_NO_NODE);
    int kept = ttt_record_graft(spare, TTT_NO_NODE, record, first_move(record));
    ck_assert_int_eq(ttt_record_remove(record, first_move(record)), TTT_OK);
    ck_assert_int_eq(ttt_record_settle(record, root, 9, 9, -1, -1), TTT_OK);
    ck_assert_int_gt(ttt_record_graft(record, root, spare, kept), 0);
    ck_assert_str_eq(describe_all(record, 15), removals[_i].games);
    ttt_record_destroy(spare);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_list_needs_the_rows_of_what_it_gained)
{
    ttt_record *record = record_of("h8"), *from = record_of("a12");
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_graft(record, root, record, root), TTT_E_ARGUMENT);
    ck_assert_int_gt(ttt_record_graft(record, root, from, first_move(from)), 0);
    ck_assert_int_eq(ttt_record_settle(record, root, 11, 11, -1, -1), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_record_settle(record, root, 12, 12, -1, -1), TTT_OK);
    ck_assert_str_eq(describe_all(record, 15), "12x12 k5 r0 X: h8 | 12x12 k5 r0 X: a12");
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    const char *text, *branch;
} branches[] = {
    {"(;SZ[7:6]KR[k=4 gravity]PB[Ann];B[df])",
     "(;FF[4]GM[4]CA[UTF-8]SZ[7:6]KR[k=4 gravity]RU[gravity]B[df])"},
    {"(;SZ[9]CA[CP1251];RU[renju];C[\xdf])", "(;FF[4]GM[4]CA[CP1251]SZ[9]RU[renju]C[\xdf])"},
    {"(;;C[\xdf])", "(;FF[4]GM[4]C[\xdf])"},
    {"(;;CA[GBK]C[\xdf])", "(;FF[4]GM[4]C[\xdf])"},
};

START_TEST(a_branch_takes_its_settings_and_charset_along)
{
    ttt_record *record = record_of(branches[_i].text), *spare = ttt_record_create();
    char *before = written(record, TTT_FORMAT_SGF);
    int leaf = ttt_record_leaf(record, 0), parent = ttt_record_parent(record, leaf);
    int copy = ttt_record_graft(spare, TTT_NO_NODE, record, leaf);
    ck_assert_str_eq(sgf_of(spare), branches[_i].branch);
    ttt_record_remove(record, leaf);
    ck_assert_int_gt(ttt_record_graft(record, parent, spare, copy), 0);
    char *after = written(record, TTT_FORMAT_SGF);
    ck_assert_str_eq(after, before);
    free(after);
    free(before);
    ttt_record_destroy(spare);
    ttt_record_destroy(record);
}
END_TEST

/* The second pair is Chinese and Russian, neither of which states its charset. */
static const char *const mixtures[][2] = {{"(;CA[Big5];C[\xb6\xc2])", "(;CA[GBK]C[\xba\xda])"},
                                          {"(;;C[\xba\xda\xb0\xd7])", "(;C[\xd5\xee\xe4\xfb])"}};

START_TEST(two_charsets_are_never_mixed)
{
    ttt_record *from = record_of(mixtures[_i][0]), *to = record_of(mixtures[_i][1]);
    ttt_record *spare = ttt_record_create();
    int copy = ttt_record_graft(spare, TTT_NO_NODE, from, ttt_record_leaf(from, 0));
    ck_assert_int_eq(ttt_record_graft(to, ttt_record_leaf(to, 0), spare, copy), TTT_E_UNSUPPORTED);
    ttt_record_set_property(spare, copy, "B", "hh");
    ck_assert_int_gt(ttt_record_graft(to, TTT_NO_NODE, spare, copy), 0);
    ck_assert_int_eq(ttt_record_write(to, TTT_FORMAT_RENLIB, NULL, 0), TTT_E_CHARSET);
    ttt_record_destroy(spare);
    ttt_record_destroy(to);
    ttt_record_destroy(from);
}
END_TEST

START_TEST(markup_stays_with_its_stones)
{
    ttt_record *record = record_of("b2 a1"), *other = record_of("(;SZ[5])");
    int leaf = ttt_record_leaf(record, 0), root = ttt_record_root(record, leaf);
    ttt_record_set_property(record, leaf, "LB", "bb:ab");
    ttt_record_set_property(record, leaf, "AR", "ac:ba");
    ck_assert_int_gt(ttt_record_graft(other, ttt_record_leaf(other, 0), record, leaf), 0);
    ck_assert_str_eq(sgf_of(other), "(;SZ[5];W[ae]LB[bd:ab]AR[ae:bc])");
    ck_assert_int_eq(ttt_record_settle(record, root, 2, 2, -1, -1), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_record_settle(record, root, 4, 4, -1, -1), TTT_OK);
    ck_assert_ptr_nonnull(strstr(sgf_of(record), ";B[bc];W[ad]LB[bc:ab]AR[ad:bb])"));
    ttt_record_destroy(other);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_graft_of_utf8_corrects_a_charset_that_named_no_text)
{
    ttt_record *record = record_of("(;CA[GBK]SZ[9])"), *from = record_of("(;;C[é])");
    ck_assert_int_gt(
        ttt_record_graft(record, ttt_record_leaf(record, 0), from, ttt_record_leaf(from, 0)), 0);
    ck_assert_str_eq(sgf_of(record), "(;CA[UTF-8]SZ[9];C[é])");
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("grafts");
    TCase *tests = tcase_create("graft");
    tcase_add_loop_test(tests, a_branch_keeps_its_meaning_or_is_refused, 0, COUNT(grafts));
    tcase_add_loop_test(tests, a_branch_goes_back_after_the_size_was_settled, 0, COUNT(removals));
    tcase_add_test(tests, a_list_needs_the_rows_of_what_it_gained);
    tcase_add_loop_test(tests, a_branch_takes_its_settings_and_charset_along, 0, COUNT(branches));
    tcase_add_loop_test(tests, two_charsets_are_never_mixed, 0, COUNT(mixtures));
    tcase_add_test(tests, markup_stays_with_its_stones);
    tcase_add_test(tests, a_graft_of_utf8_corrects_a_charset_that_named_no_text);
    suite_add_tcase(suite, tests);
    return suite;
}
