/* Undo and redo against copies, and the numbers of games against a walk, under random edits. */
#include "describe.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../faults/heap.h"

enum {
    ROUNDS = 400,
    MOST_NODES = 4096
};

static const char *const files[] = {
    "(;SZ[9]PB[A]PW[B]RE[B+R]C[root];B[ee]LB[aa:x](;W[ff]C[one]TR[aa])(;W[dd];B[cc]N[n]))(;B[aa])",
    "h8 i9 j10\nh8 g7\n",
    "(;CA[KOI8-R]SZ[9]PB[\xe9\xd7];B[ee]C[\xc4\xc1](;W[ff]C[\xce\xc5\xd4])(;W[dd]))",
    NULL,
};

static uint32_t dice;

static int roll(int sides)
{
    dice = dice * 1664525 + 1013904223;
    return (int)((dice >> 8) % (uint32_t)sides);
}

static int any_letter(void *data, const char *charset, const char *bytes, size_t length, char *text,
                      size_t size)
{
    (void)data, (void)charset, (void)bytes, (void)size;
    memset(text, 'x', length);
    return (int)length;
}

static int node_after(const ttt_record *record, int node)
{
    int next = ttt_record_child(record, node);
    for (; !next && node; node = ttt_record_parent(record, node))
        next = ttt_record_sibling(record, node);
    return next;
}

static int random_node(const ttt_record *record)
{
    int nodes[MOST_NODES] = {TTT_NO_NODE}, count = 0;
    for (int node = 0; count < MOST_NODES && (node = node_after(record, node));)
        nodes[count++] = node;
    return nodes[count ? roll(count) : 0];
}

/* All that can be seen of a record, node numbers too. It checks the games' numbers on the way. */
static char *picture_of(ttt_record *record)
{
    char *picture, charset[64];
    size_t size;
    FILE *out = open_memstream(&picture, &size);
    int games = 0;
    ttt_game *game = ttt_game_create();
    for (int node = 0; (node = node_after(record, node));) {
        if (ttt_record_index(record, node) != games)
            ck_abort_msg("node %d is not in game %d", node, games);
        fprintf(out, "%d<%d@%d ", node, ttt_record_parent(record, node),
                ttt_record_root(record, node));
        if (ttt_record_child(record, node))
            continue;
        ck_assert_int_eq(ttt_record_leaf(record, games), node);
        ttt_game_configure(game, 15, 15, 5, TTT_RULE_FREESTYLE);
        ttt_record_replay_to(record, node, game);
        ttt_record_charset(record, node, charset, sizeof charset);
        fprintf(out, "%s %s %s\n", describe(game), charset, tags_of(record, games++));
    }
    ck_assert_int_eq(ttt_record_count(record), games);
    char *sgf = games ? written(record, TTT_FORMAT_SGF) : strdup("");
    fputs(sgf, out);
    free(sgf);
    fclose(out);
    ttt_game_destroy(game);
    return picture;
}

static int add_a_match(ttt_record *record, int node, const ttt_game *game, ttt_match *match)
{
    if (ttt_match_start(match, game, TTT_OPENING_SWAP2, 60000, 0, TTT_UNLIMITED) < 0)
        return TTT_E_STATE;
    for (int count = roll(7); count > 0; count--) {
        int32_t actions[TTT_MAX_CELLS + 8];
        int legal = ttt_match_legal_actions(match, actions, COUNT(actions));
        ttt_match_pass_time(match, 100);
        if (legal > 0)
            ttt_match_act(match, ttt_match_actor(match), actions[roll(2) ? 0 : legal - 1]);
    }
    return ttt_record_add_match(record, node, match);
}

