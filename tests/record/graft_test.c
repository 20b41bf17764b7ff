/* Branches copied between records whose boards or charsets differ. */
#include "describe.h"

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

Suite *test_suite(void)
{
    Suite *suite = suite_create("grafts");
    TCase *tests = tcase_create("graft");
    tcase_add_loop_test(tests, a_branch_keeps_its_meaning_or_is_refused, 0, COUNT(grafts));
    tcase_add_loop_test(tests, a_branch_goes_back_after_the_size_was_settled, 0, COUNT(removals));
    tcase_add_test(tests, a_list_needs_the_rows_of_what_it_gained);
    suite_add_tcase(suite, tests);
    return suite;
}
