/* Writing, tags, and the promises that every call makes. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#define SAVED "(;FF[4]GM[4]CA[UTF-8]"
#define RENJU "(;SZ[15]RU[renju]PB[Ann]PW[Bo]DT[2024]RE[W+R];B[hh];W[ig])"
#define JUDGED "Piskvorky 15x15, 11:7, 0\n8,8,0\n9,7,31\n9,7,2\nA.zip\nhomo-Bo\n15\n1,Renju\n"

/* A NULL output means that the format cannot hold the game. */
static const struct {
    const char *text;
    int format;
    const char *output, *message;
} conversions[] = {
    {RENJU, TTT_FORMAT_SGF, "(;SZ[15]RU[renju]PB[Ann]PW[Bo]DT[2024]RE[W+R]\n;B[hh];W[ig])\n", ""},
    {"x../.o. o k=2 exact", TTT_FORMAT_SGF, SAVED "SZ[3:2]KR[k=2]RU[exact]AB[aa]AW[bb]PL[W])\n",
     ""},
    {"xox/o.. k=3 exact", TTT_FORMAT_SGF,
     SAVED "SZ[3:2]KR[k=3]RU[exact]AB[aa][ca]AW[ba][ab]PL[B])\n", ""},
    {"b2 a1", TTT_FORMAT_SGF, SAVED "SZ[3]KR[k=3]RU[freestyle]\n;B[bb];W[ac])\n",
     "the text lacks some settings, so game 1 was taken as 3x3 k=3 freestyle"},
    {"h9 pass", TTT_FORMAT_SGF, SAVED "SZ[15]KR[k=5]RU[renju]\n;B[hg];W[])\n",
     "the text lacks some settings, so game 1 was taken as 15x15 k=5 renju"},
    {"(;SZ[9]RU[Taraguchi-10]AB[aa:bb]AB[bb]AE[aa](;B[cc](;W[dd])(;))(;B[ee]))", TTT_FORMAT_SGF,
     "(;SZ[9]RU[Taraguchi-10]AB[aa:bb]AB[bb]AE[aa]\n(;B[cc]\n(;W[dd])\n(;))\n(;B[ee]))\n", ""},
    {"Final\n(;sz[9]PB[a [b]]AddBlack[aa]B[bb]W[cc])", TTT_FORMAT_SGF,
     "(;SZ[9]PB[a [b\\]]AB[aa]TX[Final]\n;B[bb];W[cc])\n", ""},
    {"(;PB[Jos\xe9]CA[latin1];C[\x9a\\]])", TTT_FORMAT_SGF, "(;PB[José]CA[UTF-8]\n;C[š\\]])\n", ""},
    {"(;CA[GBK]C[\xb0]\xb0\\];B[hh])", TTT_FORMAT_SGF, "(;CA[GBK]C[\xb0]\xb0\\]\n;B[hh])\n", ""},
    {"445", TTT_FORMAT_SGF, SAVED "SZ[7:6]KR[k=4 gravity]RU[gravity]\n;B[df];W[de];B[ef])\n",
     "the text lacks some settings, so game 1 was taken as 7x6 k=4 gravity"},
    {"(;SZ[7:6]KR[k=4 gravity];B[df];W[de];B[ef])", TTT_FORMAT_COLUMNS, "445\n", ""},
    {"(;SZ[3:2]KR[k=2 gravity];B[bb])", TTT_FORMAT_POSITION, ".../.x. o k=2 gravity\n",
     "left out: the order of the moves"},
    {RENJU, TTT_FORMAT_COLUMNS, NULL,
     "game 1 has no gravity, which a list of columns cannot hold; SGF can"},
    {"(;SZ[10:6]KR[k=4 gravity];B[df])", TTT_FORMAT_COLUMNS, NULL,
     "game 1 is more than 9 wide, which a list of columns cannot hold; SGF can"},
    {"(;SZ[7:6]KR[k=4 gravity])", TTT_FORMAT_COLUMNS, NULL,
     "game 1 has no moves, which a list of columns cannot hold; SGF can"},
    {"(;SZ[7:6]KR[k=4 gravity];W[df])", TTT_FORMAT_COLUMNS, NULL,
     "game 1 is opened by O, which a list of columns cannot hold; SGF can"},
    {"(;SZ[9:6]KR[k=4 gravity];B[if])", TTT_FORMAT_COLUMNS, "9\n",
     "left out: the board size and k"},
    {"(;SZ[7:5]KR[k=4 gravity];B[ae])", TTT_FORMAT_COLUMNS, "1\n",
     "left out: the board size and k"},
    {"(;SZ[7:6]KR[k=5 gravity];B[af])", TTT_FORMAT_COLUMNS, "1\n",
     "left out: the board size and k"},
    {"(;SZ[2:1]RU[renju]KR[k=5];B[];W[])", TTT_FORMAT_POSITION, ".. x k=5 renju\n",
     "left out: the order of the moves, a result that the board does not show"},
    {"(;SZ[15]RU[0];B[hh];W[];B[ii])", TTT_FORMAT_MOVES, NULL,
     "game 1 starts from a set-up, which a move list cannot hold; SGF can"},
    {"(;SZ[15]RU[0];B[hh];AE[hh];B[ii])", TTT_FORMAT_MOVES, NULL,
     "game 1 starts from a set-up, which a move list cannot hold; SGF can"},
    {"(;GM[2])(;B[hh])", TTT_FORMAT_MOVES, NULL,
     "line 1, column 1: GM[2] is another kind of game, Othello; gomoku is GM[4]"},
    {"(;SZ[9]RU[0]RE[0];B[aa])", TTT_FORMAT_PSQ,
     "Piskvorky 9x9, 0:0, 0\n1,1,0\nhomo-1\nhomo-2\n-1\n0,Freestyle\n", ""},
    {"(;SZ[9]RU[0]RE[B+R];B[aa]MT[7])", TTT_FORMAT_PSQ,
     "Piskvorky 9x9, 0:0, 0\n1,1,7\nhomo-1\nhomo-2\n-1\n1,Freestyle (B+R)\n", ""},
    {"(;CA[KOI8-R]SZ[9]RU[0]PB[\xf6];B[aa])", TTT_FORMAT_PSQ,
     "Piskvorky 9x9, 0:0, 0\n1,1,0\nhomo-\xf6\nhomo-2\n-1\n", "left out: the rules"},
    {"Piskvorky 9x9\n1,1,7\n-1\n1,Renju", TTT_FORMAT_SGF,
     SAVED "SZ[9]KR[k=5]RU[renju]RE[B+]\n;B[aa]MT[7])\n", ""},
    {"(;SZ[15]RU[0]C[a];B[hh]LB[aa:1]TE[1]BL[3]XX[])", TTT_FORMAT_MOVES, "h8\n",
     "left out: the board size and the rules, comments, board markup, judgements of moves, clock "
     "times"},
    {JUDGED, TTT_FORMAT_PSQ, JUDGED,
     "line 4, column 1: move 3 (X i9) is illegal: the cell is occupied; that move loses the game"},
    {"Piskvorky 9x9\n1,1,0\n-1\n1,Renju", TTT_FORMAT_SGF, SAVED "SZ[9]KR[k=5]RU[renju]\n;B[aa])\n",
     "left out: a win that does not say whose"},
    {"Piskvorky 1x1\n1,1,0\n-1\n1,Renju", TTT_FORMAT_SGF,
     SAVED "SZ[1]KR[k=5]RU[renju]RE[0]\n;B[aa])\n", ""},
    {RENJU, TTT_FORMAT_PSQ,
     "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nhomo-Ann\nhomo-Bo\n-1\n2,Renju (W+R)\n",
     "left out: tags"},
    {"(;SZ[9]RU[caro]PW[1,2];B[ab])", TTT_FORMAT_PSQ,
     "Piskvorky 9x9, 0:0, 0\n1,2,0\nhomo-1\nhomo-1,2\n-1\n", "left out: the rules"},
    {RENJU, TTT_FORMAT_MOVES, "h8 i9\n",
     "left out: the board size and the rules, a result that the board does not show, the players' "
     "names, tags"},
    {"(;SZ[3]KR[k=3]RU[0];B[aa](;W[cc])(;W[ba];B[bb]))", TTT_FORMAT_POSITION,
     "x../.../..o x k=3 freestyle\nxo./.x./... o k=3 freestyle\n",
     "left out: the order of the moves"},
    /* A position that is over keeps its side to move too. */
    {"xxx/oo./... o k=3 freestyle\nxxx/oo./... x k=3 last-reply", TTT_FORMAT_POSITION,
     "xxx/oo./... o k=3 freestyle\nxxx/oo./... x k=3 freestyle,last-reply\n", ""},
    {"(;W[hh])", TTT_FORMAT_MOVES, NULL,
     "game 1 is opened by O, which a move list cannot hold; SGF can"},
    {"h8 i9\nh8 h8", TTT_FORMAT_MOVES, NULL,
     "line 2, column 4: move 2 (O h8) is illegal: the cell is occupied"},
    {"(;)", TTT_FORMAT_MOVES, NULL, "game 1 has no moves, which a move list cannot hold; SGF can"},
    {"(;AB[hh];B[ig])", TTT_FORMAT_PSQ, NULL,
     "game 1 starts from a set-up, which PSQ cannot hold; SGF can"},
    {"h8 pass", TTT_FORMAT_PSQ, NULL, "move 2 is a pass, which PSQ cannot hold; SGF can"},
    {"b2 a1", TTT_FORMAT_PSQ, NULL, "PSQ holds only five in a row, not k = 3; SGF can"},
    {"h8 i9\nh8 h9", TTT_FORMAT_PSQ, NULL, "PSQ holds one game, and there are 2"},
};

