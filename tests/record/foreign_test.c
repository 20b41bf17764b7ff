/* Other games and other kinds of files are refused by name, and ours are not taken for them. */
#include "describe.h"

#include <string.h>

/* A NULL `name` means that it opens. */
static const struct {
    const char *bytes;
    size_t length;
    int flags;
    const char *name;
} files[] = {
    {BYTES("(;SZ[19];B[jj];W[jh];W[mk])"), 0, "Connect6"},
    {BYTES("(;B[jj];W[jh];W[mk];B[aa];B[ab];W[cc])"), 0, "Connect6"},
    {BYTES("(;SZ[19];B[j10];W[j9l11])"), 0, "Connect6"},
    {BYTES("(;SZ[19];B[jj];W[jhmk];B[aa][ab])"), 0, "Connect6"},
    {BYTES("(;GM[511]SZ[19];B[jj])"), 0, "Connect6"},
    {BYTES("(;GM[511]SZ[19];B[jj];W[jh];W[mk])"), TTT_READ_ANY_GM, "Connect6"},
    {BYTES("(;SZ[15];B[jj];W[jh];W[mk])"), 0, NULL},
    {BYTES("(;SZ[19];B[jj];W[jhmk!!!])"), 0, NULL},
    {BYTES("(;SZ[19];B[j10];W[j9l11!])"), 0, NULL},
    {BYTES("(;GM[1]SZ[19]RE[W+2];B[pd])"), 0, NULL},
    {BYTES("{round 1}\nh8 i9"), 0, NULL},
    {BYTES("{\"The final\nh8 i9"), 0, NULL},
    {BYTES("{\"The final\"}\nh8 i9"), 0, NULL},
    {BYTES("<html>\nh8 i9"), 0, "web page"},
    {BYTES("(;SZ[19]KR[k=5];B[jj];W[jh];W[mk])"), 0, NULL},
    {BYTES("(;SZ[19];B[jj];W[jh];W[mk];B[aa];W[bb])"), 0, NULL},
    {BYTES("(;SZ[19];B[jj];W[jh];W[mk])(;B[aa])"), 0, NULL},
    {BYTES("(;GM[1]SZ[19]KM[6.5]RE[W+2.5];B[pd])"), 0, "Go"},
    {BYTES("(;GM[1]SZ[19]KM[6.5]RE[W+2.5];B[pd])"), TTT_READ_ANY_GM, NULL},
    {BYTES("(;GM[1]SZ[19]KM[6.5]RE[W+R];B[pd])"), 0, NULL},
    {BYTES("(;GM[11]SZ[11];B[a1])"), 0, "Hex"},
    {BYTES("(;GM[99];B[aa])"), 0, "GM[99]"},
    {BYTES("(;GM[2]SZ[15];B[hh])"), TTT_READ_ANY_GM, NULL},
    {BYTES("\4\"M\x18\x64\x40\xa7\0\0\0\0"), 0, "lz4"},
    {BYTES("PK\3\4\x14\0\0\0(;B[hh])"), 0, "zip archive; unpack it"},
    {BYTES("\x1f\x8b\b\0\0\0"), 0, "gzip"},
    {BYTES("\x89PNG\r\n\x1a\n\0\0"), 0, "picture"},
    {BYTES("{\n \"moves\": [\n  4,\n  4\n ]\n}"), 0, "JSON"},
    {BYTES("[{\"x\": 7, \"y\": 7}]"), 0, "JSON"},
    {BYTES("{\"sgf\": \"(;B[hh])\"}"), 0, NULL},
    {BYTES("<!DOCTYPE html>\n<p>\nh8 i9"), 0, "web page"},
};

START_TEST(what_is_not_ours_is_named)
{
    ttt_record *record = ttt_record_create();
    int result = ttt_record_read_with(record, TTT_FORMAT_AUTO, files[_i].flags, NULL,
                                      files[_i].bytes, files[_i].length);
    const char *name = files[_i].name;
    ck_assert_msg(name ? result == TTT_E_UNSUPPORTED && strstr(message_of(record), name)
                       : result > 0,
                  "%s: %d, %s", files[_i].bytes, result, message_of(record));
    /* What the user has said is not asked again. */
    if (!name)
        ttt_record_destroy(record_of(sgf_of(record)));
    ttt_record_destroy(record);
}
END_TEST

START_TEST(another_game_in_a_collection_is_kept_but_not_played)
{
    const char *text = "(;SZ[19];B[jj];W[jh];W[mk])(;SZ[19];B[aa])";
    ttt_record *record = record_of(text);
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_record_replay_to(record, ttt_record_leaf(record, 0), game),
                     TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_replay(record, 1, game), TTT_OK);
    ck_assert_str_eq(sgf_of(record), text);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    const char *text, *key, *value, *saved;
} edits[] = {
    {"(;SZ[19];B[jj];W[jh];B[mk])", "W", "mk", "(;SZ[19]KR[k=5];B[jj];W[jh];W[mk])"},
    {"(;SZ[9])", "RE", "B+2.5", "(;SZ[9]RE[B+2.5]KR[k=5])"},
};

START_TEST(an_edit_that_looks_like_another_game_still_opens)
{
    ttt_record *record = record_of(edits[_i].text);
    int leaf = ttt_record_leaf(record, 0);
    ck_assert_int_eq(ttt_record_set_property(record, leaf, "B", NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_set_property(record, leaf, edits[_i].key, edits[_i].value), TTT_OK);
    ttt_record *saved = record_of(sgf_of(record));
    ck_assert_str_eq(sgf_of(saved), edits[_i].saved);
    ttt_record_destroy(saved);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_library_is_renju_unless_told_otherwise)
{
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_RENLIB, BYTES("\x78\x40")), 1);
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
    ck_assert_int_eq(ttt_game_rules(game), TTT_RULE_RENJU);
    ttt_game_configure(game, 3, 3, 3, TTT_RULE_EXACT);
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
    ck_assert_int_eq(ttt_game_rules(game), TTT_RULE_EXACT);

    ck_assert_int_eq(ttt_record_settle(record, ttt_record_leaf(record, 0), -1, -1, -1,
                                       _i ? TTT_RULE_RENJU : TTT_RULE_FREESTYLE),
                     TTT_OK);
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
    ck_assert_int_eq(ttt_game_rules(game), _i ? TTT_RULE_RENJU : TTT_RULE_FREESTYLE);
    ck_assert_int_gt(ttt_record_write(record, TTT_FORMAT_RENLIB, NULL, 0), 0);
    ck_assert_int_eq(ttt_record_omissions(record), !_i);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("other games and files");
    TCase *tests = tcase_create("foreign");
    tcase_add_loop_test(tests, what_is_not_ours_is_named, 0, COUNT(files));
    tcase_add_test(tests, another_game_in_a_collection_is_kept_but_not_played);
    tcase_add_loop_test(tests, an_edit_that_looks_like_another_game_still_opens, 0, COUNT(edits));
    tcase_add_loop_test(tests, a_library_is_renju_unless_told_otherwise, 0, 2);
    suite_add_tcase(suite, tests);
    return suite;
}
