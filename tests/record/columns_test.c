/* Four in a row as people and programs write it: lists of columns, and boards of numbers. */
#include "describe.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../lib/base/random.h"

#define FOUR "7x6 k4 r512 X: "

static int read_as(ttt_record *record, int flags, const char *text)
{
    return ttt_record_read_with(record, TTT_FORMAT_AUTO, flags, NULL, text, strlen(text));
}

/* Each `stride` moves get a number and then `mark`. */
static const struct style {
    const char *start, *between, *end, *mark, *between_turns;
    char first;
    int stride;
} styles[] = {
    {"", " ", "", .first = '1'},
    {"", ", ", ".", .first = '1'},
    {"", "-", "", .first = '1'},
    {"", ".", "", .first = '1'},
    {"", "\n", "\n", .first = '1'},
    {"Game 1\r\n\r\n", "\r\n", "", .first = '1'},
    {"", "", "", .first = 'a'},
    {"", " ", "", .first = 'A'},
    {"", "\n", "", .first = 'a'},
    {"[", ", ", "]", .first = '1'},
    {"[\n  ", ",\n  ", "\n]", .first = '1'},
    {"[\"", "\",\"", "\"]", .first = 'a'},
    {"(", ", ", ")", .first = '0'},
    {"", "", "", .first = '0'},
    {"", "\n", "", .first = '0'},
    {"https://connect4.gamesolver.org/en/?pos=", "", "", .first = '1'},
    {"connect4.example/?lang=de&pos=", "", "&hints=1#top", .first = '1'},
    {"", " ", "", ". ", " ", '1', 2},
    {"", " ", "", ".", " ", '1', 2},
    {"", " ", "", ". ", "\n", '1', 2},
    {"", "", "", ". ", " ", '1', 1},
    {"", "", "", ". ", "\n", '1', 1},
    {"", "", "", ") ", "\n\n", '1', 1},
    {"", ", ", "", ": ", "; ", '0', 2},
    {"", " ", "", ". ", " ", 'a', 2},
};

static void write_in_style(FILE *out, const struct style *style, const char *columns)
{
    fputs(style->start, out);
    for (int ply = 0; columns[ply]; ply++) {
        bool is_numbered = style->stride && ply % style->stride == 0;
        if (ply > 0)
            fputs(is_numbered ? style->between_turns : style->between, out);
        if (is_numbered)
            fprintf(out, "%d%s", ply / style->stride + 1, style->mark);
        fputc(columns[ply] - '1' + style->first, out);
    }
    fputs(style->end, out);
}

START_TEST(every_style_gives_the_same_game)
{
    struct ttt_random dice = {4};
    ttt_game *game = ttt_game_create();
    ttt_record *record = ttt_record_create();
    for (int round = 0; round < 200; round++) {
        char columns[43] = "", *text, *expected;
        ttt_game_configure(game, 7, 6, 4, TTT_RULE_GRAVITY);
        ttt_game_start(game, TTT_X);
        for (int ply = 0; ply < 3 + round % 39 && !ttt_game_is_finished(game); ply++) {
            int32_t cells[7];
            int cell = cells[ttt_random_below(&dice, ttt_game_legal_moves(game, cells, 7))];
            ttt_game_move(game, cell);
            columns[ply] = (char)('1' + cell % 7);
        }
        size_t size;
        FILE *out = open_memstream(&text, &size);
        write_in_style(out, &styles[_i], columns);
        fclose(out);
        bool is_from_zero = styles[_i].first == '0';
        if (is_from_zero && strchr(columns, '1'))
            ck_assert_msg(read_as(record, 0, text) == TTT_E_FROM_ZERO, "%s", text);
        ck_assert_msg(read_as(record, is_from_zero ? TTT_READ_FROM_ZERO : 0, text) == 1, "%s: %s",
                      text, message_of(record));
        expected = strdup(describe(game));
        ck_assert_str_eq(describe_all(record, 15), expected);
        free(expected);
        free(text);
    }
    ttt_record_destroy(record);
    ttt_game_destroy(game);
}
END_TEST

