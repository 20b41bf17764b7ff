/* Files that a release has written. Every later release opens them whole. */
#include "describe.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../../lib/base/text.h"

/*
 * Users hold files like these. Add to the list, and never change a file or a row. The tags are the
 * first game's. The whole tree of SGF is compared with the file, and that of others with `tree`.
 * A study holds a pass and names no rules, so it has no `games`.
 */
static const struct {
    const char *file, *tags, *games, *tree;
} fixtures[] = {
    /* Release 1.0 */
    {"tic-tac-toe.sgf", "PB[Ann]PW[Bo]DT[2026-12-25]RE[B+]",
     "3x3 k3 r0 X: b2 b3 a1 c3 a3 a2 c1 =X line", NULL},
    {"renju.sgf", "PB[連珠 [3d] \\ é]PW[Жук]GC[Two\nlines]RE[W+R]",
     "15x15 k5 r4 X: h8 i9 h9 h10 pass g9 =O resigned", NULL},
    {"set-up.sgf", "RE[B+T]", "7x6 k4 r257 [Xa6 Xd3 Og1] O: c3 d4 =X timeout", NULL},
    {"collection.sgf", "RE[0]",
     "26x26 k6 r9 O: z1 t7 =- agreed | 20x20 k5 r8 X: t1 =O forfeit | 3x3 k3 r0 X: b2 a1 =X agreed"
     " | 3x3 k3 r0 X: b2 a2 c3 | 3x3 k3 r0 X: b2 a2",
     NULL},
    {"caro.psq", "PB[Ann]PW[Bo]", "15x15 k5 r9 X: h8 a1 i8 a3 j8 a5 k8 a7 l8 =X line", NULL},
    {"moves.txt", "", "15x15 k5 r0 X: h8 i9 h10 | 15x15 k5 r0 X: a1 o15", NULL},
    {"positions.txt", "",
     "3x3 k3 r0 [Xa3 Oc3 Xb2] O: | 4x2 k3 r256 [Xa2 Xb2 Xc2 Oa1 Ob1] O: | 5x1 k2 r9 X:", NULL},

    /* Release 1.1 */
    {"four.sgf", "", "7x6 k4 r512 [Xd1] O: d2 e1", NULL},
    {"columns.txt", "", "7x6 k4 r512 X: d1 d2 e1 c1", NULL},
    {"gravity.txt", "", "7x6 k4 r512 [Od2 Xd1 Xe1] O: | 4x2 k3 r512 X:", NULL},
    {"match.sgf", "PB[Bo]PW[Ann]DT[2026-12-31]TM[600]OT[5 fischer]RE[W+R]",
     "15x15 k5 r4 X: h8 h9 i9 i8 g10 j7 =O resigned", NULL},
    {"people.psq", "PB[Zoë]PW[pela.zip]RE[W+]", "15x15 k5 r4 X: h8 i9 =O agreed",
     "(;SZ[15]KR[k=5]PB[Zoë]PW[pela.zip]RU[renju]RE[W+];B[hh]MT[1500];W[ig]MT[31])"},
    {"library.lib", "", "15x15 k5 r4 X: h8 h9 i9 | 15x15 k5 r4 X: h8 i9",
     "(;SZ[15]KR[k=5];B[hh]N[A]C[bc]LB[hg:a](;W[hg]HO[1];B[ig])(;W[ig]))"},
    {"study.sgf", "", NULL, NULL},
    {"study.lib", "", NULL,
     "(;SZ[15]KR[k=5]C[Two replies];B[hh]N[Centre]C[Direct [D] or\nindirect \\ é]HO[1]"
     "LB[hg:A][ig:B][aa:far](;W[hg]RS[1];B[ig]C[Kagetsu](;W[ih])(;W[]RT[pass]))(;W[ig]))"},

    /* Release 1.2 */
    {"variants.sgf", "PB[Player A]PW[Player B]",
     "3x3 k3 r2048 [Xa3 Oc3 Xb2 Oa1 Xb1 Oc1] O: a2 | 9x9 k3 r12288 [Xb8 Od6 Xe5] O:"
     " | 3x3 k3 r1024 X: a1 b2 a2 c3 a3 =O line",
     NULL},
    {"variants.txt", "",
     "3x3 k3 r2048 [Xa3 Oc3 Oa2 Xb2 Xb1 Oc1] X: | 9x9 k3 r12288 [Xb8 Od6 Xe5] O:"
     " | 3x3 k3 r1024 [Xa3 Oc3 Xa2 Ob2 Xa1] -: =O line",
     NULL},
    {"puzzle.sgf", "", NULL, NULL},
    {"review.sgf", "", NULL, NULL},
    {"scores.sgf", "", NULL, NULL},
};

static const char *path_of(const char *file)
{
    static char path[4096];
    snprintf(path, sizeof path, TTT_SOURCE_DIR "/tests/record/fixtures/%s", file);
    return path;
}

/* Drops the escapes, and the line ends between values. */
static char *bare_sgf(char *text)
{
    char *kept = text;
    bool in_value = false;
    for (const char *at = text; *at; at++) {
        if (*at == '\\')
            at++;
        else if (*at == '[' || *at == ']')
            in_value = *at == '[';
        if (in_value || *at != '\n')
            *kept++ = *at;
    }
    *kept = '\0';
    return text;
}

