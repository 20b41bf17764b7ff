/* Merging keeps every game, with its tags and its result. */
#include "describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "(;FF[4]GM[4]CA[UTF-8]SZ[15]KR[k=5]"

static const struct {
    int flags;
    const char *text, *merged;
} examples[] = {
    {0, "h8 i9\nh8\nh8 i9\nh8 i9 j10", HEAD ";B[hh](;W[ig](;)(;)(;B[jf]))(;))"},
    {TTT_MERGE_UNIQUE, "h8 i9\nh8\nh8 i9\nh8 i9 j10", HEAD ";B[hh];W[ig];B[jf])"},
    {0, "(;SZ[15]PB[A];B[hh])(;SZ[15]PB[A];B[hh])", HEAD ";B[hh](;PB[A])(;PB[A]))"},
    {TTT_MERGE_UNIQUE, "(;SZ[15]PB[A];B[hh])(;SZ[15]PB[A];B[hh])", HEAD ";B[hh];PB[A])"},
    {0, "(;SZ[15]PB[A]RE[B+R];B[hh](;W[ii]PB[Z]GC[one];B[aa]GC[two]RE[?])(;W[jj]GC[three]))",
     HEAD ";B[hh](;W[ii];B[aa];PB[Z]GC[PB: A one RE: ? two]RE[B+R])(;W[jj];PB[A]GC[three]))"},
    {0, "(;SZ[15]RU[Taraguchi-10];B[hh])(;SZ[15]PW[ ];B[hh])",
     HEAD "RU[renju];B[hh];RU[Taraguchi-10])" HEAD ";B[hh])"},
    {0, "(;SZ[15];B[hh](;W[aa]RU[renju])(;W[bb]))",
     HEAD "RU[renju];B[hh];W[aa])" HEAD ";B[hh];W[bb])"},
    {TTT_MERGE_UNIQUE,
     "(;SZ[15];B[hh]C[a\n\nb]TR[aa]N[x])(;SZ[15];B[hh];C[b]TR[bb][aa]N[y])(;SZ[15];B[hh]C[c])",
     HEAD ";B[hh]C[a  b  c]TR[aa][bb]N[x / y])"},
    {0, "(;SZ[15]AB[aa][bb];W[cc])(;SZ[15]AB[bb][aa];W[dd])", HEAD ";AB[aa][bb](;W[cc])(;W[dd]))"},
    {0, "(;SZ[15];B[hh];C[Resigns.])(;SZ[15];B[hh];W[])", HEAD ";B[hh](;C[Resigns.])(;W[]))"},
    {TTT_MERGE_FOLD, "(;SZ[15];B[hh];W[ig])(;SZ[15];B[hh]LB[gi:A];W[gi]SQ[aa:bc];B[gh])",
     HEAD ";B[hh]LB[ig:A];W[ig]SQ[nm:oo](;)(;B[ih]))"},
    {TTT_MERGE_FOLD, "(;SZ[15];B[hh];W[ig])(;SZ[15];B[hh];W[gi]AR[aa:bc]TR[za][az][?])",
     HEAD ";B[hh];W[ig]AR[oo:nm]TR[za][az][?](;)(;))"},
    {0, "(;SZ[15]AB[cc:dd][aa]AE[])(;SZ[15]AB[aa][cc:dd])", HEAD ";AB[aa][cc:dd](;)(;))"},
    {0, "(;SZ[15];B[hh][aa]AW[bb])", HEAD ";B[hh][aa]AW[bb])"},
    {0, "(;SZ[15];B[hh]TR[aa][aa])", HEAD ";B[hh]TR[aa][aa])"},
    {0, "Piskvorky 15x15\n8,8,0\n-1\n1,Freestyle (B+R)", HEAD "RU[freestyle];B[hh];RE[B+R])"},
    {0, "(;SZ[15]RU[Sakata]KR[exact];B[hh])", HEAD "RU[exact];B[hh];GC[RU: Sakata])"},
    {0, "(;SZ[15];B[hh])(;GM[11];B[hh])(;;B[hh]GM[11])",
     HEAD ";B[hh])(;GM[11];B[hh])(;;B[hh]GM[11])"},
    {0, "(;SZ[15];B[hh])(;CA[KOI8-R];B[hh]C[\xc4\xc1])",
     HEAD ";B[hh])(;CA[KOI8-R];B[hh]C[\xc4\xc1])"},
};

static const char *without_spaces(const char *text, char *bare)
{
    for (char *at = bare; (*at = *text); text++)
        at += *at != ' ' && *at != '\n';
    return bare;
}