#define EMPTY_ROWS(row) row row row row
#define FIRST_COLUMN FOUR "a1 b1 a2 b2 a3 b3 a4 =X line"
#define BOARD "7x6 k4 r512 [Oc2 Xc1 Xd1] O:"

/* With an `error`, `games` is a part of the message. */
static const struct {
    const char *text;
    int error;
    const char *games;
} texts[] = {
    {"1. 4 4\n2. 5\n1. 3 3", 0, FOUR "d1 d2 e1 | " FOUR "c1 c2"},
    {"1. 4\n1... 4\n2. 5", 0, FOUR "d1 d2 e1"},
    {"[[4, 4], [7, 3]]", 0, FOUR "d1 d2 | " FOUR "g1 c1"},
    {"4\n44\n5", 0, FOUR "d1 | " FOUR "d1 d2 | " FOUR "e1"},
    {"4\n\n5", 0, FOUR "d1 | " FOUR "e1"},
    {"445 1-0\n3 3 0-1\n1. 2 2 1/2-1/2", 0, FOUR "d1 d2 e1 | " FOUR "c1 c2 | " FOUR "b1 b2"},
    {"4-4 1-0", TTT_E_FROM_ZERO, "no column 0"},
    {"Dec\n45", 0, FOUR "d1 e1"},
    {"121\n212\n112", 0, FOUR "a1 b1 a2 | " FOUR "b1 a1 b2 | " FOUR "a1 a2 b1"},
    {"1. 4 4 3. 5 3 9. 1", TTT_E_SYNTAX, "the number 9 does not fit move 5"},
    {"1 4\n2 4\n3 5", TTT_E_SYNTAX, "games or numbered moves"},
    {"4, 12, 3", TTT_E_SYNTAX, "expected one column, found \"12\""},
    {"[4, 4, 5", TTT_E_SYNTAX, "never closed"},
    {EMPTY_ROWS(". . . . . . .\n") ". . 2 . . . .\n. . 1 1 . . .", 0, BOARD},
    {EMPTY_ROWS("0000000\n") "0020000\n0011000\n1 2 3 4 5 6 7", 0, BOARD},
    {"Board:\n 0 1 2 3 4 5 6\n" EMPTY_ROWS("|0|0|0|0|0|0|0|\n") "|0|0|2|0|0|0|0|\n|0|0|1|1|0|0|0|",
     0, BOARD},
    {"[" EMPTY_ROWS("[0,0,0,0,0,0,0],") "[0,0,-1,0,0,0,0],[0,0,1,1,0,0,0]]", 0, BOARD},
    {"[" EMPTY_ROWS("0,0,0,0,0,0,0,") "0,0,2,0,0,0,0,0,0,1,1,0,0,0]", 0, BOARD},
    {"array([[0., 0., 1., 1., 0., 0., 0.],\n [0., 0., -1., 0., 0., 0., 0.]" EMPTY_ROWS(
         ",\n [0., 0., 0., 0., 0., 0., 0.]") "], dtype=float32)",
     0, BOARD},
    {"1 0 0\n0 2 0\n0 0 0\n\n100/020/001", 0,
     "3x3 k3 r0 [Xa3 Ob2] X: | 3x3 k3 r0 [Xa3 Ob2 Xc1] O:"},
    {"+-------+\n0000000\n\n0000000\n0000000\n0000000\n0020000\n0011000\n+-------+", 0, BOARD},
    {"?,0,0,0\n0,0,0,0\n0,2,0,0\n0,1,0,0", TTT_E_SYNTAX, "line 1, column 1: expected a board"},
    {"?,4,5,3\n4,4", TTT_E_SYNTAX, "line 1, column 1: expected a column"},
    {"[\n[\n1,\n0,\n0\n],\n[\n0,\n2,\n0\n],\n[\n0,\n0,\n0\n]\n]", 0, "3x3 k3 r0 [Xa3 Ob2] X:"},
    {"1 1 0\n0 0 0\n0 0 1", TTT_E_SYNTAX, "who is to move"},
    {"1. 0. .\n0. 2. 0.\n0. 0. 0.", 0, "3x3 k3 r0 [Xa3 Ob2] X:"},
    {"0001000\n0020000\n" EMPTY_ROWS("0000000\n"), 0, "7x6 k5 r0 [Xd6 Oc5] X:"},
    {"100/020/000\n\n100/02/000", TTT_E_SYNTAX, "a board of 0, 1 and 2"},
    {"100/020/000\n\n100\n02\n000", TTT_E_SYNTAX, "a board of 0, 1 and 2"},
    {"100/020/000\n\n100\n020\n000\n0", TTT_E_SYNTAX, "a board of 0, 1 and 2"},
    {"100/020/000\n\n100\n---\n---\n---\n---\n---\n020\n000", TTT_E_SYNTAX,
     "a board of 0, 1 and 2"},
    {"100/020/000\n\n" EMPTY_ROWS(EMPTY_ROWS("000\n000\n")), TTT_E_SYNTAX, "a board of 0, 1 and 2"},
    {"100/020/000\n\n" EMPTY_ROWS(EMPTY_ROWS(EMPTY_ROWS("00000000000"))), TTT_E_SYNTAX,
     "a board of 0, 1 and 2"},
    {EMPTY_ROWS("1212121\n") "1212121\n1212121", 0,
     EMPTY_ROWS(FIRST_COLUMN " | ") FIRST_COLUMN " | " FIRST_COLUMN},
    {EMPTY_ROWS("1 2 1 2 1 2 1\n") "1 2 1 2 1 2 1\n1 2 1 2 1 2 1", TTT_E_SYNTAX, "who is to move"},
    {"[4, 4,\n\n5]", 0, FOUR "d1 d2 e1"},
    {"1000000\n0200000\n0000000", 0, "7x3 k3 r0 [Xa3 Ob2] X:"},
    {"100/020/000\n\n.../.../...", TTT_E_SYNTAX, "a board of 0, 1 and 2"},
    {"ddc\ndd?", TTT_E_SYNTAX, "a column from a to i"},
};

