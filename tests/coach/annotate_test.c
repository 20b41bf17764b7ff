/* A review in a tree, and what the next one may take out of it. */
#include <stdlib.h>
#include <string.h>

#include "reviews.h"

/* O's first move loses, and X's second lets the win go. */
#define HEAD "(;GM[4]SZ[3]"
#define GAME HEAD ";B[bb];W[bc];B[ba];W[aa])"

static ttt_record *record_of(const char *text)
{
    ttt_record *record = ttt_record_create();
    ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_SGF, text, strlen(text)), 0);
    return record;
}

/* Under a horizon of 1, the review finds no fault with this game. */
static void annotate_line(ttt_record *record, int leaf, int horizon)
{
    ttt_game *game = ttt_game_create();
    ttt_record_replay_to(record, leaf, game);
    ttt_engine *engine = reviewed(game, 0, 100, horizon);
    ck_assert_int_eq(ttt_record_annotate(record, leaf, engine), TTT_OK);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}

static void annotate(ttt_record *record, int horizon)
{
    annotate_line(record, ttt_record_leaf(record, 0), horizon);
}

static int main_node(const ttt_record *record, int move)
{
    int node = ttt_record_child(record, TTT_NO_NODE);
    while (move-- > 0)
        node = ttt_record_child(record, node);
    return node;
}

/* "-" if there is none. The text is good until the next call. */
static const char *value_at(const ttt_record *record, int node, const char *key)
{
    static char value[512];
    return ttt_record_property(record, node, key, 0, value, sizeof value) < 0 ? "-" : value;
}

static const char *sgf_of(ttt_record *record, char text[4096])
{
    ck_assert_int_lt(ttt_record_write(record, TTT_FORMAT_SGF, text, 4096), 4096);
    return text;
}

START_TEST(a_review_is_written_once_however_often_it_is_made)
{
    ttt_record *record = record_of(GAME);
    annotate(record, TTT_UNLIMITED);
    int loss = main_node(record, 2);
    ck_assert_str_eq(value_at(record, loss, "BM"), "2");
    ck_assert_str_eq(value_at(record, loss, "V"), "100");
    ck_assert_str_eq(value_at(record, loss, "C"), "Review: Blunder: it loses in 3. Best was a3.");
    ck_assert_str_eq(value_at(record, ttt_record_sibling(record, loss), "W"), "aa");
    ck_assert_int_eq(ttt_record_count(record), 3);

    char first[4096], second[4096];
    ttt_record *again = record_of(sgf_of(record, first));
    annotate(again, TTT_UNLIMITED);
    ck_assert_int_eq(ttt_record_count(again), 3);
    ck_assert_uint_eq(strlen(sgf_of(again, second)), strlen(first));

    annotate(again, 1);
    ck_assert_int_eq(ttt_record_count(again), 1);
    ck_assert_str_eq(value_at(again, main_node(again, 2), "C"), "-");
    ck_assert_str_eq(value_at(again, main_node(again, 2), "BM"), "-");
    ttt_record_destroy(record);
    ttt_record_destroy(again);
}
END_TEST

