/* The stated limits, and costs that must not grow faster than the file. */
#include "describe.h"

#include <stdlib.h>
#include <string.h>

#include "../../lib/base/unicode.h"
#include "../../lib/record/handle.h"
#include "../../lib/record/tree/property.h"
#include "../../lib/record/write.h"

/* The head, then `count` of the first piece, `count` of the second, and the tail. */
static const struct {
    const char *head, *first, *second, *tail;
    int most;
    const char *cause;
} limits[] = {
    {"(;", "A", "", "[])", 64, "longer than 64 characters"},
    {"", "(;)", "", "", 4000000, "more than 4000000 trees"},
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
    char *text = malloc(13 << 20);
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

/* Where realloc always copies, growth in small steps would make reading quadratic. */
START_TEST(room_that_is_only_reserved_grows_in_few_steps)
{
    struct ttt_extent extent = {0};
    void *items = NULL;
    int steps = 0;
    for (int more = 1; more <= 100000; more++) {
        int before = extent.capacity;
        items = ttt_with_room(items, 1, &extent, more);
        steps += extent.capacity != before;
    }
    ck_assert_int_ge(extent.capacity, 100000);
    ck_assert_int_le(steps, 30);
    free(items);
}
END_TEST

START_TEST(too_long_a_file_is_refused_unread)
{
    /* These bytes are not there to be looked at. */
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_AUTO, "", (256 << 20) + 1), TTT_E_LIMIT);
    ck_assert_str_eq(message_of(record), "the file is longer than 256 MiB");
    ttt_record_destroy(record);
}
END_TEST

/* A fork at each of 200,000 levels would overflow the stack of any call that recursed. */
START_TEST(depth_costs_no_stack)
{
    char *text = malloc(8 << 20);
    char *end = repeated(stpcpy(text, "(;"), "(;B[aa])(;W[bb]", 200000);
    end = repeated(end, ")", 200001);
    ttt_record *record = ttt_record_create(), *copy = ttt_record_create();
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, text, (size_t)(end - text)), 200001);
    int root = ttt_record_child(record, TTT_NO_NODE), leaf = ttt_record_leaf(record, 200000);
    ck_assert_int_eq(ttt_record_replay(record, 200000, game), TTT_E_TURN);
    ck_assert_int_eq(ttt_record_promote(record, leaf), TTT_OK);
    ck_assert_int_eq(ttt_record_index(record, leaf), 0);
    ck_assert_int_gt(ttt_record_graft(copy, TTT_NO_NODE, record, root), 0);
    ck_assert_int_eq(ttt_record_remove(record, root), TTT_OK);
    ck_assert_int_eq(ttt_record_count(record), 0);
    int length = ttt_record_write(copy, TTT_FORMAT_SGF, text, 8 << 20);
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, text, (size_t)length), 200001);
    free(text);
    ttt_game_destroy(game);
    ttt_record_destroy(copy);
    ttt_record_destroy(record);
}
END_TEST

/* Reaching these through the interface would take a gigabyte. */
START_TEST(room_past_a_limit_is_refused)
{
    ttt_record *record = record_of("(;C[a])");
    struct ttt_store *store = &record->store;
    ck_assert_int_eq(ttt_reserve_nodes(store, 32000000, 0, TTT_NOWHERE, &record->report),
                     TTT_E_LIMIT);
    ck_assert_str_eq(message_of(record), "there are more than 32000000 nodes");
    ck_assert_int_eq(ttt_reserve_bytes(store, SIZE_MAX, &record->report), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_reserve_bytes(store, 512 << 20, &record->report), TTT_E_LIMIT);
    ck_assert_str_eq(message_of(record), "the properties take more than 512 MiB");
    ttt_record_destroy(record);
}
END_TEST