START_TEST(a_text_is_these_games_or_is_refused)
{
    ttt_record *record = ttt_record_create();
    int result = read_as(record, 0, texts[_i].text);
    ck_assert_msg(texts[_i].error ? result == texts[_i].error : result > 0, "%s: %d, %s",
                  texts[_i].text, result, message_of(record));
    if (result < 0)
        ck_assert_msg(strstr(message_of(record), texts[_i].games), "%s", message_of(record));
    else
        ck_assert_str_eq(describe_all(record, 15), texts[_i].games);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(an_array_that_may_count_from_zero_says_so)
{
    ttt_record *record = record_of("[3, 3, 4]");
    ck_assert_ptr_nonnull(strstr(message_of(record), "counted from 1"));
    ck_assert_int_eq(read_as(record, 0, "[3, 3, 7]"), 1);
    ck_assert_str_eq(message_of(record), "");
    ck_assert_int_eq(read_as(record, TTT_READ_FROM_ZERO, "[3, 3, 4]"), 1);
    ck_assert_str_eq(message_of(record), "");
    ck_assert_int_eq(read_as(record, TTT_READ_FROM_ZERO, "339"), TTT_E_SYNTAX);
    ck_assert_ptr_nonnull(strstr(message_of(record), "a column from 0 to 8"));
    ttt_record_destroy(record);
}
END_TEST

static const char *const remarks[][2] = {
    {"4 4\n5 3\n6", "each line was read as a game"},
    {"1-4 2-4 3-5", "1, 2 and 3 were read as columns"},
    {"4453 1-0", "left out: results"},
    {"44\n53", NULL},
    {"4 4\n\n5 3", NULL},
    {"1. 4 4\n2. 5 3", NULL},
    {"1-4-2-4-3-5", NULL},
    {"1-4 2- 3-5", NULL},
};

START_TEST(a_list_with_another_likely_meaning_says_how_it_was_read)
{
    ttt_record *record = record_of(remarks[_i][0]);
    const char *message = message_of(record);
    ck_assert_msg(remarks[_i][1] ? strstr(message, remarks[_i][1]) != NULL : !*message, "%s: %s",
                  remarks[_i][0], message);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_full_column_makes_no_taller_board)
{
    ttt_record *record = record_of("45\n2222222");
    ck_assert_int_eq(ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0), TTT_E_UNSUPPORTED);
    ck_assert_str_eq(message_of(record), "line 2, column 7: move 7 is illegal: column 2 is full");
    ck_assert_int_eq(ttt_record_settle(record, ttt_record_leaf(record, 1), 7, 7, -1, -1), TTT_OK);
    ck_assert_ptr_nonnull(strstr(sgf_of(record), "SZ[7:6]"));
    ck_assert_ptr_nonnull(strstr(sgf_of(record), ";W[bb];B[ba])"));
    ttt_record_destroy(record);
}
END_TEST

