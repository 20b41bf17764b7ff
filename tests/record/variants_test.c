/* Misere, vanishing and Ultimate in every text that holds a game. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#include "../../lib/base/random.h"

static struct ttt_random dice = {1};

static ttt_game *game_under(int side, int k, int rules)
{
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_game_configure(game, side, side, k, rules), TTT_OK);
    ttt_game_start(game, TTT_X);
    return game;
}

/* All that the next moves depend on, but for repetition. */
struct snapshot {
    int rules, k, turn, boards[9];
    uint8_t marks[TTT_MAX_CELLS], ages[TTT_MAX_CELLS];
};

static struct snapshot snapshot_of(const ttt_game *game)
{
    struct snapshot shot = {ttt_game_rules(game), ttt_game_k(game), .turn = ttt_game_turn(game)};
    for (int index = 0; index < 9; index++)
        shot.boards[index] = ttt_game_small_board(game, index);
    ttt_game_marks(game, shot.marks, TTT_MAX_CELLS);
    ttt_game_ages(game, shot.ages, TTT_MAX_CELLS);
    return shot;
}

static void expect_same_position(const ttt_game *one, const ttt_game *other)
{
    struct snapshot first = snapshot_of(one), second = snapshot_of(other);
    if (memcmp(&first, &second, sizeof first) != 0)
        ck_abort_msg("not the position of %s", describe(one));
}

/* Takes `other` back to its start. */
static void expect_same_game(const ttt_game *game, ttt_game *other)
{
    ttt_game *copy = ttt_game_create();
    ttt_game_copy(copy, game);
    ck_assert_int_eq(ttt_game_ending(other), ttt_game_ending(game));
    ck_assert_int_eq(ttt_game_winner(other), ttt_game_winner(game));
    ck_assert_int_eq(ttt_game_history(other, NULL, 0), ttt_game_history(game, NULL, 0));
    do
        expect_same_position(copy, other);
    while (ttt_game_undo(copy) == TTT_OK && ttt_game_undo(other) == TTT_OK);
    ttt_game_destroy(copy);
}

static void play_at_random(ttt_game *game, int plies)
{
    int32_t moves[TTT_MAX_CELLS];
    for (int count; plies-- > 0 && (count = ttt_game_legal_moves(game, moves, TTT_MAX_CELLS));)
        ttt_game_move(game, moves[ttt_random_below(&dice, count)]);
}

/* Writes `game` in `format`, and reads it into `into`, which lends its settings. */
static void pass_through(const ttt_game *game, int format, ttt_game *into)
{
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_add(record, game), 0);
    char *text = written(record, format);
    ttt_record *read = record_of(text);
    ck_assert_msg(ttt_record_replay(read, 0, into) == 0, "%s: %s", text, message_of(read));
    free(text);
    ttt_record_destroy(read);
    ttt_record_destroy(record);
}

static void pass_through_match(const ttt_game *game, ttt_game *into)
{
    static char text[8192];
    ttt_match *match = ttt_match_create(), *read = ttt_match_create();
    ttt_record *record = ttt_record_create();
    ttt_match_start(match, game, TTT_OPENING_NONE, 60000, 0, TTT_UNLIMITED);
    ck_assert_int_lt(ttt_match_write(match, text, sizeof text), sizeof text);
    ck_assert_msg(ttt_match_read(read, text) == TTT_OK, "%.200s", text);
    int leaf = ttt_record_add_match(record, TTT_NO_NODE, read);
    ck_assert_int_eq(ttt_record_replay_match(record, leaf, match), 0);
    ttt_match_copy_game(match, into);
    ttt_record_destroy(record);
    ttt_match_destroy(match);
    ttt_match_destroy(read);
}