/* For the same reason, the record is only made to look full. */
START_TEST(every_edit_of_a_full_record_is_refused)
{
    ttt_record *record = record_of("(;SZ[9];B[ee])"), *from = record_of("(;)");
    ttt_game *game = ttt_game_create();
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_replay_to(record, root, game), 0);
    struct ttt_store *store = &record->store;
    struct ttt_extent nodes = store->node, pooled = store->pooled;

    store->node.count = 1 + TTT_MOST_NODES;
    ck_assert_int_eq(ttt_record_add_node(record, root), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_graft(record, root, from, ttt_record_leaf(from, 0)), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_play(record, root, game, 0), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_game_move(game, 0), TTT_OK);
    ck_assert_int_eq(ttt_record_add_line(record, root, game), TTT_E_LIMIT);
    ttt_game *start = ttt_game_create();
    ck_assert_int_eq(ttt_record_replay_to(record, root, start), 0);
    ck_assert_int_eq(ttt_record_add_set_up(record, root, start, game), TTT_E_LIMIT);
    store->node = nodes;

    store->pooled.count = store->pooled.capacity = store->garbage + (512 << 20);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, 4, -1), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_set_property(record, root, "C", "a"), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_add_property(record, root, "C", "a"), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_add_set_up(record, root, start, game), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_set_sign(record, root, start, 0, TTT_SIGN_DOT), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_record_set_label(record, root, start, 0, "A", NULL, NULL), TTT_E_LIMIT);
    store->pooled = pooled;
    ttt_game_destroy(start);
    ck_assert_str_eq(sgf_of(record), "(;SZ[9];B[ee])");
    ttt_game_destroy(game);
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(what_could_not_be_read_back_is_not_written)
{
    static const int formats[] = {TTT_FORMAT_SGF, TTT_FORMAT_MOVES, TTT_FORMAT_RENLIB};
    ttt_record *record = record_of("h8 i9\nh8 h9");
    for (int i = 0; i < COUNT(formats); i++) {
        int length = ttt_record_write(record, formats[i], NULL, 0);
        const int rooms[] = {length, length - 1, 0};
        for (int j = 0; j < COUNT(rooms); j++) {
            struct ttt_text begun = {.length = (size_t)((256 << 20) - rooms[j])};
            ck_assert_int_eq(ttt_write_file(&record->store, formats[i], begun, &record->report),
                             j == 0 ? 256 << 20 : TTT_E_LIMIT);
        }
    }
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_long_tag_is_written_once_for_all_variations)
{
    char *text = malloc(1 << 20);
    char *end = repeated(stpcpy(text, "(;GC["), "remark ", 15000);
    end = repeated(stpcpy(end, "]"), "(;B[hh])", 20000);
    end = stpcpy(end, ")");
    ttt_record *record = record_of(text);
    int root = ttt_record_child(record, TTT_NO_NODE);
    ck_assert_int_eq(ttt_record_settle(record, root, -1, -1, -1, TTT_RULE_RENJU), TTT_OK);
    ck_assert_int_eq(ttt_record_set_tag(record, 19999, "PB", "Ann"), TTT_OK);
    ck_assert_int_eq(ttt_record_tag(record, 19999, "GC", NULL, 0), 7 * 15000);
    int length = ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0);
    ck_assert(length > end - text && length < 2 * (end - text));
    free(text);
    ttt_record_destroy(record);
}
END_TEST

#define STONES "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"

START_TEST(a_long_message_is_cut_between_sentences)
{
    ttt_record *record =
        record_of("(;RU[" STONES "]RE[" STONES "]AB[" STONES "]B[" STONES "])(;KR[" STONES "])");
    const char *message = message_of(record), *last = strrchr(message, ';');
    ck_assert(ttt_is_utf8(message, message + strlen(message)));
    ck_assert_ptr_nonnull(strstr(last, "...] is no set-up, and has no effect"));
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("limits of records");
    TCase *tests = tcase_create("limits");
    tcase_add_loop_test(tests, a_limit_is_exact, 0, COUNT(limits));
    tcase_add_test(tests, room_that_is_only_reserved_grows_in_few_steps);
    tcase_add_test(tests, too_long_a_file_is_refused_unread);
    tcase_add_test(tests, depth_costs_no_stack);
    tcase_add_test(tests, room_past_a_limit_is_refused);
    tcase_add_test(tests, every_edit_of_a_full_record_is_refused);
    tcase_add_test(tests, what_could_not_be_read_back_is_not_written);
    tcase_add_test(tests, a_long_tag_is_written_once_for_all_variations);
    tcase_add_test(tests, a_long_message_is_cut_between_sentences);
    suite_add_tcase(suite, tests);
    return suite;
}
