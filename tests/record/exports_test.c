/* What other programs export, with its names, dates and results: PSQ, PlayOK, Yixin and links. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#define GOMOKU "15x15 k5 r0 X: "
#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define LINK "https://www.playok.com/p/?g=gm."
#define SEATS "[Black \"Ann\"]\n[White \"Bo\"]\n[BlackElo \"1300\"]\n[WhiteElo \"1250\"]\n"

/* The tags are those of the first game. Of the message, only the start is given. */
static const struct {
    const char *bytes;
    size_t length;
    const char *games, *tags, *message;
} exports[] = {
    /* PlayOK, where the names and the result go by who opened */
    {BYTES("[Event \"Club \"A\" night\"]\n[Site \"PlayOK\"]\n[Date \"2025.03.09\"]\n[Round \"2\"]\n"
           "[TimeControl \"300\"]\n[Result \"0-1\"]\n" SEATS "\n1. h8 i9"),
     GOMOKU "h8 i9 =O agreed",
     "PB[Ann]BR[1300]PW[Bo]WR[1250]EV[Club \"A\" night]RO[2]DT[2025-03-09]PC[PlayOK]TM[300]RE[W+]",
     ""},
    {BYTES(SEATS "1. h8 h9 2. i9 black 3. g7 0-1"), GOMOKU "h8 h9 i9 g7 =X agreed",
     "PB[Bo]BR[1250]PW[Ann]WR[1300]RE[B+]", ""},
    {BYTES("[Event \"?\"]\n[Round \"-\"]\n[Site \"\"]\n[White \"Bo\"]\n1. h8 i9 1/2-1/2"),
     GOMOKU "h8 i9 =- agreed", "PW[Bo]RE[0]", ""},
    {BYTES("[Date \"2025\"]\n[GameType \"61\"]\nh8"), GOMOKU "h8", "DT[2025]", ""},
    {BYTES("[Date \"2025-03-09\"]\n[Black \"\"]\nh8"), GOMOKU "h8", "DT[2025-03-09]", ""},
    {BYTES("[Date \"2025.March\"]\n[Black \"\"]\nh8"), GOMOKU "h8", "DT[2025.March]", ""},
    {BYTES("[Final]\n[Time \"20:15:00\"]\n[Black \"Ann\"]\nh8"), GOMOKU "h8", "PB[Ann]",
     "left out: the title (line 1), tags that SGF has no property for (line 2)"},

    /* The same in a link: either alphabet, and a URL's escapes */
    {BYTES(LINK "W0JsYWNrICJBPj4+Pz8/Il0KMS4gaDggaTk="), GOMOKU "h8 i9", "PB[A>>>???]", ""},
    {BYTES(LINK "W0JsYWNrICJBPj4-Pz8_Il0KMS4gaDggaTk="), GOMOKU "h8 i9", "PB[A>>>???]", ""},
    {BYTES(LINK "W0JsYWNrICJBPj4%2BPz8%2fIl0KMS4gaDggaTk="), GOMOKU "h8 i9", "PB[A>>>???]", ""},
    {BYTES(LINK "W0JsYWNrICJKb3PpIl0KMS4gaDggaTk="), GOMOKU "h8 i9", "PB[José]",
     "text that is not UTF-8"},

    /* Links that end in moves */
    {BYTES("gomocalc.com/#/h8i9?lang=en"), GOMOKU "h8 i9", "", ""},
    {BYTES("https://www.playok.com/p/?g=gm%2Bh8i9&a=1"), GOMOKU "h8 i9", "", ""},
    {BYTES("https://www.gomocalc.com/#/about\nh8 i9"), GOMOKU "h8 i9", "", "left out: "},
    {BYTES("# mine\nhttps://www.gomocalc.com/#/h8i9"), GOMOKU "h8 i9", "",
     "left out: comments (line 1)"},

    /* PSQ */
    {BYTES(PSQ "8,8,40\n9,7,0\nhomo-Ann\npela.zip\n-1\n1,Freestyle"), GOMOKU "h8 i9 =X agreed",
     "PB[Ann]PW[pela.zip]RE[B+]", ""},
    {BYTES(PSQ "8,8,0\n?\nhomo-\n999\n"), GOMOKU "h8", "", ""},
    {BYTES(PSQ "-1\n1,Freestyle"), "15x15 k5 r0 X:", "", ""},
    {BYTES(PSQ "8,8,0\n-1\n0,Blitz"), GOMOKU "h8 =- agreed", "EV[Blitz]RE[0]",
     "line 4, column 3: the league \"Blitz\" names no known rules"},
    {BYTES(PSQ "8,8,0\n" PSQ "9,7,0\n-1\nSaved at home"), GOMOKU "h8 | " GOMOKU "i9", "",
     "left out: text after a game (line 6)"},
    {BYTES("Piskvorky 2025\nPiskvorky club\n" PSQ "8,8"), GOMOKU "h8", "",
     "left out: the title (line 1)"},
    {BYTES("Ann\nBo\n7,7,5\n"), "20x20 k5 r0 X: h13", "PB[Ann]PW[Bo]", "a .rec file names no"},

    /* Yixin-Board */
    {BYTES("15\n15\n0\n"), "15x15 k5 r0 X:", "", ""},
    {BYTES("\x02\x70\x71"), GOMOKU "h8 i8", "", ""},
    {BYTES("\x09\x70\x80\x90\xa0\xb0\xc0\xd0\xe0\x71"), GOMOKU "h8 i7 j6 k5 l4 m3 n2 o1 i8", "",
     ""},
    {BYTES("\x09!$%&?@AB|"), GOMOKU "d13 g13 h13 i13 d11 e11 f11 g11 e7", "", ""},

    /* Text that has the length of a .pos file, and no byte twice */
    {BYTES("\x09h8 i9,j10"), GOMOKU "h8 i9 j10", "", ""},
};

