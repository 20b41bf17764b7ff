/* Matches in SGF. model_test.c saves and restores random ones. */
#include "matches.h"

static ttt_record *record;
static ttt_match *match;

/* Replays the first game, and returns its last node. */
static int open_text(const char *sgf)
{
    record = ttt_record_create();
    match = ttt_match_create();
    expect_eq(ttt_record_read(record, TTT_FORMAT_SGF, sgf, strlen(sgf)) > 0, true);
    expect_eq(ttt_record_replay_match(record, ttt_record_leaf(record, 0), match), 0);
    return ttt_record_leaf(record, 0);
}

static void close_text(void)
{
    ttt_match_destroy(match);
    ttt_record_destroy(record);
}

static void expect_value(int node, const char *key, const char *wanted)
{
    char value[100] = "";
    ttt_record_property(record, node, key, 0, value, sizeof value);
    ck_assert_str_eq(value, wanted);
}

static const char swapped[] =
    "(;GM[4]SZ[15]PB[Bob]PW[Ann]KC[10+5]TM[600]OT[5 fischer];B[hh]WL[598];W[hg]WL[596.5]"
    ";B[jf]WL[599]BL[571]KA[swap2 h8 h9 j10 swap];W[ig]WL[590.2]BL[560])";

START_TEST(the_properties_of_format_version_2_are_read)
{
    int leaf = open_text(swapped);
    expect_for_seats(match, TTT_MATCH_MARK, TTT_O, TTT_X);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 590200, 560000);

    char before[500], after[500];
    ttt_record_write(record, TTT_FORMAT_SGF, before, sizeof before);
    expect_eq(ttt_record_add_match(record, leaf, match), leaf);
    ttt_record_write(record, TTT_FORMAT_SGF, after, sizeof after);
    ck_assert_str_eq(after, before);

    ttt_match_undo(match);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 599000, 571000);
    close_text();
}
END_TEST

START_TEST(a_node_within_the_opening_is_still_under_its_rule)
{
    int leaf = open_text(swapped), third = ttt_record_parent(record, leaf);
    expect_eq(ttt_record_replay_match(record, ttt_record_parent(record, third), match), 0);
    expect_eq(ttt_match_info(match, 0, TTT_MATCH_STEP), TTT_STEP_PLACE);
    expect_eq(ttt_match_actor(match), 0);
    close_text();
}
END_TEST

START_TEST(a_swap_after_resuming_exchanges_the_players)
{
    int leaf = open_text("(;GM[4]SZ[15]PB[Ann]BR[2d]PW[Bob]WT[Oslo];B[hh];W[hg]C[hm]"
                         ";B[jf]KA[swap2 h8 h9 j10])");
    expect_eq(ttt_match_info(match, 0, TTT_MATCH_STEP), TTT_STEP_SWAP);
    act_every(match, 0, "extend a1 a2 swap");
    int last = ttt_record_add_match(record, leaf, match), root = ttt_record_root(record, last);
    expect_eq(ttt_record_count(record), 1);
    expect_value(root, "PB", "Bob");
    expect_value(root, "PW", "Ann");
    expect_value(root, "WR", "2d");
    expect_value(root, "BT", "Oslo");
    expect_value(root, "BR", "");
    expect_value(leaf, "KA", "");
    expect_value(last, "KA", "swap2 h8 h9 j10 extend a1 a2 swap");

    expect_eq(ttt_record_add_match(record, last, match), last);
    expect_value(root, "PB", "Bob");
    close_text();
}
END_TEST

START_TEST(another_opening_or_board_gets_a_tree_of_its_own)
{
    int leaf = open_text(swapped), root = ttt_record_root(record, leaf);
    ttt_match_take_back(match, 1);
    act_every(match, 0, "keep");
    expect_eq(ttt_record_root(record, ttt_record_add_match(record, leaf, match)) != root, true);
    ttt_match *small = ttt_match_create();
    expect_eq(ttt_record_root(record, ttt_record_add_match(record, leaf, small)) != root, true);
    ttt_match_destroy(small);
    expect_eq(ttt_record_count(record), 3);
    expect_value(ttt_record_parent(record, leaf), "KA", "swap2 h8 h9 j10 swap");
    close_text();
}
END_TEST

START_TEST(a_takeback_after_the_opening_is_a_variation)
{
    int leaf = open_text(swapped);
    ttt_match_undo(match);
    act_every(match, SECOND, "a1");
    int last = ttt_record_add_match(record, leaf, match);
    expect_eq(ttt_record_sibling(record, leaf), last);
    expect_value(leaf, "WL", "590.2");
    expect_value(last, "WL", "603");
    close_text();
}
END_TEST

