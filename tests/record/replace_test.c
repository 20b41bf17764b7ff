/* Whether new contents keep all that a file holds, and adding games to a file. */
#include "describe.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "converter.h"

#define LIBRARY "\xffRenLib\xff\3\4\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define PSQ "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n"

static int check(const char *old, const char *text)
{
    ttt_record *record = ttt_record_create();
    int result =
        ttt_record_check_replace(record, old, strlen(old), text, strlen(text), convert, NULL);
    ck_assert_int_eq(result == TTT_OK, *message_of(record) == '\0');
    ttt_record_destroy(record);
    return result;
}

/* A NULL `cause` means that all is kept. */
static const struct {
    const char *old, *text, *cause;
} changes[] = {
    {"", "anything", NULL},
    {" \r\n", "", NULL},
    {"my notes", "my notes", NULL},
    {"my notes", "my notes\n(;)", NULL},
    {"my notes", "(;C[my notes])", "it holds something that is no record"},
    {"(;B[hh]C[cut short", "(;B[hh]C[cut short])x", NULL},
    {"(;B[hh]C[cut short", "(;B[hh])", "is never closed"},
    {"(;B[hh])", "", "it would no longer be a record"},
    {"(;B[hh])", "(;B[hh]))", "it would no longer be a record"},
    {"(;B[hh])", "(;B[hh];W[ii])", NULL},
    {"(;B[hh];W[ii])", "(;B[hh])", "line 1, column 9: the game that ends here would be lost"},
    {"(;B[hh])(;B[hh])", "(;B[hh])", "it holds 2 games or variations, and only 1"},
    {"(;B[hh])(;B[hh])", "(;B[hh])(;B[ii])", "the game that ends here"},
    {"(;(;B[hh])(;B[ii]))", "(;B[ii])(;B[hh]C[more])", NULL},
    {"(;B[hh]C[a];W[ii])", "(;B[hh];W[ii]C[a])", "the property C"},
    {"(;B[hh]XY[a][b])", "(;B[hh]XY[a])", "the property XY"},
    {"(;B[hh]DO[])", "(;B[hh])", "the property DO"},
    {"(;B[h8])", "(;B[h9])", "the property B"},
    {"(;B[hh][aa])", "(;B[hh])", "the property B"},
    {"(;C[a]C[a])", "(;C[a])", NULL},
    {"(;RU[house rules])", "(;)", "the property RU"},
    {"(;PB[A])", "(;PB[A]PW[])", NULL},
    {"(;AB[aa])", "(;AW[aa])", "the property AB"},
    {"(;C[a\\\nb\r\nc]PB[])", "(;C[ab\nc])", NULL},
    {"(;PB[A];B[hh])(;PB[B];B[ii])", "(;(;B[hh]PB[A])(;B[ii]PB[B]DT[2027]))", NULL},
    {"(;PB[A];B[hh])(;PB[B];B[ii])", "(;PB[B];B[hh])(;PB[A];B[ii])", "a tag of the game"},
    {"(;PB[A];B[hh]PB[B])", "(;;B[hh]PB[B])", "the tag PB"},
    {"(;RE[B+R](;B[hh])(;B[ii]))", "(;RE[B+R](;B[ii])(;B[hh]))", "the result of the game"},
    {"(;SZ[15];B[hh])", "(;SZ[15]RU[renju]KR[k=5];B[hh])", NULL},
    {"(;SZ[15];B[hh])", "(;SZ[15]KR[k=4];B[hh])", "the game that"},
    {"(;SZ[15]RU[renju];B[hh])", "(;SZ[15];B[hh])", "the game that"},
    {"(;SZ[15]RU[Sakata];B[hh])", "(;SZ[15]RU[renju];B[hh])", "the property RU"},
    {"(;SZ[15];B[hh])", "(;SZ[19];B[hl])", "the game that"},
    {"(;SZ[15];B[hh])", "h8", NULL},
    {"h8 i9", "(;SZ[19];B[hl];W[ik])", NULL},
    {"h8 i9 # good", "h8 i9", "not all of it can be read (left out: comments (line 1))"},
    {"h8 i9!", "h8 i9", "judgements of moves"},
    {"h8 i9 # good\n", "h8 i9 # good\nh7", NULL},
    {"445", "(;SZ[7:6]KR[k=4 gravity];B[df];W[de];B[ef])", NULL},
    {"445", "(;SZ[7:6];B[df];W[de];B[ef])", "the game that"},
    {"x../.o./... x k=3", "(;SZ[3]KR[k=3]AB[aa]AW[bb]PL[B])", NULL},
    {PSQ "Ann\nBo\n-1", "(;SZ[15]PB[Ann]PW[Bo];B[hh];W[ig])", NULL},
    {PSQ "-1\n1,Renju", "(;SZ[15]RU[renju];B[hh];W[ig])", "PSQ's result"},
    {PSQ "-1\n1,Renju", "(;SZ[15]RU[renju]RE[B+];B[hh];W[ig])", NULL},
    {PSQ "15", "(;SZ[15];B[hh];W[ig])", "PSQ's levels or status"},
    {"(;CA[CP1251]C[\xdf\xed])", "(;CA[UTF-8]C[Ян])", NULL},
    {"(;CA[CP1251]C[\xdf\xed])", "(;CA[KOI8-R]C[\xf1\xce])", NULL},
    {"(;CA[CP1251]C[\xdf\xed])", "(;CA[KOI8-R]C[\xdf\xed])", "the property C"},
    {"(;CA[CP1251]C[\xdf\xed])", "(;C[\xdf\xed])", "the property C"},
    {"(;CA[no-such]C[\xdf\xed])", "(;CA[no-such]C[\xdf\xed];B[hh])", NULL},
    {"(;CA[no-such]C[\xdf\xed])", "(;C[\xdf\xed])", "the name of the charset"},
    {"(;C[\xdf\xed])", "(;CA[CP1251]C[\xdf\xed])", NULL},
    {"(;CA[\x84own]C[，])", "(;CA[own]C[，])", NULL},
    {"(;C[\xdf\xed])", "(;C[ßí])", "the property C"},
    {"(;C[\x95\\.])", "(;C[\x95.])", "the property C"},
    {"(;C[Ян])", "(;C[??])", "the property C"},
};