START_TEST(an_export_opens_with_its_tags)
{
    ttt_record *record = record_of_bytes(exports[_i].bytes, exports[_i].length);
    const char *message = exports[_i].message;
    ck_assert_msg(strncmp(message_of(record), message, *message ? strlen(message) : 1) == 0,
                  "%s: %s", exports[_i].bytes, message_of(record));
    ck_assert_str_eq(tags_of(record, 0), exports[_i].tags);
    ck_assert_str_eq(describe_all(record, 15), exports[_i].games);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    int format;
    const char *text, *place;
} damages[] = {
    {TTT_FORMAT_AUTO, SEATS "1. h8 i9x", "line 5, column 7"},
    {TTT_FORMAT_AUTO, SEATS "1 h8 2", "line 5, column 1"},
    {TTT_FORMAT_AUTO, SEATS "[Round \"2\"\nh8", "line 5, column 1"},
    {TTT_FORMAT_AUTO, "[GameType \"61,0\"]\nh8", "line 1, column 1"},
    {TTT_FORMAT_AUTO, "Piskvorky 15x15, 0:0, 2\n8,8,0", "line 1, column 1"},
    {TTT_FORMAT_AUTO, "Piskvorky 15x15, 0:0, 0, 7\n8,8,0", "line 1, column 1"},
    {TTT_FORMAT_AUTO, PSQ "8,8,0,0\n", "line 2, column 1"},
    {TTT_FORMAT_AUTO, PSQ "8,8,0\nAnn\nBo\n-1 won\n", "line 3, column 1"},
    {TTT_FORMAT_AUTO, PSQ "8,8,0\n-1\n2,\n", "line 4, column 1"},
    {TTT_FORMAT_AUTO, "Ann\nBo\n7,7,5\n-1\n8,8,5", "line 5, column 1"},
    {TTT_FORMAT_PSQ, "Ann\nBo\n7 7 5", "line 1, column 1"},
    {TTT_FORMAT_PSQ, "\n", "line 1, column 1"},
    {TTT_FORMAT_MOVES, "15\n15\n1\n", "line 1, column 1"},
    {TTT_FORMAT_MOVES, "\x02\x70\x70", "line 1, column 1"},
    {TTT_FORMAT_MOVES, "\x02\x70\xe1", "line 1, column 1"},
    {TTT_FORMAT_MOVES, "# nothing", "line 1, column 1"},
};

