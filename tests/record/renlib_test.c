/* RenLib's libraries and .pos files, byte for byte. */
#include "describe.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define HEADER "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define ROOT "(;FF[4]GM[4]CA[UTF-8]SZ[15]KR[k=5]RU[renju]"

/* Where `is_canonical`, the SGF is also written as just these bytes. */
static const struct {
    const char *bytes;
    size_t length;
    bool is_canonical;
    const char *sgf;
} libraries[] = {
    {BYTES(HEADER "\0\x40"), true, ROOT ")\n"},
    {BYTES(HEADER "\x78\0\x68\x80\x69\x40\x69\x40"), false,
     ROOT "\n;B[hh]\n(;W[hg];B[ig])\n(;W[ig]))\n"},
    /* Black's h8 makes two threes. Renju may end there, but only another game goes on. */
    {BYTES(HEADER "\x77\0\x01\0\x76\0\x21\0\x68\0\x41\0\x58\0\x61\0\x78\x40"), false,
     ROOT "\n;B[gh];W[aa];B[fh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])\n"},
    {BYTES(HEADER "\x77\0\x01\0\x76\0\x21\0\x68\0\x41\0\x58\0\x61\0\x78\0\x02\x40"), false,
     "(;FF[4]GM[4]CA[UTF-8]SZ[15]KR[k=5]RU[freestyle]"
     "\n;B[gh];W[aa];B[fh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh];W[ba])\n"},
    {BYTES(HEADER "\0\0\x01\x80\0\x40\xef\x40"), true, ROOT "\n(;B[aa];W[])\n(;B[oo]))\n"},
    {BYTES(HEADER "\0\x08Hi\0\0\x78\x5c"
                  "A\b]\r\nz\0\0"),
     true, ROOT "N[Hi]\n;B[hh]N[A]C[\\]\r\nz]HO[1]RS[1])\n"},
    {BYTES(HEADER "\0\0\x78\xc1\0\1"
                  "a\0\x01\xc3\0\1"
                  "bc\0\0\x02\x43\0\1"
                  "d\0"),
     true, ROOT "LB[hh:a][aa:bc][ba:d]\n;B[hh])\n"},
    {BYTES(HEADER "\0\0\x78\0\x01\x43\0\1"
                  "a\0"),
     true, ROOT "\n;B[hh]LB[aa:a])\n"},
    {BYTES(HEADER "\0\0\x78\0\0\x41\0\1"
                  "p\0"),
     true, ROOT "\n;B[hh];W[]RT[p])\n"},
    {BYTES(HEADER "\x78\x60"
                  "p}\xf3\0"),
     false, "(;FF[4]GM[4]SZ[15]KR[k=5]RU[renju]\n;B[hh]N[p\xe5s])\n"},
    {BYTES(HEADER "\x78\x80\x79\0\n"), false, ROOT "\n;B[hh];W[ih])\n"},
    {BYTES(HEADER "\x78\x60"
                  "ab\x80\0"),
     false, ROOT "\n;B[hh]N[ab])\n"},
    {BYTES(HEADER "\0\0\x01\x83\0\1"
                  "a\0\x78\x40\x02\x5b\0\1"
                  "n\0b\0"),
     false, ROOT "LB[aa:a][ba:b]\n(;;B[hh])\n(;N[n]HO[1]))\n"},
    {BYTES("\x03\x70\xf0\0"), false, ROOT "\n;B[hh];W[];B[aa])\n"},
};

static char *library_of(ttt_record *record, size_t *length)
{
    char *bytes = written(record, TTT_FORMAT_RENLIB);
    *length = (size_t)ttt_record_write(record, TTT_FORMAT_RENLIB, NULL, 0);
    return bytes;
}