START_TEST(games_come_back_whole)
{
    static const int kinds[][3] = {
        {3, 3, TTT_RULE_VANISHING},
        {6, 4, TTT_RULE_VANISHING},
        {26, 26, TTT_RULE_VANISHING},
        {9, 3, TTT_RULE_ULTIMATE},
        {9, 3, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS},
        {4, 3, TTT_RULE_MISERE},
        {6, 4, TTT_RULE_MISERE | TTT_RULE_GRAVITY},
    };
    for (int round = 0; round < 20 * COUNT(kinds); round++) {
        const int *kind = kinds[round % COUNT(kinds)];
        ttt_game *game = game_under(kind[0], kind[1], kind[2]), *read = ttt_game_create();
        if (round % 2) {
            play_at_random(game, ttt_random_below(&dice, 7 * kind[0]));
            pass_through(game, TTT_FORMAT_POSITION, read);
            expect_same_position(game, read);
            ttt_game_copy(game, read);
        }
        play_at_random(game, round < 2 * COUNT(kinds) ? TTT_MAX_HISTORY : 1 + round / 2);
        if (round % 2 == 0) {
            ttt_game_copy(read, game);
            pass_through(game, TTT_FORMAT_MOVES, read);
            expect_same_game(game, read);
        }
        ttt_game_configure(read, 15, 15, 5, TTT_RULE_RENJU);
        pass_through(game, TTT_FORMAT_SGF, read);
        expect_same_game(game, read);
        pass_through_match(game, read);
        expect_same_game(game, read);
        ttt_game_destroy(game);
        ttt_game_destroy(read);
    }
}
END_TEST

/* The last position of the text's first game, without its line end. */
static const char *position_in(const char *text)
{
    static char line[256];
    ttt_record *record = record_of(text), *last = ttt_record_create();
    ttt_game *game = ttt_game_create();
    ck_assert_int_ge(ttt_record_replay_to(record, ttt_record_leaf(record, 0), game), 0);
    ttt_record_add(last, game);
    line[ttt_record_write(last, TTT_FORMAT_POSITION, line, sizeof line) - 1] = '\0';
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    ttt_record_destroy(last);
    return line;
}

#define EMPTY_ROWS "........./........./........./........./........./........./........./........."

START_TEST(the_stored_forms)
{
    ttt_record *record = record_of("x.o/.x./oxo o vanishing ages=321321");
    ck_assert_str_eq(sgf_of(record), "(;FF[4]GM[4]CA[UTF-8]SZ[3]KR[k=3 vanishing]RU[vanishing]"
                                     "AB[aa][bb][bc]AW[ca][ac][cc]"
                                     "KV[aa:3][ca:2][bb:1][ac:3][bc:2][cc:1]PL[W])");
    ttt_record_destroy(record);
    ck_assert_str_eq(position_in("(;RU[vanishing]KV[aa:1]AB[aa][ca]KV[ca:2]AW[bb]PL[W];W[ab])"),
                     "x.x/oo./... x k=3 vanishing ages=1212");
    ck_assert_str_eq(position_in("(;RU[most-boards]KB[3])"),
                     "........./" EMPTY_ROWS " x k=3 ultimate,most-boards board=3");

    ttt_match *match = ttt_match_create();
    ttt_game *game = game_under(3, 3, TTT_RULE_VANISHING);
    char text[128];
    ttt_game_start_with(game, (uint8_t[9]){1, 1, 0, 2}, (uint8_t[9]){1, 2, 0, 1}, 9, TTT_O, -1);
    ttt_match_start(match, game, TTT_OPENING_NONE, TTT_UNLIMITED, 0, TTT_UNLIMITED);
    text[ttt_match_write(match, text, sizeof text) - 4] = '\0';
    ck_assert_str_eq(text, "m1 3,3,3 rules=vanishing setup=oxx.o ages=121 #");
    ttt_game_destroy(game);
    ttt_match_destroy(match);
}
END_TEST