START_TEST(columns_under_other_rules_replay_alike_each_time)
{
    ttt_record *record = record_of("4453");
    ttt_game *game = ttt_game_create();
    int leaf = ttt_record_leaf(record, 0);
    ck_assert_int_eq(ttt_record_set_property(record, leaf, "RU", "exact"), TTT_OK);
    ck_assert_int_eq(ttt_game_configure(game, 9, 9, 4, TTT_RULE_GRAVITY), TTT_OK);
    for (int round = 0; round < 2; round++) {
        ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
        ck_assert_int_eq(ttt_game_width(game), 7);
    }
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(the_default_k_follows_the_board_and_the_rules)
{
    ck_assert_int_eq(ttt_default_k(3, 3, TTT_RULE_FREESTYLE), 3);
    ck_assert_int_eq(ttt_default_k(7, 6, TTT_RULE_FREESTYLE), 5);
    ck_assert_int_eq(ttt_default_k(7, 6, TTT_RULE_GRAVITY), 4);
    ck_assert_int_eq(ttt_default_k(7, 2, TTT_RULE_GRAVITY), 2);
    ck_assert_int_eq(ttt_default_k(4, 4, TTT_RULE_RENJU), 5);
    ck_assert_int_eq(ttt_default_k(0, 3, TTT_RULE_FREESTYLE), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_default_k(3, 3, 2), TTT_E_UNSUPPORTED);
}
END_TEST

START_TEST(games_of_one_move_are_written_apart)
{
    ttt_record *record = record_of("4\n\n5");
    char *text = written(record, TTT_FORMAT_COLUMNS);
    ck_assert_str_eq(text, "4\n\n5\n");
    free(text);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("columns and grids");
    TCase *tests = tcase_create("columns");
    tcase_add_loop_test(tests, every_style_gives_the_same_game, 0, COUNT(styles));
    tcase_add_loop_test(tests, a_text_is_these_games_or_is_refused, 0, COUNT(texts));
    tcase_add_test(tests, an_array_that_may_count_from_zero_says_so);
    tcase_add_loop_test(tests, a_list_with_another_likely_meaning_says_how_it_was_read, 0,
                        COUNT(remarks));
    tcase_add_test(tests, a_full_column_makes_no_taller_board);
    tcase_add_test(tests, columns_under_other_rules_replay_alike_each_time);
    tcase_add_test(tests, the_default_k_follows_the_board_and_the_rules);
    tcase_add_test(tests, games_of_one_move_are_written_apart);
    suite_add_tcase(suite, tests);
    return suite;
}
