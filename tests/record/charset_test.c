/* Text that is not plain UTF-8: which charset a tree has, and what becomes of its bytes. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

static const char *charset_of(ttt_record *record)
{
    static char name[32];
    ttt_record_charset(record, ttt_record_leaf(record, 0), name, sizeof name);
    return name;
}

static const struct {
    const char *text, *charset, *comment;
} charsets[] = {
    {"(;CA[gb2312]C[天元])", "UTF-8", "天元"},
    {"(;CA[Latin1]C[\xe9])", "UTF-8", "é"},
    {"(;CA[UTF-16LE]C[é])", "UTF-8", "é"},
    {"(;CA[UTF-16]C[\xe9])", "windows-1252", "\xe9"},
    {"(;CA[UTF-16]C[\xcc\xec\xd4\xaa])", "GB18030", "\xcc\xec\xd4\xaa"},
    {"(;CA[gb2312]C[\xcc\xec])", "GB18030", "\xcc\xec"},
    {"(;CA[GBK]C[\xb0\\ ])", "GB18030", "\xb0\\ "},
    {"(;CA[Shift_JIS]C[\x95\\])", "Shift_JIS", "\x95\\"},
    {"(;CA[GBK]C[\xb0];x \xb0])x\xb0\\];C[\xb0];x \xb0])x\xb0\\])\nbye", "GB18030",
     "\xb0];x \xb0])x\xb0\\"},
    {"(;CA[GBK];C[\xb0\\];C[\xb0]])", "GB18030", "\xb0]"},
    {"(;C[\xe9];;C[\xe9])", "windows-1252", "\xe9"},
    {"(;C[é])(;C[\xe9])", "UTF-8", "é"},
    {"(;C[[黑\\]\\[白\\]])(;C[\xe9])", "UTF-8", "[黑][白]"},
    {"(;CA[ KOI8-R; ]C[\xf6])", "KOI8-R", "\xf6"},
    {"(;CA[x-mac-centraleurroman]C[\x87])", "x-mac-centraleurroman", "\x87"},
    {"(;C[連珠]CA[KOI8-R\xa0])", "UTF-8", "連珠"},
    {"(;C[ж]CA[KOI8-R\xa0])", "KOI8-R", "ж"},
    {"(;CA[KOI8-R]CA[GBK]C[\xce\\];B[\\])])", "KOI8-R", "\xce];B[])"},
    {"(;;CA[KOI8-R]C[\xe9])", "windows-1252", "\xe9"},
    {"(;C[\xe9])", "windows-1252", "\xe9"},
    {"(;C[\xc8\xe2\xe0\xed])", "windows-1251", "\xc8\xe2\xe0\xed"},                 /* Иван */
    {"(;C[\xd7\xb8\xf0\xed\xfb\xe5])", "windows-1251", "\xd7\xb8\xf0\xed\xfb\xe5"}, /* Чёрные */
    /* ИВАН and ОЛЕГ, and then 林永文, whose bytes are capitals too */
    {"(;C[\xc8\xc2\xc0\xcd]PW[\xce\xcb\xc5\xc3])", "windows-1251", "\xc8\xc2\xc0\xcd"},
    {"(;C[\xc1\xd6\xd3\xc0\xce\xc4])", "GB18030", "\xc1\xd6\xd3\xc0\xce\xc4"},
    {"(;C[\xb1\xd8\xca\xa4])", "GB18030", "\xb1\xd8\xca\xa4"}, /* 必胜 */
    {"(;C[\xcd\xf5\xf6\xce])", "GB18030", "\xcd\xf5\xf6\xce"}, /* 王鑫 */
    {"(;C[[\xe9\\][b\\]])", "windows-1252", "[\xe9][b]"},
    {"(;C[\xe9\\]\\;B[aa])", "windows-1252", "\xe9];B[aa"},
    {"(;CA[ISO-8859-2]C[\xe1\\]])", "ISO-8859-2", "\xe1]"},
    {"(;CA[UTF-8]C[\xcc\xec\xd4\xaa])", "GB18030", "\xcc\xec\xd4\xaa"},
    {"(;CA[Shift_JIS]C[\x95\\a\x95\\\\\x83]])", "Shift_JIS", "\x95\\a\x95\\\x83]"},
};

START_TEST(text_keeps_its_charset)
{
    ttt_record *record = record_of(charsets[_i].text);
    int games = ttt_record_count(record);
    for (int round = 0; round < 2; round++) {
        ck_assert_str_eq(charset_of(record), charsets[_i].charset);
        ck_assert_str_eq(value_of(record, ttt_record_leaf(record, 0), "C", 0),
                         charsets[_i].comment);
        ttt_record_set_property(record, ttt_record_leaf(record, 0), "C", charsets[_i].comment);
        char *text = written(record, TTT_FORMAT_SGF);
        ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, text, strlen(text)), games);
        free(text);
    }
    ttt_record_destroy(record);
}
END_TEST