START_TEST(damage_is_refused_with_its_place)
{
    ttt_record *record = ttt_record_create();
    const char *text = damages[_i].text, *place = damages[_i].place;
    int result = ttt_record_read(record, damages[_i].format, text, strlen(text));
    ck_assert_msg(result == TTT_E_SYNTAX && strncmp(message_of(record), place, strlen(place)) == 0,
                  "%s: %d, %s", text, result, message_of(record));
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_move_off_every_board_is_kept_as_written)
{
    static const char *const moves[] = {"0,8,0", "8,0,0", "27,8,0", "8,27,0"};
    for (int i = 0; i < COUNT(moves); i++) {
        char text[64];
        snprintf(text, sizeof text, PSQ "%s\n", moves[i]);
        ttt_record *record = record_of(text);
        ck_assert_ptr_nonnull(strstr(message_of(record), "is off the board"));
        ck_assert_str_eq(value_of(record, ttt_record_leaf(record, 0), "B", 0), moves[i]);
        ttt_record_destroy(record);
    }
}
END_TEST

/* X has h8 i8 and j9 j10, so j8 is a double three. O's four from k7 to n4 needs just j8. */
#define CORNERED "8,8,0\n11,9,0\n9,8,0\n12,10,0\n10,7,0\n13,11,0\n10,6,0\n1,1,0\n15,13,0\n"
#define FOUR "14,12,0\n"

/* The judge says that someone won, and the first move took no time. */
static const struct {
    const char *moves, *league;
    int winner;
} verdicts[] = {
    {CORNERED FOUR, "Renju", TTT_O},
    {CORNERED FOUR, "Freestyle", TTT_NONE},
    {CORNERED, "Renju", TTT_NONE},
    /* X can block this other four, on a15 to d15, without a foul. */
    {CORNERED "2,1,0\n1,15,0\n3,1,0\n3,15,0\n4,1,0\n", "Renju", TTT_NONE},
    /* X need not block, with a five to make on e1. */
    {CORNERED "3,1,0\n1,15,0\n5,1,0\n2,15,0\n7,1,0\n3,15,0\n9,1,0\n4,15,0\n" FOUR, "Renju",
     TTT_NONE},
};