START_TEST(a_library_is_this_tree)
{
    ttt_record *record = record_of_bytes(libraries[_i].bytes, libraries[_i].length);
    char *sgf = written(record, TTT_FORMAT_SGF);
    ck_assert_str_eq(sgf, libraries[_i].sgf);
    ttt_record *copy = record_of(sgf);
    size_t length;
    char *bytes = library_of(copy, &length);
    if (libraries[_i].is_canonical) {
        ck_assert_int_eq(length, libraries[_i].length);
        ck_assert_mem_eq(bytes, libraries[_i].bytes, length);
        ck_assert_int_eq(ttt_record_omissions(copy), 0);
    }
    free(bytes);
    free(sgf);
    ttt_record_destroy(copy);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    const char *bytes;
    size_t length;
    int result;
    const char *message;
} damages[] = {
    {BYTES(HEADER "\x78\0\x70\0"), TTT_E_SYNTAX, "byte 22: 112 is the number of no cell"},
    {BYTES(HEADER "\x78\x08"
                  "abc"),
     TTT_E_SYNTAX, "byte 20: this node's text never ends"},
    {BYTES(HEADER "\x78\x01\0"), TTT_E_SYNTAX, "byte 20: this node's text never ends"},
    {BYTES("\xffRenLib\xff\x03\x05----------"), TTT_E_UNSUPPORTED, "byte 8: RenLib's format 3.5"},
    {BYTES(HEADER "\x78\x40\x79\x40"), 1, "byte 22: the tree ends before the file does; left out"},
    {BYTES(HEADER "\x78\xc0"), 1, "the file ends where a variation is still due"},
    {BYTES("\x78\0\x79\x40"), 1, ""},
    {BYTES(HEADER "\x78\0\xf1\x40"), TTT_E_SYNTAX, "byte 22: 241 is the number of no cell"},
    {BYTES(HEADER "\x78\x49\0\1"
                  "ab"),
     TTT_E_SYNTAX, "byte 20: this node's text never ends"},
    {BYTES(HEADER "\x78\x41\0\2"), 1, "left out: flags that RenLib 3.4 does not define"},
    {BYTES("\x78\0\x79"), TTT_E_SYNTAX, "byte 0: expected the 20 bytes"},
    {BYTES("x./.o/.."), TTT_E_SYNTAX, "byte 0: expected the 20 bytes"},
    {BYTES("h8i9"), TTT_E_SYNTAX, "byte 0: expected the 20 bytes"},
    {BYTES("x"), TTT_E_SYNTAX, "byte 0: expected the 20 bytes"},
};

START_TEST(damage_is_named_with_its_place)
{
    ttt_record *record = ttt_record_create();
    int result = ttt_record_read(record, TTT_FORMAT_RENLIB, damages[_i].bytes, damages[_i].length);
    ck_assert_msg(result == damages[_i].result && strncmp(message_of(record), damages[_i].message,
                                                          strlen(damages[_i].message)) == 0,
                  "%d: %s", result, message_of(record));
    ttt_record_destroy(record);
}
END_TEST

#define ONLY_GOMOKU "RenLib holds only five in a row on 15x15; SGF holds any game"

