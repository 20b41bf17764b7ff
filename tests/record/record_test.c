/* Writing, tags, limits, and the promises that every call makes. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#define SAVED "(;FF[4]GM[4]CA[UTF-8]"
#define RENJU "(;SZ[15]RU[renju]PB[Ann]PW[Bo]DT[2024]RE[W+R];B[hh];W[ig])"

/* A NULL output means that the format cannot hold the game. */
static const struct {
    const char *text;
    int format;
    const char *output, *message;
} conversions[] = {
    {RENJU, TTT_FORMAT_SGF,
     SAVED "SZ[15]KR[k=5]RU[renju]RE[W+R]PB[Ann]PW[Bo]DT[2024]\n;B[hh];W[ig])\n", ""},
    {"x../.o. o k=2 exact", TTT_FORMAT_SGF, SAVED "SZ[3:2]KR[k=2]RU[exact]AB[aa]AW[bb]PL[W])\n",
     ""},
    {"xox/o.. k=3 exact", TTT_FORMAT_SGF,
     SAVED "SZ[3:2]KR[k=3]RU[exact]AB[aa][ca]AW[ba][ab]PL[B])\n", ""},
    {"b2 a1", TTT_FORMAT_SGF, SAVED "SZ[3]KR[k=3]RU[freestyle]\n;B[bb];W[ac])\n",
     "the text lacks some settings, so game 1 was taken as 3x3 k=3 freestyle"},
    {"h9 pass", TTT_FORMAT_SGF, SAVED "SZ[15]KR[k=5]RU[renju]\n;B[hg];W[])\n",
     "the text lacks some settings, so game 1 was taken as 15x15 k=5 renju"},
    {"(;SZ[9]RU[Taraguchi-10]AB[aa:bb]AB[bb]AE[aa](;B[cc](;W[dd])(;))(;B[ee]))", TTT_FORMAT_SGF,
     SAVED
     "SZ[9]KR[k=5]RU[Taraguchi-10]AB[aa:bb];AB[bb]AE[aa]\n(;B[cc]\n(;W[dd])\n(;))\n(;B[ee]))\n",
     ""},
    {"Piskvorky 9x9\n1,1,0\n-1\n1,Renju", TTT_FORMAT_SGF, SAVED "SZ[9]KR[k=5]RU[renju]\n;B[aa])\n",
     "the game was won, but the text does not settle by whom"},
    {"Piskvorky 1x1\n1,1,0\n-1\n1,Renju", TTT_FORMAT_SGF,
     SAVED "SZ[1]KR[k=5]RU[renju]RE[0]\n;B[aa])\n", ""},
    {RENJU, TTT_FORMAT_PSQ, "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nAnn\nBo\n-1\n2,Renju\n",
     "left out: tags, a win that the board does not show"},
    {"(;SZ[9]RU[caro]PW[1,2];B[ab])", TTT_FORMAT_PSQ, "Piskvorky 9x9, 0:0, 0\n1,2,0\n?\n?\n-1\n",
     "left out: a name that would read as a move, the rules"},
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
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_tag_belongs_to_one_game)
{
    ttt_record *record =
        record_of("(;PB[Ann]RU[1]RE[0];B[hh](;W[ig])(;W[hg])(;W[aa])(;PW[Cy]W[ab]))");
    ck_assert_int_eq(ttt_record_set_tag(record, 0, "PB", NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_set_tag(record, 1, "PW", "Bo"), TTT_OK);
    char *text = written(record, TTT_FORMAT_SGF);
    ttt_record *both[] = {record, record_of(text)};
    for (int i = 0; i < 2; i++) {
        static const char *const whites[] = {"", "Bo", "", "Cy"};
        for (int index = 0; index < COUNT(whites); index++) {
            ck_assert_str_eq(tag_of(both[i], index, "PB"), index == 0 ? "" : "Ann");
            ck_assert_str_eq(tag_of(both[i], index, "PW"), whites[index]);
            ck_assert_str_eq(tag_of(both[i], index, "RE"), index == 0 ? "0" : "");
            ck_assert_str_eq(tag_of(both[i], index, "RU"), "1");
        }
        ttt_record_destroy(both[i]);
    }
    free(text);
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
    ck_assert_int_eq(ttt_record_read(record, 5, "a1", 2), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, "a1 b2", 5), 1);
    ck_assert_int_eq(ttt_record_write(record, 5, NULL, 0), TTT_E_UNSUPPORTED);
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

/* The head, then `count` of the first piece, `count` of the second, and the tail. */
static const struct {
    const char *head, *first, *second, *tail;
    int most;
    const char *cause;
} limits[] = {
    {"(;", "(;B[aa]", ")", ")", 10000, "nested more than 10000 deep"},
    {"", "a1", "", "", 50000, "more than 50000 moves"},
    {"(;GC[", "a", "", "])", 1 << 20, "longer than 1048576 bytes"},
    {"(;", "()", "", ")", 4000000, "more than 4000000 games"},
};

static char *repeated(char *at, const char *piece, int count)
{
    for (int i = 0; i < count; i++)
        at = stpcpy(at, piece);
    return at;
}

START_TEST(a_limit_is_exact)
{
    ttt_record *record = ttt_record_create();
    char *text = malloc(9 << 20);
    for (int excess = 0; excess <= 1; excess++) {
        char *end = stpcpy(text, limits[_i].head);
        end = repeated(end, limits[_i].first, limits[_i].most + excess);
        end = repeated(end, limits[_i].second, limits[_i].most + excess);
        end = stpcpy(end, limits[_i].tail);
        int result = ttt_record_read(record, TTT_FORMAT_AUTO, text, (size_t)(end - text));
        ck_assert_msg(excess ? result == TTT_E_LIMIT : result > 0, "%s", message_of(record));
    }
    ck_assert_ptr_nonnull(strstr(message_of(record), limits[_i].cause));
    free(text);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(too_long_a_text_is_neither_read_nor_written)
{
    /* The length alone is refused: these bytes are not there to be looked at. */
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, "", (64 << 20) + 1), TTT_E_LIMIT);
    ck_assert_str_eq(message_of(record), "the text is longer than 64 MiB");

    /* Each variation has its own result, so each is written with its own copy of the long tag. */
    char *text = malloc(2 << 20);
    char *end = repeated(stpcpy(text, "(;GC["), "a", 1 << 20);
    end = stpcpy(repeated(stpcpy(end, "]"), "(;RE[0])", 64), ")");
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, text, (size_t)(end - text)), 64);
    ck_assert_int_eq(ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0), TTT_E_LIMIT);
    free(text);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("records");
    TCase *tests = tcase_create("record");
    tcase_add_loop_test(tests, a_conversion_says_what_it_leaves_out, 0, COUNT(conversions));
    tcase_add_test(tests, a_tag_belongs_to_one_game);
    tcase_add_test(tests, a_tag_that_could_not_be_saved_is_refused);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_loop_test(tests, a_limit_is_exact, 0, COUNT(limits));
    tcase_add_test(tests, too_long_a_text_is_neither_read_nor_written);
    suite_add_tcase(suite, tests);
    return suite;
}