START_TEST(a_four_that_only_a_foul_could_block_has_won)
{
    char text[512];
    snprintf(text, sizeof text, PSQ "%sa.zip\nb.zip\n-1\n2,%s\n", verdicts[_i].moves,
             verdicts[_i].league);
    ttt_game *game = ttt_game_create();
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_PSQ; format++) {
        ttt_record *record = record_of(text);
        char *saved = written(record, format);
        ttt_record *copy = record_of(saved);
        ck_assert_int_eq(ttt_record_replay(copy, 0, game), TTT_OK);
        ck_assert_int_eq(ttt_game_winner(game), verdicts[_i].winner);
        ck_assert_int_eq(ttt_game_ending(game),
                         verdicts[_i].winner ? TTT_END_FORFEIT : TTT_END_NONE);
        free(saved);
        ttt_record_destroy(copy);
        ttt_record_destroy(record);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_merge_and_a_book_keep_a_win_that_the_judge_left_to_be_worked_out)
{
    char text[512];
    snprintf(text, sizeof text, PSQ "%sa.zip\nb.zip\n-1\n2,%s\n", verdicts[_i].moves,
             verdicts[_i].league);
    ttt_record *record = record_of(text);
    ttt_game *game = ttt_game_create();
    ttt_book *book = ttt_book_create();
    ck_assert_int_eq(ttt_record_replay_to(record, ttt_record_child(record, TTT_NO_NODE), game), 0);
    ck_assert_int_eq(ttt_book_add(book, record, TTT_NO_NODE, game), 1);
    ck_assert_int_eq(ttt_book_info(book, game, TTT_BOOK_ANY_MOVE, TTT_BOOK_LOSSES),
                     verdicts[_i].winner == TTT_O);
    ck_assert_int_eq(ttt_record_merge(record, NULL, 0), 1);
    ck_assert_str_eq(tag_of(record, 0, "RE"), verdicts[_i].winner ? "W+F" : "");
    ttt_book_destroy(book);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_foul_that_was_played_loses_and_stays_in_the_file)
{
    ttt_record *record = record_of(PSQ CORNERED FOUR "10,8,0\na.zip\nb.zip\n-1\n2,Renju\n");
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_PSQ; format++) {
        char *saved = written(record, format);
        ttt_record *copy = record_of(saved);
        ck_assert_ptr_nonnull(strstr(describe_all(copy, 15), " n4 =O forfeit"));
        ck_assert_ptr_nonnull(strstr(message_of(copy), "(X j8) is illegal: a double three"));
        free(saved);
        ttt_record_destroy(copy);
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_verdict_does_not_hold_for_a_game_that_was_played_on)
{
    ttt_record *record = record_of(PSQ CORNERED "a.zip\nb.zip\n-1\n2,Renju\n");
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
    int four = ttt_game_parse_cell(game, "n4");
    ck_assert_int_gt(ttt_record_play(record, ttt_record_leaf(record, 0), game, four), 0);
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
    ck_assert_int_eq(ttt_game_turn(game), TTT_X);
    ck_assert_str_eq(message_of(record), "");
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* Piskvork starts any name without "homo-" as an engine. */
static const struct {
    const char *name, *line;
} psq_names[] = {
    {"Ann", "\nhomo-Ann\n"},      {"J. Doe", "\nhomo-J. Doe\n"},   {"pbrain.EXE", "\npbrain.EXE\n"},
    {"pela.zip", "\npela.zip\n"}, {"1,2.zip", "\nhomo-1,2.zip\n"},
};

START_TEST(only_an_engine_is_saved_as_one)
{
    ttt_record *record = record_of("h8 i9");
    ck_assert_int_eq(ttt_record_set_tag(record, 0, "PB", psq_names[_i].name), TTT_OK);
    char *text = written(record, TTT_FORMAT_PSQ);
    ck_assert_msg(strstr(text, psq_names[_i].line), "%s", text);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_PSQ, text, strlen(text)), 1);
    ck_assert_str_eq(tag_of(record, 0, "PB"), psq_names[_i].name);
    free(text);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_format_that_is_named_takes_in_its_kin)
{
    static const struct {
        int format, flags;
        const char *text, *game;
    } kin[] = {
        {TTT_FORMAT_MOVES, 0, "15\n15\n1\n7 7\n", "X: h8"},
        {TTT_FORMAT_MOVES, 0, "[Black \"Ann\"]\n[White \"Bo\"]\n\n1. h8 i9", "X: h8 i9"},
        {TTT_FORMAT_POSITION, 0, "1 0 0\n0 2 0\n0 0 0", "[Xa3 Ob2] X:"},
        /* Counting from 0 makes rows of digits into games, unless they are a board of 7x6. */
        {TTT_FORMAT_AUTO, TTT_READ_FROM_ZERO, "100\n020\n000", "X: b1 a1 a2"},
        {TTT_FORMAT_AUTO, TTT_READ_FROM_ZERO,
         "0000000\n0000000\n0000000\n0000000\n0000000\n0001000", "[Xd1] O:"},
    };
    ttt_record *record = ttt_record_create();
    for (int i = 0; i < COUNT(kin); i++) {
        ck_assert_int_gt(ttt_record_read_with(record, kin[i].format, kin[i].flags, NULL,
                                              kin[i].text, strlen(kin[i].text)),
                         0);
        ck_assert_msg(strstr(describe_all(record, 15), kin[i].game), "%s",
                      describe_all(record, 15));
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(what_only_psq_holds_is_named_when_it_is_left_out)
{
    ttt_record *record = record_of(PSQ "8,8,0\n15\n");
    ck_assert_int_gt(ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0), 0);
    ck_assert_ptr_nonnull(strstr(message_of(record), "PSQ's status"));
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("other programs' exports");
    TCase *tests = tcase_create("exports");
    tcase_add_loop_test(tests, an_export_opens_with_its_tags, 0, COUNT(exports));
    tcase_add_loop_test(tests, damage_is_refused_with_its_place, 0, COUNT(damages));
    tcase_add_test(tests, a_move_off_every_board_is_kept_as_written);
    tcase_add_loop_test(tests, a_four_that_only_a_foul_could_block_has_won, 0, COUNT(verdicts));
    tcase_add_test(tests, a_foul_that_was_played_loses_and_stays_in_the_file);
    tcase_add_test(tests, a_verdict_does_not_hold_for_a_game_that_was_played_on);
    tcase_add_loop_test(tests, only_an_engine_is_saved_as_one, 0, COUNT(psq_names));
    tcase_add_loop_test(tests, a_merge_and_a_book_keep_a_win_that_the_judge_left_to_be_worked_out,
                        0, COUNT(verdicts));
    tcase_add_test(tests, a_format_that_is_named_takes_in_its_kin);
    tcase_add_test(tests, what_only_psq_holds_is_named_when_it_is_left_out);
    suite_add_tcase(suite, tests);
    return suite;
}
