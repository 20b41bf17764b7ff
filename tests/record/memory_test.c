/* Memory runs out at each allocation in turn. The message says so. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#include "../faults/heap.h"

static int call_number(int number, ttt_record *record, ttt_game *game)
{
    static const char *const texts[] = {"(;PB[Ann]AB[aa];W[hh](;PW[Bo]B[ig])(;B[hg]))",
                                        "Piskvorky 15x15, 0:0, 0\n8,8,0\nAnn\nBo\n-1\n",
                                        "h8 i9",
                                        "x.o/.x./...",
                                        "(;CA[latin1]C[\xe9])",
                                        "4453",
                                        "15\n15\n1\n7 7",
                                        "A\nB\n1,1,5",
                                        "http://playok.com/p/?g=gm.W0JsYWNrICJBIl0KMS4gaDggaTk"};
    static const char library[] = "\xffRenLib\xff\3\0----------\x78\xa1\0\1a\xe2"
                                  "c\0\x79\x40";
    char text[1024];
    switch (number) {
    case 0:
        return ttt_record_add(record, game);
    case 1:
        return ttt_record_set_tag(record, 0, "PB", "Ann");
    case 2:
        return ttt_record_replay(record, 0, game);
    case 3:
        return ttt_record_write(record, TTT_FORMAT_SGF, text, sizeof text);
    case 4:
        return ttt_record_write(record, TTT_FORMAT_MOVES, text, sizeof text);
    case 5:
        return ttt_record_read(record, TTT_FORMAT_AUTO, "a\0001\0", 4);
    case 6:
        return ttt_record_read(record, TTT_FORMAT_AUTO, library, sizeof library - 1);
    case 7:
        return ttt_record_set_property(record, ttt_record_leaf(record, 1), "C", texts[0]);
    case 8:
        return ttt_record_add_line(record, ttt_record_leaf(record, 2), game);
    case 9:
        return ttt_record_merge(record, NULL, TTT_MERGE_FOLD);
    default:
        return ttt_record_read(record, TTT_FORMAT_AUTO, texts[number - 10],
                               strlen(texts[number - 10]));
    }
}

START_TEST(a_call_that_runs_out_changes_nothing)
{
    ttt_record *record = record_of("(;SZ[15];B[hh](;W[ig])(;W[hg]))(;SZ[9]KR[k=9];B[ii])");
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 9, 9, 9, TTT_RULE_FREESTYLE);
    ttt_game_start(game, TTT_X);
    for (int cell = 0; cell < 40; cell++)
        ttt_game_move(game, cell);
    char *saved = written(record, TTT_FORMAT_SGF), *played = strdup(describe(game));

    int allowed = 0;
    for (;; allowed++) {
        heap_watch(allowed, HEAP_ALL);
        int result = call_number(_i, record, game);
        heap_stop();
        if (result >= 0)
            break;
        ck_assert_int_eq(result, TTT_E_MEMORY);
        ck_assert_str_eq(message_of(record), "out of memory");
        ck_assert_str_eq(describe(game), played);
        char *now = written(record, TTT_FORMAT_SGF);
        ck_assert_str_eq(now, saved);
        free(now);
    }
    ck_assert_int_gt(allowed, 0);
    free(played);
    free(saved);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}
END_TEST

#define PSQ "Piskvorky 15x15, 0:0, 0\n"
#define RENLIB "\xffRenLib\xff\3\4----------"

/* A file is the head, any number of the piece, and the tail. */
static const struct {
    const char *head, *piece;
    size_t piece_length;
    const char *tail;
    size_t tail_length;
} growing_files[] = {
    {"(;", BYTES(";"), BYTES("B[aa]W[bb];B[cc])")},
    {"(;CA[latin1]", BYTES("C[\xe9]"), BYTES(";C[\xe9])(;)")},
    {PSQ, BYTES("1,1,1\n"), BYTES("0,0,5\nAnn\nBo\n-1\n1,Blitz\n" PSQ "-1\n0,Renju")},
    {PSQ, BYTES("1,1,1\n"), BYTES("1,1,1\nAnn\nBo\n-1\n1,Renju\n")},
    {"Ann\nBo\n1,1,5\n", BYTES("2,2,5\n"), BYTES("-1\n")},
    {"[Black \"A", BYTES("nna"), BYTES("\"]\n[BlackElo \"1300\"]\n[White \"Bo\"]\n1. h8 1-0")},
    {"", BYTES("xo/ox\n"), BYTES("xoxo/oxox/xoxo/oxox")},
    {RENLIB, BYTES("\x78\x10"),
     BYTES("\x79\x1d\0\1"
           "a\bc\0d\0\0\x41\0\1"
           "e\0")},
};