START_TEST(a_later_set_up_keeps_the_ages_and_frees_the_move)
{
    ck_assert_str_eq(position_in("(;RU[vanishing];B[cc];W[ca];B[ba];W[ac];AB[aa]AE[ca]PL[W])"),
                     "xx./.../o.x o k=3 vanishing ages=1213");
    ck_assert_str_eq(position_in("(;RU[ultimate];B[aa];PL[W])"),
                     "x......../" EMPTY_ROWS " o k=3 ultimate board=1");
    ck_assert_str_eq(position_in("(;RU[ultimate];B[aa];AB[ba]PL[W])"),
                     "xx......./" EMPTY_ROWS " o k=3 ultimate");
    ck_assert_str_eq(position_in("(;SZ[3];B[aa];KV[aa:2]KB[4];W[bb])"),
                     "x../.o./... x k=3 freestyle");
}
END_TEST

START_TEST(play_goes_on_past_an_illegal_move)
{
    ck_assert_str_eq(position_in("(;RU[ultimate];B[aa];W[ea])"),
                     "x...o..../" EMPTY_ROWS " x k=3 ultimate board=2");
    ck_assert_str_eq(position_in("(;RU[vanishing];B[aa];B[ba];B[ab];B[cc])"),
                     ".x./x../..x o k=3 vanishing ages=321");
}
END_TEST

static void expect_refusal(const char *text, int error, const char *reason)
{
    ttt_record *record = ttt_record_create();
    ttt_game *game = ttt_game_create();
    int result = ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text));
    ck_assert_int_eq(result < 0 ? result : ttt_record_replay(record, 0, game), error);
    ck_assert_msg(strstr(message_of(record), reason), "%s: %s", text, message_of(record));
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}

START_TEST(what_is_wrong_is_named)
{
    expect_refusal("xx./o../... vanishing ages=12", TTT_E_SYNTAX, "for each mark");
    expect_refusal("xx./o../... vanishing ages=1211", TTT_E_SYNTAX, "for each mark");
    expect_refusal("xx./o../... vanishing ages=111", TTT_E_SYNTAX, "no two alike");
    expect_refusal("xx./o../... ages=121", TTT_E_SYNTAX, "needs the word vanishing");
    expect_refusal("xx./o../... board=1", TTT_E_SYNTAX, "needs the word ultimate");
    expect_refusal("xx./o../... ultimate board=0", TTT_E_SYNTAX, "1 to 9");
    expect_refusal("xx./o../... ultimate", TTT_E_UNSUPPORTED, "9x9 with k = 3, not on 3x3");
    expect_refusal("xxo/oox/... vanishing", TTT_E_SYNTAX, "who is to move");
    expect_refusal("xx./xx./... o vanishing", TTT_E_LIMIT, "more than the 3 marks");
    expect_refusal("(;RU[ultimate];B[aa];W[ee])", TTT_E_WRONG_BOARD, "another small board");
}
END_TEST

START_TEST(an_age_or_a_small_board_that_is_none_has_no_effect)
{
    static const char *const values[] = {"KV[3]",     "KV[aa]", "KV[aa:0]", "KV[aa:27]",
                                         "KV[aa:1x]", "KB[10]", "KB[-1]"};
    for (int i = 0; i < COUNT(values); i++) {
        char text[64];
        snprintf(text, sizeof text, "(;SZ[3]RU[vanishing]AB[aa]PL[W]%s)", values[i]);
        ttt_record *record = record_of(text);
        ck_assert_msg(strstr(message_of(record), "no effect"), "%s", text);
        ck_assert_str_eq(describe_all(record, 3), "3x3 k3 r2048 [Xa3] O:");
        ttt_record_destroy(record);
    }
}
END_TEST

