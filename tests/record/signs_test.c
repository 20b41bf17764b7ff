/* Signs, labels, arrows and set-ups, which a caller gives by cell. */
#include "describe.h"

#include <stdlib.h>

#include "converter.h"

static ttt_game *game_at(ttt_record *record, int node)
{
    ttt_game *game = ttt_game_create();
    ck_assert_int_ge(ttt_record_replay_to(record, node, game), 0);
    return game;
}

/* A character for each cell. */
static const char *signs_of(const ttt_record *record, int node, const ttt_game *game)
{
    static char text[TTT_MAX_CELLS + 1];
    uint8_t signs[TTT_MAX_CELLS];
    int count = ttt_record_signs(record, node, game, signs, sizeof signs);
    ck_assert_int_gt(count, 0);
    for (int cell = 0; cell < count; cell++)
        text[cell] = ".^o#x*"[signs[cell]];
    text[count] = '\0';
    return text;
}

static const struct {
    const char *text, *signs;
} readings[] = {
    {"(;SZ[3])", "........."},
    {"(;SZ[3]TR[aa]CR[ba]SQ[ca]MA[ab]SL[bb][cc])", "^o#x*...*"},
    {"(;SZ[3]SQ[ba:cb])", ".##.##..."},
    {"(;SZ[3]MA[aa]TR[aa:ca])", "x^^......"},
    {"(;SZ[3]TR[dd][a][][aa:][aa:zz][ca:ac][cc:aa][abc][bb])", "....^...."},
};

START_TEST(signs_are_listed_by_cell)
{
    ttt_record *record = record_of(readings[_i].text);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ttt_game *game = game_at(record, root);
    ck_assert_str_eq(signs_of(record, root, game), readings[_i].signs);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* The centre gets the sign. */
static const struct {
    const char *text;
    int sign;
    const char *signs, *kept;
} edits[] = {
    {"(;SZ[3])", TTT_SIGN_DOT, "....*....", "SL[bb]"},
    {"(;SZ[3]TR[aa])", TTT_SIGN_TRIANGLE, "^...^....", "TR[aa][bb]"},
    {"(;SZ[3]TR[aa:cc])", TTT_SIGN_TRIANGLE, "^^^^^^^^^", "TR[aa:cc]"},
    {"(;SZ[3]TR[aa:bb])", TTT_SIGN_NONE, "^^.^.....", "TR[aa][ba][ab]"},
    {"(;SZ[3]TR[bb][bb]MA[bb]C[a])", TTT_SIGN_CIRCLE, "....o....", "C[a]"},
    {"(;SZ[3]SQ[zz][ac:cc][bb][?])", TTT_SIGN_CROSS, "....x.###", "SQ[zz][ac:cc][?]"},
    {"b2 a1", TTT_SIGN_SQUARE, "....#....", "SQ[bb]"},
};

START_TEST(a_cell_gets_one_sign_and_the_rest_stays)
{
    ttt_record *record = record_of(edits[_i].text);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ttt_game *game = game_at(record, root);
    char *before = written(record, TTT_FORMAT_SGF);
    ck_assert_int_ge(ttt_record_checkpoint(record, root), 0);
    ck_assert_int_eq(ttt_record_set_sign(record, root, game, 4, edits[_i].sign), TTT_OK);
    ck_assert_str_eq(signs_of(record, root, game), edits[_i].signs);
    ck_assert_msg(strstr(sgf_of(record), edits[_i].kept), "%s", sgf_of(record));

    ttt_record *saved = record_of(sgf_of(record));
    ck_assert_str_eq(signs_of(saved, ttt_record_child(saved, TTT_NO_NODE), game), edits[_i].signs);
    ttt_record_undo(record); /* fails where the cell had that sign */
    char *after = written(record, TTT_FORMAT_SGF);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
    ttt_game_destroy(game);
    ttt_record_destroy(saved);
    ttt_record_destroy(record);
}
END_TEST

static const char *label_of(const ttt_record *record, int node, const ttt_game *game, int cell)
{
    static char text[32];
    ck_assert_int_ge(ttt_record_label(record, node, game, cell, convert, NULL, text, 32), 0);
    return text;
}

/* The centre's label, as it is read and as it is then set. */
static const struct {
    const char *text, *old, *label, *kept;
} labellings[] = {
    {"(;SZ[3])", "", "A", "LB[bb:A]"},
    {"(;SZ[3]LB[bb:A][aa:B]C[c])", "A", NULL, "LB[aa:B]C[c]"},
    {"(;SZ[3]LB[bb:A][bb:B][aa:C][bb:D])", "A", "a]\\", "LB[aa:C][bb:a\\]\\\\]"},
    {"(;SZ[3]LB[bb:]C[c]LB[bb\\:x:y])", "x:y", "", "SZ[3]C[c]"},
    {"(;SZ[3]LB[bb][zz:A][?][ bb :B])", "B", "C", "LB[bb][zz:A][?][bb:C]"},
    {"(;SZ[3]CA[Shift_JIS]LB[bb:\x95\x5c][aa:\x95\x5c])", "表", NULL, "LB[aa:\x95\x5c]"},
    {"(;SZ[3]CA[Shift_JIS]LB[bb:A][aa:\x95\x5c])", "A", "é", "LB[aa:表][bb:é]"},
    {"(;SZ[3]LB[bb:A][aa:B])", "A", "A", "LB[bb:A][aa:B]"},
    {"(;SZ[3]LB[bb:AB])", "AB", "A", "LB[bb:A]"},
    {"b2 a1", "", "A", "LB[bb:A]"},
};

START_TEST(a_cell_gets_one_label_and_the_rest_stays)
{
    ttt_record *record = record_of(labellings[_i].text);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ttt_game *game = game_at(record, root);
    const char *label = labellings[_i].label;
    ck_assert_str_eq(label_of(record, root, game, 4), labellings[_i].old);
    char *before = written(record, TTT_FORMAT_SGF);
    ck_assert_int_ge(ttt_record_checkpoint(record, root), 0);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, 4, label, convert, NULL), TTT_OK);
    ck_assert_str_eq(label_of(record, root, game, 4), label ? label : "");
    ck_assert_msg(strstr(sgf_of(record), labellings[_i].kept), "%s", sgf_of(record));

    ttt_record_undo(record); /* fails where the cell had that label */
    char *after = written(record, TTT_FORMAT_SGF);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* A list counts its rows from the bottom, so a larger board moves them all. */
