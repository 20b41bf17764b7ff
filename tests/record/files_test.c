/* Other programs' real files, from the folder of outside data. */
#include "describe.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static ttt_record *outside_record(const char *name)
{
    char path[512];
    snprintf(path, sizeof path, "records/%s", name);
    return record_in(test_data_path(path));
}

static int mark_named(const char *colour)
{
    if (strcmp(colour, "black") == 0)
        return TTT_X;
    return strcmp(colour, "white") == 0 ? TTT_O : TTT_NONE;
}

static int rules_named(const char *name)
{
    static const char *const names[] = {[TTT_RULE_FREESTYLE] = "freestyle",
                                        [TTT_RULE_EXACT] = "standard",
                                        [TTT_RULE_RENJU] = "renju",
                                        [TTT_RULE_EXACT | TTT_RULE_CARO] = "caro"};
    for (int rules = 0; rules < COUNT(names); rules++)
        if (names[rules] && strcmp(names[rules], name) == 0)
            return rules;
    return -1;
}

enum {
    FILE_NAME,
    RULE,
    SIZE,
    MOVES,
    WINNER_IN_NAME,
    WINNER_ON_REPLAY,
    ENDING,
    COLUMNS
};

static void check_tournament_game(char *const row[COLUMNS])
{
    ttt_record *record = outside_record(row[FILE_NAME]);
    ttt_game *game = ttt_game_create();
    ck_assert_msg(ttt_record_replay(record, 0, game) == TTT_OK, "%s: %s", row[FILE_NAME],
                  message_of(record));
    bool is_forfeit = strcmp(row[ENDING], "occupied") == 0;
    int ending = mark_named(row[WINNER_ON_REPLAY]) == TTT_NONE ? TTT_END_NONE : TTT_END_LINE;
    bool is_cornered = strcmp(row[ENDING], "block-forbidden") == 0;
    if (is_forfeit || is_cornered)
        ending = TTT_END_FORFEIT;
    if (strcmp(row[WINNER_IN_NAME], "draw") == 0)
        ending = TTT_END_AGREED;
    ck_assert_msg(ttt_game_rules(game) == rules_named(row[RULE]) &&
                      ttt_game_width(game) == strtol(row[SIZE], NULL, 10) &&
                      ttt_game_history(game, NULL, 0) + is_forfeit ==
                          strtol(row[MOVES], NULL, 10) &&
                      ttt_game_winner(game) ==
                          mark_named(row[is_cornered ? WINNER_IN_NAME : WINNER_ON_REPLAY]) &&
                      ttt_game_ending(game) == ending,
                  "%s: %s", row[FILE_NAME], describe(game));
    ck_assert_str_ne(tag_of(record, 0, "PW"), "");

    char *expected = strdup(describe(game));
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_PSQ; format++) {
        char *text = written(record, format);
        ttt_record *copy = record_of(text);
        ck_assert_str_eq(describe_all(copy, 15), expected);
        ttt_record_destroy(copy);
        free(text);
    }
    free(expected);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
}

START_TEST(tournament_games_replay_as_expected)
{
    char *table = test_read_file(test_data_path("records/psq/expected.tsv"), NULL);
    int games = 0;
    strtok(table, "\n");
    for (char *row[COLUMNS]; (row[0] = strtok(NULL, "\t\r\n")); games++) {
        for (int column = 1; column < COLUMNS; column++)
            row[column] = strtok(NULL, "\t\r\n");
        check_tournament_game(row);
    }
    ck_assert_int_eq(games, 121);
    free(table);
}
END_TEST

/* The games and their moves were counted apart from the library. */
static const struct {
    const char *file;
    int side, games, moves, illegal;
} outside[] = {
    {"sgf/convert-1.sgf", 15, 1, 10, 0},
    {"sgf/convert-2.sgf", 15, 1, 16, 0},
    {"sgf/convert-3.sgf", 15, 1, 14, 0},
    {"sgf/convert-4.sgf", 15, 1, 14, 0},
    {"sgf/convert-5.sgf", 15, 1, 10, 0},
    {"sgf/convert-6.sgf", 15, 1, 10, 0},
    {"sgf/gbk-declared-utf8.sgf", 15, 1, 3, 0},
    {"sgf/gbk-opening-tree.sgf", 15, 12622, 96638, 0},
    {"sgf/gm4-yixin-match.sgf", 15, 5, 402, 0},
    {"sgf/gowrite-19-repeated-cells.sgf", 19, 2, 3, 1},
    {"sgf/gowrite-variations.sgf", 15, 2, 4, 0},
    {"sgf/two-games.sgf", 15, 5, 65, 0},
    {"sgf/utf8-declared-gb2312-tree.sgf", 15, 4035, 55765, 0},
    {"sgf/zjrenju-empty-last-node.sgf", 15, 1, 11, 0},
    {"moves/c-gomoku-cli-pos_freestyle_20x20.txt", 20, 4, 32, 0},
    {"moves/lfz-advanced.txt", 15, 91, 1335, 0},
    {"moves/lfz-daidou.txt", 15, 101, 2492, 0},
    {"moves/lfz-super.txt", 15, 33, 483, 0},
};

static void check_outside_games(ttt_record *record, int row)
{
    ck_assert_int_eq(ttt_record_count(record), outside[row].games);
    ttt_game *game = ttt_game_create();
    if (strstr(outside[row].file, "moves/"))
        ttt_game_configure(game, outside[row].side, outside[row].side, 5, TTT_RULE_FREESTYLE);
    int moves = 0, illegal = 0;
    for (int index = 0; index < outside[row].games; index++) {
        if (ttt_record_replay(record, index, game) == TTT_OK)
            moves += ttt_game_history(game, NULL, 0);
        else
            illegal++;
    }
    ck_assert_int_eq(ttt_game_width(game), outside[row].side);
    ck_assert_int_eq(moves, outside[row].moves);
    ck_assert_int_eq(illegal, outside[row].illegal);
    ttt_game_destroy(game);
}

START_TEST(other_programs_files_open_and_convert)
{
    ttt_record *record = outside_record(outside[_i].file);
    check_outside_games(record, _i);
    char *text = written(record, TTT_FORMAT_SGF);
    ttt_record *copy = record_of(text);
    check_outside_games(copy, _i);
    free(text);
    ttt_record_destroy(copy);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("record files");
    TCase *tests = tcase_create("files");
    tcase_add_test(tests, tournament_games_replay_as_expected);
    tcase_add_loop_test(tests, other_programs_files_open_and_convert, 0, COUNT(outside));
    suite_add_tcase(suite, tests);
    return suite;
}