START_TEST(examples_merge_as_written)
{
    char merged[512], wanted[512];
    ttt_record *record = ttt_record_create(), *from = record_of(examples[_i].text);
    ck_assert_int_gt(ttt_record_merge(record, from, examples[_i].flags), 0);
    ck_assert_int_eq(ttt_record_omissions(record), 0);
    without_spaces(examples[_i].merged, wanted);
    ck_assert_str_eq(without_spaces(sgf_of(record), merged), wanted);
    ttt_record_merge(record, NULL, examples[_i].flags);
    ck_assert_str_eq(without_spaces(sgf_of(record), merged), wanted);
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

static uint32_t dice;

static int roll(int sides)
{
    dice = dice * 1664525 + 1013904223;
    return (int)((dice >> 8) % (uint32_t)sides);
}

static ttt_record *random_record(void)
{
    static const char *const extras[][2] = {{"PB", "A"},   {"PB", "B"},    {"PW", "C"},
                                            {"RE", "B+R"}, {"RE", "W+T"},  {"RE", "0"},
                                            {"C", "Hm"},   {"RU", "exact"}};
    ttt_record *record = ttt_record_create();
    for (int tree = 0; tree < 6; tree++) {
        int nodes[8] = {ttt_record_add_node(record, TTT_NO_NODE)}, plies[8] = {0};
        ttt_record_settle(record, nodes[0], 9 + !roll(4), 9, 5, -1);
        for (int count = 1, most = 1 + roll(8); count < most; count++) {
            int parent = roll(2) ? count - 1 : roll(count), ply = plies[parent];
            char point[] = {(char)('a' + ply), (char)('a' + 8 * roll(2)), '\0'};
            nodes[count] = ttt_record_add_node(record, nodes[parent]);
            plies[count] = ply + (roll(6) > 0);
            if (plies[count] > ply)
                ttt_record_set_property(record, nodes[count], ply % 2 ? "W" : "B", point);
            const char *const *extra = extras[roll(COUNT(extras))];
            ttt_record_set_property(record, nodes[roll(count + 1)], extra[0], extra[1]);
        }
    }
    return record;
}

typedef char game_line[256];

static int list_games(ttt_record *record, game_line *lines)
{
    for (int index = 0; index < ttt_record_count(record); index++) {
        ttt_game *game = ttt_game_create();
        ck_assert_int_eq(ttt_record_replay(record, index, game), TTT_OK);
        int length = snprintf(lines[index], sizeof *lines, "%s", describe(game));
        for (const char *key = "PB\0PW\0RE\0"; *key; key += sizeof "PB")
            length += snprintf(lines[index] + length, sizeof *lines - (size_t)length, "/%s",
                               tag_of(record, index, key));
        ttt_game_destroy(game);
    }
    return ttt_record_count(record);
}

static int compare_lines(const void *one, const void *other)
{
    return strcmp(one, other);
}

START_TEST(random_records_keep_their_games_through_a_file)
{
    static game_line before[128], after[128];
    dice = 1;
    for (int round = 0; round < 300; round++) {
        ttt_record *record = random_record(), *other = random_record();
        int count = list_games(record, before);
        count += list_games(other, before + count);
        ck_assert_int_eq(ttt_record_merge(record, other, 0), count);
        char *text = written(record, TTT_FORMAT_SGF);
        ttt_record_read(record, TTT_FORMAT_SGF, text, strlen(text));
        ck_assert_int_eq(list_games(record, after), count);
        qsort(before, (size_t)count, sizeof *before, compare_lines);
        qsort(after, (size_t)count, sizeof *after, compare_lines);
        for (int index = 0; index < count; index++)
            ck_assert_str_eq(after[index], before[index]);
        free(text);
        ttt_record_destroy(other);
        ttt_record_destroy(record);
    }
}
END_TEST

START_TEST(a_match_keeps_its_opening_and_its_clock)
{
    ttt_record *record = record_of("(;SZ[15];B[hh];W[ii];B[jj];W[aa])"
                                   "(;SZ[15]KC[5+3];B[hh];W[ii];B[jj]KA[swap2 h8 i7 j6 swap])");
    ttt_match *match = ttt_match_create();
    char before[2][256], after[256];
    for (int index = 0; index < 2; index++) {
        ttt_record_replay_match(record, ttt_record_leaf(record, index), match);
        ck_assert_str_eq(message_of(record), "");
        ttt_match_write(match, before[index], sizeof *before);
    }
    ttt_record_merge(record, NULL, 0);
    for (int index = 0; index < 2; index++) {
        ttt_record_replay_match(record, ttt_record_leaf(record, index), match);
        ttt_match_write(match, after, sizeof after);
        ck_assert_str_eq(after, before[index]);
    }
    ttt_match_destroy(match);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_second_time_for_a_move_is_reported)
{
    ttt_record *record = record_of("(;B[hh]MT[5])(;B[hh]MT[5])");
    ttt_record_merge(record, NULL, 0);
    ck_assert_int_eq(ttt_record_omissions(record), 0);
    ttt_record *other = record_of("(;B[hh]MT[7])");
    ck_assert_int_eq(ttt_record_merge(record, other, 0), 3);
    ck_assert_int_eq(ttt_record_omissions(record), 1);
    ck_assert_int_eq(ttt_record_merge(record, record, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_merge(record, other, 4), TTT_E_UNSUPPORTED);
    ttt_record_destroy(other);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(a_copied_line_has_only_its_own_result)
{
    ttt_record *record = ttt_record_create(), *from = record_of("(;RE[B+R];B[aa](;W[bb])(;W[cc]))");
    ttt_record_copy_line(record, from, ttt_record_leaf(from, 0));
    ttt_record_copy_line(record, from, ttt_record_leaf(from, 1));
    ttt_record_copy_line(record, from, ttt_record_parent(from, ttt_record_leaf(from, 0)));
    ck_assert_int_eq(ttt_record_copy_line(from, from, ttt_record_leaf(from, 0)), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_record_copy_line(NULL, from, ttt_record_leaf(from, 0)), TTT_E_ARGUMENT);
    char bare[128];
    ck_assert_str_eq(without_spaces(sgf_of(record), bare),
                     "(;RE[B+R];B[aa];W[bb])(;;B[aa];W[cc])(;;B[aa])");
    ttt_record_destroy(from);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("merge");
    TCase *tests = tcase_create("merge");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, examples_merge_as_written, 0, COUNT(examples));
    tcase_add_test(tests, random_records_keep_their_games_through_a_file);
    tcase_add_test(tests, a_match_keeps_its_opening_and_its_clock);
    tcase_add_test(tests, a_second_time_for_a_move_is_reported);
    tcase_add_test(tests, a_copied_line_has_only_its_own_result);
    suite_add_tcase(suite, tests);
    return suite;
}