static void put_node(struct ttt_text *text, const ttt_record *record, int node)
{
    char keys[256];
    ttt_record_keys(record, node, keys, sizeof keys);
    ttt_text_char(text, ';');
    for (const char *key = strtok(keys, " "); key; key = strtok(NULL, " ")) {
        ttt_text_string(text, key);
        for (int i = 0; ttt_record_property(record, node, key, i, NULL, 0) >= 0; i++) {
            ttt_text_char(text, '[');
            ttt_text_string(text, value_of(record, node, key, i));
            ttt_text_char(text, ']');
        }
    }
}

/* All that the interface shows below `parent`, in the same bare form. */
static void put_children(struct ttt_text *text, const ttt_record *record, int parent)
{
    int first = ttt_record_child(record, parent);
    for (int node = first; node; node = ttt_record_sibling(record, node)) {
        bool forks = parent == TTT_NO_NODE || ttt_record_sibling(record, first);
        ttt_text_string(text, forks ? "(" : "");
        put_node(text, record, node);
        put_children(text, record, node);
        ttt_text_string(text, forks ? ")" : "");
    }
}

START_TEST(a_file_of_a_release_opens_whole)
{
    const char *path = path_of(fixtures[_i].file);
    ttt_record *record = record_in(path);
    ck_assert_str_eq(message_of(record), "");
    ck_assert_str_eq(tags_of(record, 0), fixtures[_i].tags);
    if (fixtures[_i].games)
        ck_assert_str_eq(describe_all(record, 15), fixtures[_i].games);

    char tree[1024], *file = test_read_file(path, NULL);
    struct ttt_text text = ttt_text_begin(tree, sizeof tree);
    put_children(&text, record, TTT_NO_NODE);
    ttt_text_end(&text);
    const char *wanted = strstr(fixtures[_i].file, ".sgf") ? bare_sgf(file) : fixtures[_i].tree;
    if (wanted)
        ck_assert_str_eq(tree, wanted);
    free(file);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_saved_opening_is_played_again)
{
    ttt_record *record = record_in(path_of("match.sgf"));
    ttt_game *game = ttt_game_create();
    ttt_opening *opening = ttt_opening_create();
    int leaf = ttt_record_leaf(record, 0);
    ck_assert_int_eq(ttt_record_preset_moves(record, leaf), 5);
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);

    char *words = strdup(value_of(record, ttt_record_parent(record, leaf), "KA", 0));
    int rule = ttt_opening_parse_rule(strtok(words, " "));
    ck_assert_int_eq(rule, TTT_OPENING_TARAGUCHI10);
    ck_assert_int_eq(ttt_opening_start(opening, game, rule), TTT_OK);
    for (const char *word; (word = strtok(NULL, " "));)
        ck_assert_int_eq(ttt_opening_act(opening, ttt_opening_parse_action(opening, word)), TTT_OK);
    ck_assert_int_eq(ttt_opening_info(opening, TTT_OPENING_INFO_STEP), TTT_STEP_OVER);
    ck_assert_int_eq(ttt_opening_offers(opening, NULL, 0), 10);
    ck_assert_int_eq(ttt_opening_mark(opening, 0), TTT_O);
    ttt_opening_copy_game(opening, game);
    ck_assert_str_eq(describe(game), "15x15 k5 r4 X: h8 h9 i9 i8 g10");
    free(words);
    ttt_opening_destroy(opening);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_set_up_keeps_its_ages_and_its_small_board)
{
    ttt_record *record = record_in(path_of(_i ? "variants.sgf" : "variants.txt"));
    char *positions = written(record, TTT_FORMAT_POSITION);
    ck_assert_ptr_nonnull(strstr(positions, "x.o/ox./.xo x k=3 vanishing ages=331122\n"));
    ck_assert_ptr_nonnull(strstr(positions, " o k=3 ultimate,most-boards board=5\n"));
    free(positions);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_puzzle_is_still_set)
{
    ttt_record *record = record_in(path_of("puzzle.sgf"));
    ck_assert_int_eq(ttt_record_puzzle(record, ttt_record_next_puzzle(record, TTT_NO_NODE)), 3);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(stored_scores_reach_a_book)
{
    ttt_record *record = record_in(path_of("scores.sgf"));
    ttt_book *book = ttt_book_create();
    ttt_game *game = ttt_game_create();
    ck_assert_int_ge(ttt_book_add(book, record, ttt_record_child(record, TTT_NO_NODE), game), 0);
    ttt_game_start(game, TTT_X);
    ttt_game_move(game, 4);
    ck_assert_int_eq(ttt_book_info(book, game, 0, TTT_BOOK_OUTCOME), TTT_OUTCOME_DRAW);
    ck_assert_int_eq(ttt_book_info(book, game, 1, TTT_BOOK_OUTCOME), TTT_OUTCOME_LOSS);
    ttt_game_destroy(game);
    ttt_book_destroy(book);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("files of releases");
    TCase *tests = tcase_create("fixtures");
    tcase_add_loop_test(tests, a_file_of_a_release_opens_whole, 0, COUNT(fixtures));
    tcase_add_test(tests, a_saved_opening_is_played_again);
    tcase_add_loop_test(tests, a_set_up_keeps_its_ages_and_its_small_board, 0, 2);
    tcase_add_test(tests, a_puzzle_is_still_set);
    tcase_add_test(tests, stored_scores_reach_a_book);
    suite_add_tcase(suite, tests);
    return suite;
}