START_TEST(a_label_stays_with_a_move_of_a_list)
{
    ttt_record *record = record_of("b2 a1");
    int root = ttt_record_child(record, TTT_NO_NODE);
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_game_configure(game, 4, 4, 3, 0), TTT_OK);
    int b2 = ttt_game_cell(game, 2, 1);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, b2, "A", NULL, NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, 0, "B", NULL, NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_node_move(record, ttt_record_child(record, root), game), b2);
    ck_assert_str_eq(label_of(record, root, game, b2), "A");
    ck_assert_str_eq(label_of(record, root, game, 0), "B");
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_refused_edit_changes_nothing)
{
    ttt_record *record = record_of("(;SZ[3]TR[aa]LB[aa:A])");
    int root = ttt_record_child(record, TTT_NO_NODE);
    ttt_game *game = game_at(record, root), *larger = ttt_game_create();
    char *before = written(record, TTT_FORMAT_SGF);
    ck_assert_int_eq(ttt_game_configure(larger, 4, 4, 3, 0), TTT_OK);
    ck_assert_int_eq(ttt_record_add_set_up(record, root, game, larger), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_game_start(larger, TTT_X), TTT_OK);

    ck_assert_int_eq(ttt_record_add_set_up(record, root, game, larger), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_add_set_up(record, root, larger, larger), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_add_set_up(record, root, game, NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_set_sign(record, root, larger, 0, TTT_SIGN_DOT), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_set_sign(record, root, game, 9, TTT_SIGN_DOT), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_record_set_sign(record, root, game, 0, TTT_SIGN_DOT + 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_set_sign(record, root, game, 0, -1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_set_label(record, root, larger, 0, "", NULL, NULL), TTT_E_STATE);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, 9, "", NULL, NULL), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, 0, "\xff", NULL, NULL),
                     TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_label(record, root, game, 9, NULL, NULL, NULL, 0), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_record_signs(record, root, NULL, NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_signs(record, root, game, NULL, 0), 9);
    char *after = written(record, TTT_FORMAT_SGF);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
    ttt_game_destroy(larger);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(arrows_and_lines_are_listed_in_order)
{
    ttt_record *record = record_of("(;SZ[3]LN[ba:bc][aa]C[aa:bb]AR[aa:dd][bb:bb][x][cc:aa])");
    int root = ttt_record_leaf(record, 0);
    ttt_game *game = game_at(record, root);
    int32_t numbers[6] = {0};
    ck_assert_int_eq(ttt_record_arrows(record, root, game, NULL, 0), 6);
    ck_assert_int_eq(ttt_record_arrows(record, root, game, numbers, 5), TTT_E_BUFFER);
    ck_assert_int_eq(numbers[0], 0);
    ck_assert_int_eq(ttt_record_arrows(record, root, game, numbers, 6), 6);
    ck_assert_mem_eq(numbers, ((int32_t[]){1, 7, 0, 8, 0, 1}), sizeof numbers);
    ck_assert_int_eq(ttt_record_arrows(record, root, NULL, NULL, 0), TTT_E_ARGUMENT);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

static const struct {
    int side, rules;
} variants[] = {{3, 0}, {3, TTT_RULE_VANISHING}, {9, TTT_RULE_ULTIMATE}, {5, TTT_RULE_GRAVITY}};

static void play_at_random(ttt_game *game, int plies, uint32_t *seed)
{
    ck_assert_int_eq(ttt_game_start(game, TTT_X), TTT_OK);
    for (; plies > 0; plies--) {
        int32_t moves[TTT_MAX_CELLS];
        int count = ttt_game_legal_moves(game, moves, TTT_MAX_CELLS);
        *seed = *seed * 1664525 + 1013904223;
        if (count > 0)
            ck_assert_int_ge(ttt_game_move(game, moves[(*seed >> 16) % (uint32_t)count]), 0);
    }
}

/* With the turn, the ages and the board to play in. */
static char *position_of(const ttt_game *game)
{
    ttt_record *record = ttt_record_create();
    ck_assert_int_ge(ttt_record_add(record, game), 0);
    char *text = written(record, TTT_FORMAT_POSITION);
    ttt_record_destroy(record);
    return text;
}

START_TEST(a_saved_set_up_replays_to_its_position)
{
    for (uint32_t round = 0, seed = 1; round < 200; round++) {
        ttt_game *game = ttt_game_create(), *to = ttt_game_create();
        int side = variants[_i].side;
        ck_assert_int_eq(ttt_game_configure(game, side, side, 3, variants[_i].rules), TTT_OK);
        ck_assert_int_eq(ttt_game_configure(to, side, side, 3, variants[_i].rules), TTT_OK);
        play_at_random(game, (int)round % 11, &seed);
        play_at_random(to, (int)round % 13, &seed);

        ttt_record *record = ttt_record_create();
        ck_assert_int_eq(ttt_record_add(record, game), 0);
        int node = ttt_record_leaf(record, 0);
        int index = ttt_record_index(record, ttt_record_add_set_up(record, node, game, to));
        ttt_record *saved = record_of(sgf_of(record));
        ck_assert_int_ge(ttt_record_replay(saved, index, game), 0);
        char *got = position_of(game), *wanted = position_of(to);
        ck_assert_str_eq(got, wanted);
        free(got);
        free(wanted);
        ttt_record_destroy(saved);
        ttt_record_destroy(record);
        ttt_game_destroy(to);
        ttt_game_destroy(game);
    }
}
END_TEST

START_TEST(a_list_in_another_charset_takes_only_a_plain_label)
{
    ttt_record *record = record_of("b2 a1");
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_set_property(record, root, "CA", "KOI8-R"), TTT_OK);
    ttt_game *game = game_at(record, root);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, 0, "é", NULL, NULL), TTT_E_CHARSET);
    ck_assert_int_eq(ttt_record_set_label(record, root, game, 0, "A", NULL, NULL), TTT_OK);
    ck_assert_str_eq(label_of(record, root, game, 0), "A");
    ck_assert_int_eq(ttt_record_label(record, root, NULL, 0, NULL, NULL, NULL, 0), TTT_E_ARGUMENT);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("signs, labels and set-ups");
    TCase *tests = tcase_create("signs");
    tcase_add_loop_test(tests, signs_are_listed_by_cell, 0, COUNT(readings));
    tcase_add_loop_test(tests, a_cell_gets_one_sign_and_the_rest_stays, 0, COUNT(edits));
    tcase_add_loop_test(tests, a_cell_gets_one_label_and_the_rest_stays, 0, COUNT(labellings));
    tcase_add_test(tests, a_label_stays_with_a_move_of_a_list);
    tcase_add_test(tests, arrows_and_lines_are_listed_in_order);
    tcase_add_test(tests, a_refused_edit_changes_nothing);
    tcase_add_loop_test(tests, a_saved_set_up_replays_to_its_position, 0, COUNT(variants));
    tcase_add_test(tests, a_list_in_another_charset_takes_only_a_plain_label);
    suite_add_tcase(suite, tests);
    return suite;
}