START_TEST(a_move_list_can_be_settled_as_a_variant)
{
    ttt_record *record = record_of("f6 g9");
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_settle(record, root, 15, 15, -1, TTT_RULE_ULTIMATE),
                     TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, -1, TTT_RULE_MOST_BOARDS),
                     TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, -1, TTT_RULE_ULTIMATE), TTT_OK);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, 5, -1), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, -1, -1), TTT_OK);
    ck_assert_str_eq(sgf_of(record),
                     "(;FF[4]GM[4]CA[UTF-8]SZ[9]KR[k=3 ultimate]RU[ultimate];B[fd];W[ga])");
    ttt_record_destroy(record);

    record = record_of("a3 a2 b3 b2 a1 c1 c3 a3");
    root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, -1, TTT_RULE_VANISHING), TTT_OK);
    ck_assert_str_eq(position_in(sgf_of(record)), "oxx/.o./x.o x k=3 vanishing ages=131322");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(formats_of_other_games_refuse)
{
    static const struct {
        const char *text;
        int format;
    } cases[] = {
        {"(;SZ[15]RU[misere];B[aa])", TTT_FORMAT_PSQ},
        {"(;SZ[15]RU[vanishing];B[aa])", TTT_FORMAT_RENLIB},
        {"(;RU[gravity,misere];B[af])", TTT_FORMAT_COLUMNS},
        {"(;RU[ultimate]KB[1];B[aa])", TTT_FORMAT_MOVES},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ttt_record *record = record_of(cases[i].text);
        ck_assert_int_eq(ttt_record_write(record, cases[i].format, NULL, 0), TTT_E_UNSUPPORTED);
        ttt_record_destroy(record);
    }
}
END_TEST

static int games_after_merging(const char *text)
{
    ttt_record *record = record_of(text);
    int games = ttt_record_merge(record, NULL, TTT_MERGE_FOLD | TTT_MERGE_UNIQUE);
    for (int index = 0; index < games; index++) {
        ttt_game *game = ttt_game_create();
        ck_assert_int_eq(ttt_record_replay(record, index, game), 0);
        ttt_game_destroy(game);
    }
    ttt_record_destroy(record);
    return games;
}

START_TEST(merging_keeps_apart_what_differs)
{
    ck_assert_int_eq(games_after_merging("(;RU[ultimate];B[aa];W[bb])(;RU[ultimate];B[ii];W[hh])"),
                     1);
    ck_assert_int_eq(games_after_merging("(;RU[ultimate]KB[1])(;RU[ultimate]KB[2])"), 2);
    ck_assert_int_eq(games_after_merging("(;RU[ultimate];B[aa])(;RU[ultimate];B[ii];KB[2];W[da])"),
                     2);
    ck_assert_int_eq(games_after_merging("(;RU[vanishing]AB[aa][ba]KV[aa:1][ba:2])"
                                         "(;RU[vanishing]AB[ba][aa]KV[ba:2][aa:1])"
                                         "(;RU[vanishing]AB[aa][ba]KV[aa:2][ba:1])"),
                     2);
}
END_TEST

START_TEST(other_ages_are_a_loss_and_another_start)
{
    static const char old[] = "(;RU[vanishing]AB[aa][ba]KV[aa:1][ba:2]PL[W])";
    static const char other[] = "(;RU[vanishing]AB[aa][ba]KV[ba:1][aa:2]PL[W])";
    ttt_record *record = record_of(other), *first = record_of(old);
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_record_replay(record, 0, game), 0);
    ck_assert_int_eq(ttt_record_add_line(first, ttt_record_leaf(first, 0), game), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_check_replace(record, BYTES(old), BYTES(other), NULL, NULL),
                     TTT_E_LOSS);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    ttt_record_destroy(first);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("variants");
    TCase *tcase = tcase_create("variants");
    tcase_add_test(tcase, games_come_back_whole);
    tcase_add_test(tcase, the_stored_forms);
    tcase_add_test(tcase, a_later_set_up_keeps_the_ages_and_frees_the_move);
    tcase_add_test(tcase, play_goes_on_past_an_illegal_move);
    tcase_add_test(tcase, what_is_wrong_is_named);
    tcase_add_test(tcase, an_age_or_a_small_board_that_is_none_has_no_effect);
    tcase_add_test(tcase, a_move_list_can_be_settled_as_a_variant);
    tcase_add_test(tcase, formats_of_other_games_refuse);
    tcase_add_test(tcase, merging_keeps_apart_what_differs);
    tcase_add_test(tcase, other_ages_are_a_loss_and_another_start);
    suite_add_tcase(suite, tcase);
    return suite;
}