START_TEST(a_new_clock_leaves_the_times_of_another_program)
{
    int leaf = open_text("(;GM[4]SZ[15]TM[1200]OT[3x30 byo-yomi];B[hh]BL[900];W[hg]WL[100])");
    expect_eq(ttt_match_info(match, 0, TTT_MATCH_GAME_MS), TTT_UNLIMITED);
    ttt_match_set_clock(match, 10 * MINUTE, 0, 30 * SECOND);
    int last = ttt_record_add_match(record, leaf, match), root = ttt_record_root(record, last);
    expect_value(root, "TM", "1200");
    expect_value(root, "KC", "10,30/move");
    expect_value(ttt_record_parent(record, leaf), "BL", "900");
    expect_eq(ttt_record_replay_match(record, last, match), 0);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 10 * MINUTE, 10 * MINUTE);
    expect_for_seats(match, TTT_MATCH_TURN_LEFT_MS, 30 * SECOND, 30 * SECOND);
    close_text();
}
END_TEST

START_TEST(a_clock_that_was_not_read_is_not_overwritten)
{
    int leaf = open_text("(;GM[4]SZ[15]TM[7200]KC[soon];B[aa])");
    act_every(match, 0, "h8");
    int root = ttt_record_root(record, ttt_record_add_match(record, leaf, match));
    expect_value(root, "TM", "7200");
    expect_value(root, "KC", "soon");
    close_text();
}
END_TEST

START_TEST(what_does_not_fit_is_counted_as_left_out)
{
    static const char *const misfits[] = {
        "(;SZ[15];B[hh]KA[swap2 h9])",       "(;SZ[15];B[hh]KA[swap2 h8 h9])",
        "(;SZ[15];B[hh]KA[swap2 h8];W[aa])", "(;SZ[15];B[hh]KA[swap2 h8 swap])",
        "(;SZ[15];B[hh]KA[swap9 h8])",       "(;SZ[15]AB[aa];B[hh]KA[swap2 h8])",
        "(;SZ[15];W[hh]KA[swap2 h8])",       "(;SZ[3];B[aa]KA[swap2 a3])",
        "(;SZ[15]KC[soon];B[hh])",
    };
    for (int i = 0; i < COUNT(misfits); i++) {
        open_text(misfits[i]);
        expect_eq(ttt_record_omissions(record), 1);
        expect_eq(ttt_match_info(match, 0, TTT_MATCH_OPENING), TTT_OPENING_NONE);
        expect_eq(ttt_match_history(match, NULL, 0) > 0, true);
        close_text();
    }
}
END_TEST

START_TEST(an_ending_that_was_taken_back_does_not_return)
{
    static const char *const texts[] = {"(;GM[4]SZ[15];B[hh])", "(;GM[4]SZ[15]RE[B+T];B[hh])",
                                        "(;GM[4]SZ[15];B[hh](;W[aa])(;RE[0]))", "(;GM[4]SZ[15])"};
    for (int i = 0; i < COUNT(texts); i++) {
        open_text(texts[i]);
        int node = ttt_record_leaf(record, ttt_record_count(record) - 1);
        ttt_record_replay_match(record, node, match);
        ttt_match_resign(match, 0);
        int ended = ttt_record_add_match(record, node, match), games = ttt_record_count(record);
        expect_eq(ttt_match_undo(match), TTT_OK);
        node = ttt_record_add_match(record, ended, match);
        expect_eq(ttt_record_add_match(record, node, match), node);
        expect_eq(ttt_record_count(record), games);

        expect_eq(ttt_record_replay_match(record, node, match), 0);
        expect_eq(ttt_match_info(match, 0, TTT_MATCH_ENDING), TTT_END_NONE);
        expect_eq(ttt_record_replay_match(record, ttt_record_leaf(record, games - 1), match), 0);
        expect_eq(ttt_match_actor(match), TTT_E_FINISHED);
        close_text();
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("match in records", the_properties_of_format_version_2_are_read,
                 a_node_within_the_opening_is_still_under_its_rule,
                 a_swap_after_resuming_exchanges_the_players,
                 another_opening_or_board_gets_a_tree_of_its_own,
                 a_takeback_after_the_opening_is_a_variation,
                 a_new_clock_leaves_the_times_of_another_program,
                 a_clock_that_was_not_read_is_not_overwritten,
                 an_ending_that_was_taken_back_does_not_return,
                 what_does_not_fit_is_counted_as_left_out);
}