static int edit(ttt_record *record, const ttt_record *other, ttt_game *game, ttt_match *match)
{
    static const char *const keys[] = {"C", "LB", "TR", "PB", "RE", "B", "AB", "RU", "CA", "SZ"};
    static const char *const values[] = {NULL, NULL, "cc", "dd:A", "renju", "9", "W+R", "Zoë"};
    int node = random_node(record), source = random_node(other);
    const char *key = keys[roll(COUNT(keys))], *value = values[roll(COUNT(values))];
    switch (roll(18)) {
    case 0:
        return ttt_record_add_node(record, roll(8) ? node : TTT_NO_NODE);
    case 1:
        return ttt_record_graft(record, roll(8) ? node : TTT_NO_NODE, other, source);
    case 2:
        return ttt_record_copy_line(record, other, source);
    case 3:
    case 4:
        return ttt_record_remove(record, node);
    case 5:
        return ttt_record_promote(record, node);
    case 6:
        return ttt_record_reorder(record, node, roll(3));
    case 7:
        return ttt_record_settle(record, node, 19, 19, 5, roll(2) - 1);
    case 8:
        return ttt_record_add_property(record, node, key, value);
    case 9:
        return ttt_record_set_tag(record, 0, "PB", value);
    case 10:
        return ttt_record_set_text(record, node, "C", 0, "é", any_letter, NULL);
    case 11:
        return roll(4) ? ttt_record_recode(record, node, NULL, any_letter, NULL)
                       : ttt_record_merge(record, other, roll(4));
    case 12:
        return ttt_record_play(record, node, game, roll(9));
    case 13:
        return ttt_record_add(record, game);
    case 14:
        return add_a_match(record, ttt_record_root(record, node), game, match);
    default:
        return ttt_record_set_property(record, node, key, value);
    }
}

static void expect_picture(ttt_record *record, const char *wanted)
{
    char *picture = picture_of(record);
    if (strcmp(picture, wanted) != 0)
        ck_abort_msg("%.1500s\nis not\n%.1500s", picture, wanted);
    free(picture);
}