/* NULL games mean a refusal. */
static const struct {
    const char *text, *games, *message;
} conversions[] = {
    {"(;RU[renju]PB[Ann];;B[hh](;C[lost](;W[aa])(;W[bb]))(;)(;W[cc]TR[cc]LB[zz:1]))",
     "15x15 k5 r4 X: h8 a15 | 15x15 k5 r4 X: h8 b14 | 15x15 k5 r4 X: h8 c13",
     "left out: the players' names, comments, board markup, labels that are on no cell"},
    {"(;RU[Sakata];B[hh])", "15x15 k5 r4 X: h8", "left out: the opening rule"},
    {"b2 a1\nc3", "15x15 k5 r4 X: b2 a1 | 15x15 k5 r4 X: c3",
     "the games became variations of one tree"},
    {"(;B[hh]C[é])", "15x15 k5 r4 X: h8",
     "the text is in UTF-8, which RenLib itself shows in the system's code page"},
    {"(;RE[B+R];C[a]B[hh]LB[h8:1][hh][az:2]RT[b])", "15x15 k5 r4 X: h8",
     "left out: results, labels that are on no cell"},
    {"(;SZ[15:14])", NULL, "line 1, column 1: " ONLY_GOMOKU},
    {"(;KR[k=4])", NULL, "line 1, column 1: " ONLY_GOMOKU},
    {"(;SZ[15]KR[k=5 gravity])", NULL, "line 1, column 1: " ONLY_GOMOKU},
    {"(;)(;GM[2])", NULL, "line 1, column 4: " ONLY_GOMOKU},
    {"(;;B[h8])", NULL,
     "line 1, column 4: move 1 is off the board, which RenLib cannot hold; SGF can"},
    {"h8 a16", NULL,
     "line 1, column 4: move 2 is off the board, which RenLib cannot hold; SGF can"},
    {"(;SZ[19])", NULL, "line 1, column 1: " ONLY_GOMOKU},
    {"(;AB[hh])", NULL, "line 1, column 1: there is a set-up, which RenLib cannot hold; SGF can"},
    {"(;B[hh];B[ii])", NULL,
     "line 1, column 9: move 2 is out of turn, which RenLib cannot hold; SGF can"},
    {"h8 p1", NULL, "line 1, column 4: move 2 is off the board, which RenLib cannot hold; SGF can"},
};

START_TEST(a_library_says_what_it_cannot_hold)
{
    ttt_record *record = record_of(conversions[_i].text);
    char bytes[256];
    int length = ttt_record_write(record, TTT_FORMAT_RENLIB, bytes, sizeof bytes);
    ck_assert_str_eq(message_of(record), conversions[_i].message);
    ck_assert_int_eq(length == TTT_E_UNSUPPORTED, !conversions[_i].games);
    if (length > 0) {
        ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_AUTO, bytes, (size_t)length), 0);
        ck_assert_int_eq(ttt_record_format(record), TTT_FORMAT_RENLIB);
        ck_assert_str_eq(describe_all(record, 15), conversions[_i].games);
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(several_values_become_one_comment)
{
    ttt_record *record = record_of("(;;B[hh]N[a][b\bc]C[d][e\bf])");
    size_t length;
    char *bytes = library_of(record, &length);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, bytes, length), 1);
    ck_assert_str_eq(value_of(record, ttt_record_leaf(record, 0), "N", 0), "a b c");
    ck_assert_str_eq(value_of(record, ttt_record_leaf(record, 0), "C", 0), "d\ne\bf");
    free(bytes);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_library_that_lost_a_setting_gets_the_usual_one)
{
    ttt_record *record = record_of_bytes(BYTES(HEADER "\x78\x40"));
    ttt_record_set_property(record, ttt_record_child(record, TTT_NO_NODE), _i ? "SZ" : "KR", NULL);
    ck_assert_ptr_nonnull(strstr(sgf_of(record), "SZ[15]KR[k=5]"));
    ttt_record_destroy(record);
}
END_TEST

/* ---- Real files ---- */

struct census {
    long nodes, leaves, comments, labels, marks, passes, depth;
    uint32_t digest; /* of the shape and every text */
};

static int count_values(const ttt_record *record, int node, const char *key, uint32_t *digest)
{
    static char value[1 << 16];
    int count = 0;
    for (; ttt_record_property(record, node, key, count, value, sizeof value) >= 0; count++) {
        uint32_t hash = (uint32_t)*key;
        for (const char *at = value; *at; at++)
            hash = 31 * hash + (unsigned char)*at;
        *digest += *value ? hash : 0; /* a sum, since labels come back in the order of the moves */
    }
    return count;
}