START_TEST(a_conversion_says_what_it_leaves_out)
{
    ttt_record *record = record_of(conversions[_i].text);
    const char *output = conversions[_i].output;
    char text[512] = "untouched";
    ck_assert_int_eq(ttt_record_write(record, conversions[_i].format, text, sizeof text),
                     output ? (int)strlen(output) : TTT_E_UNSUPPORTED);
    ck_assert_str_eq(text, output ? output : "untouched");
    ck_assert_str_eq(message_of(record), conversions[_i].message);
    int kinds = 0;
    for (const char *at = strstr(conversions[_i].message, "left out"); at; at = strchr(at + 1, ','))
        kinds++;
    ck_assert_int_eq(ttt_record_omissions(record), kinds);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(the_format_is_the_last_that_was_read)
{
    static const struct {
        const char *text;
        int format;
    } files[] = {
        {JUDGED, TTT_FORMAT_PSQ},
        {RENJU, TTT_FORMAT_SGF},
        {"h8 i9", TTT_FORMAT_MOVES},
        {"445", TTT_FORMAT_COLUMNS},
        {"x../.o. o k=2 exact", TTT_FORMAT_POSITION},
        {"[Black \"Ann\"]\n1. h8 i9", TTT_FORMAT_MOVES}, /* PlayOK */
        {"Ann\nBo\n7,7,5\n", TTT_FORMAT_PSQ},            /* .rec */
        {"15\n15\n0\n", TTT_FORMAT_MOVES},               /* .sav */
    };
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_format(record), TTT_FORMAT_SGF);
    for (int i = 0; i < COUNT(files); i++) {
        const char *text = files[i].text;
        ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text)), 1);
        ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, BYTES("(;SZ[27])")), TTT_E_LIMIT);
        ck_assert_int_eq(ttt_record_format(record), files[i].format);
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_tag_belongs_to_its_tree)
{
    ttt_record *record = record_of("(;PB[Ann]RU[1]RE[0];B[hh](;W[ig])(;W[hg])(;PW[Cy]W[ab]))");
    ck_assert_int_eq(ttt_record_set_tag(record, 0, "PB", NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_set_tag(record, 1, "PW", "Bo"), TTT_OK);
    ck_assert_int_eq(ttt_record_set_tag(record, 2, "PW", "Zoë"), TTT_OK);
    char *text = written(record, TTT_FORMAT_SGF);
    ck_assert_str_eq(text,
                     "(;RU[1]RE[0]PW[Bo]CA[UTF-8]\n;B[hh]\n(;W[ig])\n(;W[hg])\n(;PW[Zoë]W[ab]))\n");
    for (int index = 0; index < 3; index++) {
        ck_assert_str_eq(tag_of(record, index, "PW"), index < 2 ? "Bo" : "Zoë");
        ck_assert_str_eq(tag_of(record, index, "RE"), index == 0 ? "0" : "");
        ck_assert_str_eq(tag_of(record, index, "RU"), "1");
    }
    free(text);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(the_rules_are_a_tag_wherever_they_are_stated)
{
    ttt_record *record = record_of("(;RU[Soosyrv-8])(;KR[k=4 gravity])(;)");
    ck_assert_str_eq(tag_of(record, 0, "RU"), "Soosyrv-8");
    ck_assert_str_eq(tag_of(record, 1, "RU"), "gravity");
    ck_assert_str_eq(tag_of(record, 2, "RU"), "");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_tag_that_could_not_be_saved_is_refused)
{
    ttt_record *record = record_of("(;PB[Ann])");
    static const char *const keys[] = {"SZ", "RU", "RE", "KR", "B", "AB", "C", "pb", "PBX", ""};
    for (int i = 0; i < COUNT(keys); i++)
        ck_assert_int_eq(ttt_record_set_tag(record, 0, keys[i], "x"), TTT_E_UNSUPPORTED);
    static const char *const values[] = {"a\nb",      "a\x1b",         "a\xc2\x9b",        "a\xe9",
                                         "a\xc0\x80", "a\xed\xa0\x80", "a\xf4\x90\x80\x80"};
    for (int i = 0; i < COUNT(values); i++) {
        ck_assert_int_eq(ttt_record_set_tag(record, 0, "PB", values[i]), TTT_E_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(message_of(record), "character 2 of the tag"));
    }
    ck_assert_str_eq(tag_of(record, 0, "PB"), "Ann");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    char text[4];
    ck_assert_int_eq(ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_add(record, game), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, NULL, 0), TTT_E_SYNTAX);
    ck_assert_int_eq(ttt_record_read(record, 7, "a1", 2), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, "a1 b2", 5), 1);
    ck_assert_int_eq(ttt_record_write(record, 7, NULL, 0), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_tag(record, 0, "ZZ", NULL, 0), TTT_E_UNSUPPORTED);
    const int results[] = {
        ttt_record_read(NULL, TTT_FORMAT_AUTO, "a1", 2),
        ttt_record_read(record, TTT_FORMAT_AUTO, NULL, 2),
        ttt_record_replay(NULL, 0, game),
        ttt_record_replay(record, -1, game),
        ttt_record_replay(record, 1, game),
        ttt_record_replay(record, 0, NULL),
        ttt_record_add(NULL, game),
        ttt_record_add(record, NULL),
        ttt_record_write(NULL, TTT_FORMAT_SGF, NULL, 0),
        ttt_record_write(record, TTT_FORMAT_AUTO, NULL, 0),
        ttt_record_write(record, TTT_FORMAT_SGF, NULL, 1),
        ttt_record_count(NULL),
        ttt_record_tag(NULL, 0, "PB", NULL, 0),
        ttt_record_tag(record, 1, "PB", NULL, 0),
        ttt_record_tag(record, 0, NULL, NULL, 0),
        ttt_record_set_tag(NULL, 0, "PB", ""),
        ttt_record_set_tag(record, 1, "PB", ""),
        ttt_record_set_tag(record, 0, NULL, ""),
        ttt_record_message(NULL, NULL, 0),
    };
    for (int i = 0; i < COUNT(results); i++)
        ck_assert_msg(results[i] == TTT_E_ARGUMENT, "call %d gave %d", i, results[i]);
    ck_assert_int_eq(ttt_record_write(record, TTT_FORMAT_MOVES, text, sizeof text), 6);
    ck_assert_str_eq(text, "a1 ");
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    ttt_record_destroy(NULL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("records");
    TCase *tests = tcase_create("record");
    tcase_add_loop_test(tests, a_conversion_says_what_it_leaves_out, 0, COUNT(conversions));
    tcase_add_test(tests, the_format_is_the_last_that_was_read);
    tcase_add_test(tests, a_tag_belongs_to_its_tree);
    tcase_add_test(tests, the_rules_are_a_tag_wherever_they_are_stated);
    tcase_add_test(tests, a_tag_that_could_not_be_saved_is_refused);
    tcase_add_test(tests, bad_arguments_are_refused);
    suite_add_tcase(suite, tests);
    return suite;
}