/* Every other run has few allocations for each call. A call that fails must keep redo too. */
START_TEST(undo_and_redo_bring_back_each_state)
{
    const char *file = files[_i / 2 % COUNT(files)];
    ttt_record *record = file ? record_of(file) : ttt_record_create(), *other = record_of(files[0]);
    ttt_game *game = ttt_game_create();
    ttt_match *match = ttt_match_create();
    char *pictures[ROUNDS + 1] = {picture_of(record)};
    int revisions[ROUNDS + 1] = {0}, done = 0, steps = 0, undone = 0;
    bool is_open = false;
    dice = (uint32_t)_i;
    ck_assert_int_eq(ttt_record_checkpoint(record, TTT_NO_NODE), TTT_OK);
    for (int round = 0; round < ROUNDS; round++) {
        ttt_game_configure(game, 9, 9, 5, TTT_RULE_FREESTYLE);
        ttt_game_start(game, TTT_X);
        int kind = roll(10);
        heap_watch(_i % 2 ? roll(3) : HEAP_ALL, HEAP_ALL);
        int result = kind < 2   ? ttt_record_undo(record)
                     : kind < 3 ? ttt_record_redo(record)
                     : kind < 5 ? ttt_record_checkpoint(record, random_node(record))
                                : edit(record, other, game, match);
        heap_stop();
        int revision = ttt_record_info(record, TTT_RECORD_REVISION);
        if (result >= 0 && kind < 5) {
            ck_assert(result == TTT_NO_NODE || ttt_record_root(record, result) > 0);
            done += kind < 2 ? -1 : kind < 3;
            undone += kind < 2;
            is_open = false;
        } else if (result >= 0 && revision != revisions[done]) {
            steps = done += !is_open;
            is_open = true;
            free(pictures[done]);
            pictures[done] = picture_of(record);
            for (int step = 0; step <= done; step++)
                ck_assert_int_ne(revision, revisions[step]);
            revisions[done] = revision;
        }
        expect_picture(record, pictures[done]);
        ck_assert_int_eq(revision, revisions[done]);
        ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_UNDOS), done);
        ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_REDOS), steps - done);
    }
    ck_assert_int_gt(undone, 5);
    while (ttt_record_undo(record) >= 0)
        expect_picture(record, pictures[--done]);
    ck_assert_int_eq(done, 0);
    while (ttt_record_redo(record) >= 0)
        expect_picture(record, pictures[++done]);
    ck_assert_int_eq(done, steps);
    for (int step = 0; step <= ROUNDS; step++)
        free(pictures[step]);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
    ttt_record_destroy(other);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(undo_and_redo_say_where_the_edit_was)
{
    ttt_record *record = record_of("(;SZ[9];B[ee];W[ff])");
    int leaf = ttt_record_leaf(record, 0), first = ttt_record_parent(record, leaf);
    ck_assert_int_eq(ttt_record_undo(record), TTT_E_STATE);
    ttt_record_checkpoint(record, first);
    int added = ttt_record_add_node(record, first);
    ttt_record_checkpoint(record, leaf);
    ttt_record_set_property(record, leaf, "C", "Bad.");
    ttt_record_checkpoint(record, leaf);
    ttt_record_remove(record, leaf);

    ck_assert_int_eq(ttt_record_undo(record), leaf);
    ck_assert_str_eq(value_of(record, leaf, "C", 0), "Bad.");
    ck_assert_int_eq(ttt_record_undo(record), leaf);
    ck_assert_int_eq(ttt_record_undo(record), first);
    ck_assert_int_eq(ttt_record_redo(record), added);
    ck_assert_int_eq(ttt_record_redo(record), leaf);
    ck_assert_int_eq(ttt_record_redo(record), first);
    ck_assert_int_eq(ttt_record_redo(record), TTT_E_STATE);
    ttt_record_read(record, TTT_FORMAT_AUTO, BYTES("h8"));
    ck_assert_int_eq(ttt_record_undo(record), TTT_E_STATE);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(what_changes_nothing_makes_no_step)
{
    ttt_record *record = record_of("(;SZ[9]KR[k=5];B[ee];W[ff])");
    ttt_game *game = ttt_game_create();
    int leaf = ttt_record_leaf(record, 0), root = ttt_record_root(record, leaf);
    ttt_record_checkpoint(record, root);
    ttt_record_replay_to(record, root, game);
    ttt_record_play(record, root, game, 40);
    ttt_record_promote(record, leaf);
    ttt_record_reorder(record, leaf, 0);
    ttt_record_settle(record, leaf, 9, 9, 5, -1);
    ttt_record_set_property(record, root, "C", NULL);
    ttt_record_set_tag(record, 0, "PB", NULL);
    ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_UNDOS), 0);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

/* Removing a value takes no memory, so the checkpoint has made room for doing it to every node. */
START_TEST(no_edit_fails_for_the_sake_of_undo)
{
    ttt_record *record = ttt_record_create();
    for (int i = 0, node = TTT_NO_NODE; i < 1000; i++) {
        node = ttt_record_add_node(record, node);
        ttt_record_set_property(record, node, "C", "A comment that stays, and is rather long.");
        ttt_record_set_property(record, node, "N", "A name");
    }
    char *before = picture_of(record);
    ttt_record_checkpoint(record, TTT_NO_NODE);
    heap_watch(0, HEAP_ALL);
    int errors = 0;
    for (int node = 0; (node = node_after(record, node));)
        errors += ttt_record_set_property(record, node, "N", NULL) < 0;
    errors += ttt_record_remove(record, ttt_record_child(record, TTT_NO_NODE)) < 0;
    heap_stop();
    ck_assert_int_eq(errors + ttt_record_count(record), 0);
    ck_assert_int_eq(ttt_record_undo(record), TTT_NO_NODE);
    expect_picture(record, before);
    free(before);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("undo");
    TCase *tests = tcase_create("undo");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, undo_and_redo_bring_back_each_state, 0, 32);
    tcase_add_test(tests, undo_and_redo_say_where_the_edit_was);
    tcase_add_test(tests, what_changes_nothing_makes_no_step);
    tcase_add_test(tests, no_edit_fails_for_the_sake_of_undo);
    suite_add_tcase(suite, tests);
    return suite;
}