/* As the file grows, each step of its reader comes to be the one that needs more room. */
START_TEST(a_read_may_run_out_at_any_step)
{
    ttt_record *record = record_of("h8 i9");
    char file[2048];
    char *end = stpcpy(file, growing_files[_i].head);
    for (int pieces = 0; pieces < 120; pieces++, end += growing_files[_i].piece_length) {
        memcpy(end, growing_files[_i].tail, growing_files[_i].tail_length);
        size_t length = (size_t)(end - file) + growing_files[_i].tail_length;
        int result = TTT_E_MEMORY;
        for (int allowed = 0; result == TTT_E_MEMORY; allowed++) {
            int64_t held = heap_held();
            heap_watch(allowed, HEAP_ALL);
            result = ttt_record_read(record, TTT_FORMAT_AUTO, file, length);
            heap_stop();
            if (result < 0 && (result != TTT_E_MEMORY || heap_held() != held))
                ck_abort_msg("%d pieces, %d allocations: error %d, or a leak", pieces, allowed,
                             result);
        }
        char *whole = written(record, TTT_FORMAT_SGF);
        ttt_record *plain = record_of_bytes(file, length);
        char *wanted = written(plain, TTT_FORMAT_SGF);
        ck_assert_str_eq(whole, wanted);
        free(wanted);
        free(whole);
        ttt_record_destroy(plain);
        memcpy(end, growing_files[_i].piece, growing_files[_i].piece_length);
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(growing_a_tree_fails_whole)
{
    ttt_record *record = record_of("h8 i9"), *from = record_of("(;C[a];B[aa](;W[bb])(;W[cc]))");
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 9, 9, 4, TTT_RULE_EXACT);
    int node = ttt_record_leaf(record, 0), allowed = 0;
    ttt_record_replay_to(record, node, game);
    for (;; allowed++) {
        heap_watch(allowed, HEAP_ALL);
        int result =
            _i == 0 ? ttt_record_play(record, node, game, 80)
                    : ttt_record_graft(record, node, from, ttt_record_child(from, TTT_NO_NODE));
        heap_stop();
        if (result >= 0)
            break;
        ck_assert_int_eq(result, TTT_E_MEMORY);
        ck_assert_str_eq(describe(game), "9x9 k4 r1 X: h8 i9");
        ck_assert_str_eq(describe_all(record, 15), "15x15 k5 r0 X: h8 i9");
    }
    ck_assert_int_gt(allowed, 0);
    ttt_game_destroy(game);
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(edits_take_no_more_memory_as_they_go_on)
{
    ttt_record *record = record_of("(;B[hh])(;B[ii])");
    char value[1024] = "";
    int64_t peaks[2];
    for (int round = 0; round < 2; round++) {
        int64_t held = heap_held();
        heap_watch(HEAP_ALL, 0);
        for (int edit = 0; edit < (round == 0 ? 200 : 20000); edit++) {
            memset(value, 'a' + edit % 26, sizeof value - 1);
            ttt_record_set_tag(record, edit % 2, "GC", value);
            int root = ttt_record_add_node(record, TTT_NO_NODE);
            ttt_record_set_property(record, ttt_record_add_node(record, root), "C", value);
            ttt_record_remove(record, root);
        }
        peaks[round] = held + heap_stop().peak;
    }
    ck_assert_str_eq(tag_of(record, 1, "GC"), value);
    ck_assert_int_lt(peaks[1], peaks[0] + 4096);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("records without memory");
    TCase *tests = tcase_create("memory");
    tcase_add_loop_test(tests, a_call_that_runs_out_changes_nothing, 0, 19);
    tcase_add_loop_test(tests, a_read_may_run_out_at_any_step, 0, COUNT(growing_files));
    tcase_add_loop_test(tests, growing_a_tree_fails_whole, 0, 2);
    tcase_add_test(tests, edits_take_no_more_memory_as_they_go_on);
    suite_add_tcase(suite, tests);
    return suite;
}