START_TEST(what_would_be_lost_is_named)
{
    ttt_record *record = ttt_record_create();
    const char *old = changes[_i].old, *text = changes[_i].text, *cause = changes[_i].cause;
    int result =
        ttt_record_check_replace(record, old, strlen(old), text, strlen(text), convert, NULL);
    ck_assert_msg(cause ? result == TTT_E_LOSS && strstr(message_of(record), cause) : !result,
                  "%s: %d, %s", old, result, message_of(record));
    ttt_record_destroy(record);
}
END_TEST

/* ---- Random edits: whatever adds is allowed, and whatever takes away is refused ---- */

static struct ttt_random dice = {5};

/* Each node has a move and a value that no other has. Returns how many nodes there are. */
static int grow(ttt_record *record, int nodes[], int count, int more)
{
    static const char *const keys[] = {"C", "N", "PB", "GC", "LB", "ZZ"};
    for (more += count; count < more; count++) {
        bool is_root = count == 0 || ttt_random_below(&dice, 6) == 0;
        int parent = is_root ? ttt_record_add_node(record, TTT_NO_NODE)
                             : nodes[ttt_random_below(&dice, count)];
        char value[16], point[] = {(char)('a' + count / 15), (char)('a' + count % 15), '\0'};
        snprintf(value, sizeof value, "é]%d", count);
        if (is_root)
            ttt_record_settle(record, parent, 15, 15, 5, -1);
        nodes[count] = ttt_record_add_node(record, parent);
        ck_assert_int_eq(ttt_record_set_property(record, nodes[count], "B", point), TTT_OK);
        ck_assert_int_eq(ttt_record_set_property(record, nodes[count],
                                                 keys[ttt_random_below(&dice, COUNT(keys))], value),
                         TTT_OK);
    }
    return count;
}

START_TEST(only_edits_that_take_away_are_refused)
{
    for (int round = 0; round < 300; round++) {
        ttt_record *record = ttt_record_create();
        int nodes[40], old_count = grow(record, nodes, 0, 1 + ttt_random_below(&dice, 20));
        char *old = written(record, TTT_FORMAT_SGF), keys[16];
        int count = grow(record, nodes, old_count, 20);
        ttt_record_promote(record, nodes[ttt_random_below(&dice, count)]);
        char *grown = written(record, TTT_FORMAT_SGF);
        ck_assert_int_eq(check(old, grown), TTT_OK);
        ck_assert_int_eq(check(grown, old), TTT_E_LOSS);

        int node = nodes[ttt_random_below(&dice, old_count)];
        ttt_record_keys(record, node, keys, sizeof keys);
        if (round % 4 == 0)
            ttt_record_remove(record, node);
        else if (round % 4 == 1)
            ttt_record_set_property(record, node, "B", "oo");
        else
            ttt_record_set_property(record, node, keys + 2, round % 4 == 2 ? NULL : "e");
        char *damaged = written(record, TTT_FORMAT_SGF);
        ck_assert_int_eq(check(old, damaged), TTT_E_LOSS);
        free(damaged);
        free(grown);
        free(old);
        ttt_record_destroy(record);
    }
}
END_TEST

/* ---- Adding ---- */

#define GOMOKU "15x15 k5 r0 X: "
#define RENJU "15x15 k5 r4 X: "
#define FOUR "7x6 k4 r512 X: "