/* The root's CA is set, or with NULL removed. */
static const struct {
    const char *text, *stated, *charset, *black;
} corrections[] = {
    {"(;PB[\xe5\xe4\xf6])", "latin1", "windows-1252", "åäö"},
    {"(;PB[Kr\xe1l])", "ISO-8859-2", "ISO-8859-2", "Kr\ufffdl"},
    {"(;PB[\x95\x41 \x95!\x95])", "Shift_JIS", "Shift_JIS", "\ufffd \ufffd!\ufffd"},
    {"(;PB[a\xe9z])", "UTF-8", "UTF-8", "a\ufffdz"},
    {"(;CA[ISO-8859-2]PB[Kr\xe1l])", NULL, "windows-1252", "Král"},
};

START_TEST(setting_the_charset_corrects_a_guess)
{
    ttt_record *record = record_of(corrections[_i].text);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_set_property(record, root, "CA", corrections[_i].stated), TTT_OK);
    ck_assert_str_eq(charset_of(record), corrections[_i].charset);
    ck_assert_str_eq(tag_of(record, 0, "PB"), corrections[_i].black);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_second_byte_that_becomes_a_backslash_gets_its_escape)
{
    ttt_record *record = record_of("(;CA[Shift_JIS]C[\x95\\])");
    ttt_record_set_property(record, ttt_record_leaf(record, 0), "CA", "KOI8-R");
    ck_assert_str_eq(sgf_of(record), "(;CA[KOI8-R]C[\x95\\\\])");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_tag_does_not_mix_charsets)
{
    ttt_record *record = record_of(_i ? "(;C[\xcc\xec])" : "(;CA[GBK]C[\xcc\xec])");
    ck_assert_int_eq(ttt_record_set_tag(record, 0, "PW", "Bo"), TTT_OK);
    ck_assert_int_eq(ttt_record_set_tag(record, 0, "PB", "Zoë"),
                     _i ? TTT_E_ASSUMED : TTT_E_CHARSET);
    ck_assert_str_eq(tags_of(record, 0), "PW[Bo]");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_wrong_charset_is_corrected_where_the_text_is_plainly_utf8)
{
    ttt_record *record = record_of("(;CA[gb2312]C[天元])(;CA[GBK])(;C[\xe9])");
    ck_assert_str_eq(sgf_of(record), "(;CA[UTF-8]C[天元])(;CA[GBK])(;C[\xe9])");
    ttt_record_destroy(record);
}
END_TEST

/* A NULL `sgf` means that the bytes are refused. */
static const struct {
    const char *bytes;
    size_t length;
    const char *sgf;
} wide_texts[] = {
    {BYTES("(\0;\0C\0A\0[\0U\0T\0F\0-\0"
           "1\0"
           "6\0]\0C\0[\0\xe9\0]\0)\0"),
     "(;CA[UTF-8]C[é])"},
    {BYTES("(\0;\0)\0\0"), "(;)"},
    {BYTES("(\0;\0)\0x"), "(;TX[?])"},
    {BYTES("(\0\0\0;\0\0\0)\0\0\0"), NULL},
    {BYTES("\0\0\0(\0\0\0;\0\0\0)"), NULL},
    {BYTES("(\0;)"), NULL},
};

START_TEST(utf16_is_saved_as_utf8_and_utf32_is_refused)
{
    ttt_record *record = ttt_record_create();
    const char *sgf = wide_texts[_i].sgf;
    ck_assert_int_eq(
        ttt_record_read(record, TTT_FORMAT_AUTO, wide_texts[_i].bytes, wide_texts[_i].length),
        sgf ? 1 : TTT_E_SYNTAX);
    if (sgf)
        ck_assert_str_eq(sgf_of(record), sgf);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("charsets");
    TCase *tests = tcase_create("charset");
    tcase_add_loop_test(tests, text_keeps_its_charset, 0, COUNT(charsets));
    tcase_add_loop_test(tests, setting_the_charset_corrects_a_guess, 0, COUNT(corrections));
    tcase_add_test(tests, a_second_byte_that_becomes_a_backslash_gets_its_escape);
    tcase_add_loop_test(tests, a_tag_does_not_mix_charsets, 0, 2);
    tcase_add_test(tests, a_wrong_charset_is_corrected_where_the_text_is_plainly_utf8);
    tcase_add_loop_test(tests, utf16_is_saved_as_utf8_and_utf32_is_refused, 0, COUNT(wide_texts));
    suite_add_tcase(suite, tests);
    return suite;
}