START_TEST(what_a_person_wrote_before_stays)
{
    ttt_record *record = record_of(HEAD "CA[CP1251];B[bb]V[7](;W[bc]TE[1]C[Review: \xE0 \\] mine\n]"
                                        ";B[ba];W[aa])(;W[aa]))");
    for (int horizon = 9; horizon > 0; horizon -= 4)
        annotate(record, horizon);
    int loss = main_node(record, 2), own = ttt_record_sibling(record, loss);
    ck_assert_str_eq(value_at(record, main_node(record, 1), "V"), "7");
    ck_assert_str_eq(value_at(record, loss, "C"), "Review: \xE0 ] mine\n");
    ck_assert_str_eq(value_at(record, loss, "TE"), "1");
    ck_assert_str_eq(value_at(record, own, "W"), "aa");
    ck_assert_int_eq(ttt_record_child(record, own), TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_count(record), 2);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(what_a_person_changed_since_stays)
{
    ttt_record *record = record_of(GAME);
    int leaf = ttt_record_leaf(record, 0);
    annotate(record, TTT_UNLIMITED);
    int loss = main_node(record, 2), miss = main_node(record, 3);
    int better = ttt_record_sibling(record, loss), reply = ttt_record_child(record, better);
    char comment[600];
    snprintf(comment, sizeof comment, "Before\n%s\nAfter", value_at(record, loss, "C"));
    ttt_record_set_property(record, loss, "C", comment);
    ttt_record_set_property(record, loss, "BM", "1");
    ttt_record_set_property(record, miss, "C", "Review: Blunder, and how!");
    if (_i == 0)
        ttt_record_set_property(record, reply, "C", "Now what?");
    else if (_i == 1)
        ttt_record_add_node(record, reply);
    else
        ttt_record_promote(record, better);

    annotate_line(record, leaf, 1);
    ck_assert_str_eq(value_at(record, loss, "C"), "Before\nAfter");
    ck_assert_str_eq(value_at(record, loss, "BM"), "1");
    ck_assert_str_eq(value_at(record, miss, "C"), "Review: Blunder, and how!");
    ck_assert_int_eq(ttt_record_parent(record, reply), better);
    ck_assert_int_eq(ttt_record_child(record, reply) != TTT_NO_NODE, _i > 0);
    ck_assert_int_eq(ttt_record_count(record), 2);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_remark_of_the_last_release_is_replaced)
{
    ttt_record *record = record_of(HEAD ";B[bb];W[bc]V[80]DO[]C[Mine\nReview: probably an "
                                        "inaccuracy. Better was a3 (52%).];B[ba];W[aa])");
    annotate(record, TTT_UNLIMITED);
    int loss = main_node(record, 2);
    ck_assert_str_eq(value_at(record, loss, "C"),
                     "Mine\nReview: Blunder: it loses in 3. Best was a3.");
    ck_assert_str_eq(value_at(record, loss, "DO"), "-");
    ck_assert_str_eq(value_at(record, loss, "V"), "100");
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_review_is_one_step_of_undo_and_fits_only_its_own_line)
{
    char before[4096], after[4096];
    ttt_record *record = record_of(GAME);
    ttt_game *game = game_after(TIC_TAC_TOE, "b2 b1 b3 c3");
    ttt_engine *engine = ttt_engine_create();
    int leaf = ttt_record_leaf(record, 0);
    sgf_of(record, before);
    ttt_record_checkpoint(record, leaf);
    ck_assert_int_eq(ttt_record_annotate(record, leaf, engine), TTT_E_STATE);
    begin_review(engine, game, 0);
    ck_assert_int_eq(ttt_record_annotate(record, leaf, engine), TTT_E_STATE);
    annotate(record, TTT_UNLIMITED);
    ck_assert_str_ne(sgf_of(record, after), before);
    ck_assert_int_eq(ttt_record_undo(record), leaf);
    ck_assert_str_eq(sgf_of(record, after), before);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* That holds only while the checksums in KE are reckoned as they were. */
START_TEST(a_review_that_release_1_2_stored_is_taken_out)
{
    char *text = test_read_file(TTT_SOURCE_DIR "/tests/record/fixtures/review.sgf", NULL);
    ttt_record *record = record_of(text);
    ck_assert_int_eq(ttt_record_count(record), 2);
    ttt_record_remove(record, main_node(record, 5));
    annotate(record, 1);
    ck_assert_int_eq(ttt_record_count(record), 1);
    ck_assert_str_eq(value_at(record, main_node(record, 4), "C"), "-");
    ck_assert_str_eq(value_at(record, main_node(record, 4), "BM"), "-");
    ttt_record_destroy(record);
    free(text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("annotate");
    TCase *tests = tcase_create("annotate");
    tcase_add_test(tests, a_review_is_written_once_however_often_it_is_made);
    tcase_add_test(tests, what_a_person_wrote_before_stays);
    tcase_add_loop_test(tests, what_a_person_changed_since_stays, 0, 3);
    tcase_add_test(tests, a_remark_of_the_last_release_is_replaced);
    tcase_add_test(tests, a_review_that_release_1_2_stored_is_taken_out);
    tcase_add_test(tests, a_review_is_one_step_of_undo_and_fits_only_its_own_line);
    suite_add_tcase(suite, tests);
    return suite;
}