/* With an `error`, `games` is a part of the message. */
static const struct {
    const char *old;
    size_t length;
    const char *added;
    int error;
    const char *games;
} additions[] = {
    {BYTES(""), "h8 g7", 0, GOMOKU "h8 g7"},
    {BYTES("Notes\n(;SZ[15]C[\xdf];B[aa]) "), "(;SZ[15]PB[黑\\][];B[hh])", 0,
     GOMOKU "a15 | " GOMOKU "h8"},
    {BYTES("Round 1\nh8 i9 # good"), "h8 g7", 0, GOMOKU "h8 i9 | " GOMOKU "h8 g7"},
    {BYTES(PSQ), "h8 g7", 0, GOMOKU "h8 i9 | " GOMOKU "h8 g7"},
    {BYTES("4\n5\n"), "3", 0, FOUR "d1 e1 | " FOUR "c1"},
    {BYTES("4\n"), "3", 0, FOUR "d1 | " FOUR "c1"},
    {BYTES("x..\n...\n..."), "b2", 0, "3x3 k3 r0 [Xa3] O: | 3x3 k3 r0 [Xb2] O:"},
    {BYTES("h\0008\0"), "g7", 0, GOMOKU "h8 | " GOMOKU "g7"},
    {BYTES(LIBRARY "\x78\x08\xdf\0\x69\x40"), "h8 g7", 0, RENJU "h8 i9 | " RENJU "h8 g7"},
    {BYTES(LIBRARY "\x78\0\x69\x40"), "h8 i9 g7", 0, RENJU "h8 i9 g7"},
    {BYTES(LIBRARY "\x78\0\x69\x40"), "h8 i7", 0, RENJU "h8 i9 | " RENJU "h8 i7"},
    {BYTES(LIBRARY "\x78\x40"), "(;SZ[15]C[Start];B[aa])", 0, RENJU "h8 | " RENJU "a15"},
    {BYTES(LIBRARY "\x78\x08\xdf\0"), "(;;B[aa]C[é])", TTT_E_UNSUPPORTED, "another charset"},
    {BYTES(LIBRARY "\x78\x40\x69\x40"), "h8 g7", TTT_E_LOSS, "the rest of the file"},
    {BYTES(LIBRARY "\x78\0\x69\x4a"
                   "a\0"),
     "h8 g7", TTT_E_LOSS, "the property N"},
    {BYTES("Dear Ann,"), "h8 g7", TTT_E_LOSS, "no record"},
    {BYTES("15\n15\n1\n7 7\n"), "h8 g7", TTT_E_LOSS, "no more games"},
    {BYTES("4453"), "h8 g7", TTT_E_UNSUPPORTED, "has no gravity"},
};

START_TEST(a_file_is_added_to_in_its_own_format)
{
    ttt_record *record = record_of(additions[_i].added);
    const char *old = additions[_i].old;
    char text[512];
    int length =
        ttt_record_append(record, TTT_FORMAT_SGF, old, additions[_i].length, text, sizeof text);
    if (additions[_i].error) {
        ck_assert_int_eq(length, additions[_i].error);
        ck_assert_msg(strstr(message_of(record), additions[_i].games), "%s", message_of(record));
    } else {
        ck_assert_msg(length > 0, "%s", message_of(record));
        ck_assert_int_eq(ttt_record_check_replace(record, old, additions[_i].length, text,
                                                  (size_t)length, NULL, NULL),
                         TTT_OK);
        ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_AUTO, text, (size_t)length), 0);
        ck_assert_str_eq(describe_all(record, 15), additions[_i].games);
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(every_result_reads_back_from_psq)
{
    static const char *const results[] = {"B+R", "W+R", "B+T", "W+T", "B+F",
                                          "W+F", "B+",  "W+",  "0"};
    for (int i = 0; i < 4 * COUNT(results); i++) {
        char text[128];
        snprintf(text, sizeof text, "(;SZ[15]RU[%s]RE[%s];B[hh]MT[%d];W[ii])",
                 i & 1 ? "caro" : "exact,last-reply", results[i / 4], i & 2);
        ttt_record *record = record_of(text);
        char *game = strdup(describe_all(record, 15)), *psq = written(record, TTT_FORMAT_PSQ);
        ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, psq, strlen(psq)), 1);
        ck_assert_str_eq(describe_all(record, 15), game);
        ck_assert_str_eq(tag_of(record, 0, "RE"), results[i / 4]);
        char *again = written(record, TTT_FORMAT_PSQ);
        ck_assert_str_eq(again, psq);
        free(again);
        free(psq);
        free(game);
        ttt_record_destroy(record);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("replacing files");
    TCase *tests = tcase_create("replace");
    tcase_add_loop_test(tests, what_would_be_lost_is_named, 0, COUNT(changes));
    tcase_add_test(tests, only_edits_that_take_away_are_refused);
    tcase_add_loop_test(tests, a_file_is_added_to_in_its_own_format, 0, COUNT(additions));
    tcase_add_test(tests, every_result_reads_back_from_psq);
    suite_add_tcase(suite, tests);
    return suite;
}