static void take_census(const ttt_record *record, int node, int depth, struct census *census)
{
    char keys[64];
    int length = ttt_record_keys(record, node, keys, sizeof keys);
    census->digest = 33 * census->digest + (uint32_t)depth;
    census->nodes += depth > 0;
    census->leaves += ttt_record_child(record, node) == TTT_NO_NODE;
    census->depth = depth > census->depth ? depth : census->depth;
    census->passes += ttt_record_property(record, node, depth % 2 ? "B" : "W", 0, NULL, 0) == 0;
    count_values(record, node, depth % 2 ? "B" : "W", &census->digest);
    if (length > 1) {
        census->comments += count_values(record, node, "N", &census->digest) +
                                count_values(record, node, "C", &census->digest) >
                            0;
        census->labels += count_values(record, node, "LB", &census->digest);
        census->marks += count_values(record, node, "HO", &census->digest);
    }
    for (int child = ttt_record_child(record, node); child;
         child = ttt_record_sibling(record, child))
        take_census(record, child, depth + 1, census);
}

static struct census census_of(const ttt_record *record)
{
    struct census census = {0};
    take_census(record, ttt_record_child(record, TTT_NO_NODE), 0, &census);
    return census;
}

/* Reads `record` back from what it writes, which must keep all that the census counts. */
static void send_through(ttt_record *record, int format, struct census before)
{
    char *bytes = written(record, format);
    size_t length = (size_t)ttt_record_write(record, format, NULL, 0);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, bytes, length), before.leaves);
    struct census after = census_of(record);
    ck_assert(after.nodes == before.nodes && after.labels == before.labels &&
              after.digest == before.digest);
    free(bytes);
}

/* The expected counts were made apart from the library. */
START_TEST(real_libraries_hold_what_they_should)
{
    char *table = test_read_file(test_data_path("records/lib/expected.tsv"), NULL);
    int count = 0;
    strtok(table, "\n");
    for (char *row; (row = strtok(NULL, "\n")); count++) {
        char name[256], found[256];
        snprintf(name, sizeof name, "records/lib/%.*s", (int)strcspn(row, "\t"), row);
        ttt_record *record = record_in(test_data_path(name));
        struct census c = census_of(record);
        snprintf(found, sizeof found, "\t%ld\t%ld\t%ld\t%ld\t%ld\t%ld\t%ld\t", c.nodes, c.leaves,
                 c.comments, c.labels, c.marks, c.passes, c.depth);
        ck_assert_msg(strstr(row, found), "%s is not %s", row, found);

        ttt_game *game = ttt_game_create();
        ttt_game_configure(game, 15, 15, 5, TTT_RULE_RENJU);
        ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
        ck_assert_ptr_nonnull(strstr(describe(game), strrchr(row, '\t') + 1));
        ttt_game_destroy(game);
        if (c.nodes < 100000)
            send_through(record, TTT_FORMAT_SGF, c);
        send_through(record, TTT_FORMAT_RENLIB, c);
        ttt_record_destroy(record);
    }
    ck_assert_int_eq(count, 13);
    free(table);
}
END_TEST

START_TEST(a_real_study_survives_a_library)
{
    ttt_record *record = record_in(test_data_path("records/sgf/gbk-opening-tree.sgf"));
    struct census census = census_of(record);
    ck_assert(census.comments > 0 && census.labels > 0);
    send_through(record, TTT_FORMAT_RENLIB, census);
    send_through(record, TTT_FORMAT_SGF, census);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("RenLib");
    TCase *tests = tcase_create("renlib");
    tcase_add_loop_test(tests, a_library_is_this_tree, 0, COUNT(libraries));
    tcase_add_loop_test(tests, damage_is_named_with_its_place, 0, COUNT(damages));
    tcase_add_loop_test(tests, a_library_says_what_it_cannot_hold, 0, COUNT(conversions));
    tcase_add_test(tests, several_values_become_one_comment);
    tcase_add_loop_test(tests, a_library_that_lost_a_setting_gets_the_usual_one, 0, 2);
    tcase_add_test(tests, real_libraries_hold_what_they_should);
    tcase_add_test(tests, a_real_study_survives_a_library);
    suite_add_tcase(suite, tests);
    return suite;
}
