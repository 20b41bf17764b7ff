/* What wins under each rule. */
#include "../../lib/base/nine.h"
#include "play.h"

static const struct {
    int side, k, rules;
    const char *moves;
    int winner, ending;
} games[] = {
    /* A win on the last cell, at the edge, and closed in its middle. */
    {3, 3, TTT_RULE_FREESTYLE, "a1 b1 c1 a2 b2 c2 b3 a3 c3", TTT_X, TTT_END_LINE},
    {3, 3, TTT_RULE_FREESTYLE, "b2 a1 c1 a3 a2 c2 b1 b3 c3", TTT_NONE, TTT_END_FULL},
    {15, 5, TTT_RULE_FREESTYLE, "a5 h8 b4 h9 c3 h10 d2 j12 e1", TTT_X, TTT_END_LINE},
    {15, 5, TTT_RULE_FREESTYLE, "h8 a1 i8 a3 k8 a5 l8 a7 j8", TTT_X, TTT_END_LINE},
    /* Cells with consecutive numbers across the edge are no line. */
    {15, 5, TTT_RULE_FREESTYLE, "m8 a1 n8 a3 o8 a5 a7 c1 b7", TTT_NONE, TTT_END_NONE},
    /* Six in a row. */
    {15, 5, TTT_RULE_FREESTYLE, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8", TTT_X, TTT_END_LINE},
    {15, 5, TTT_RULE_EXACT, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8", TTT_NONE, TTT_END_NONE},
    {15, 5, TTT_RULE_RENJU, "a1 c8 a3 d8 a5 e8 a7 g8 a9 h8 a11 f8", TTT_O, TTT_END_LINE},
    /* Caro: blocked at both ends, by a stone and the edge, and six between two stones. */
    {15, 5, TTT_RULE_CARO, "c8 b8 d8 h8 e8 a5 f8 a7 g8", TTT_NONE, TTT_END_NONE},
    {15, 5, TTT_RULE_CARO, "a8 f8 b8 h1 c8 h3 d8 h5 e8", TTT_X, TTT_END_LINE},
    {15, 5, TTT_RULE_CARO, "c8 b8 d8 i8 e8 a5 g8 a7 h8 a9 f8", TTT_X, TTT_END_LINE},
    {15, 5, TTT_RULE_CARO | TTT_RULE_EXACT, "c8 b8 d8 i8 e8 a5 g8 a7 h8 a9 f8", TTT_NONE,
     TTT_END_NONE},
    /* Last reply: due, made, missed, O's own line, and X's line on the last cell. */
    {3, 3, TTT_RULE_LAST_REPLY, "a1 a2 b1 b2 c1", TTT_NONE, TTT_END_NONE},
    {3, 3, TTT_RULE_LAST_REPLY, "a1 a2 b1 b2 c1 c2", TTT_NONE, TTT_END_BOTH_LINES},
    {3, 3, TTT_RULE_LAST_REPLY, "a1 a2 b1 b2 c1 c3", TTT_X, TTT_END_LINE},
    {3, 3, TTT_RULE_LAST_REPLY, "a1 a2 b1 b2 c3 c2", TTT_O, TTT_END_LINE},
    {3, 3, TTT_RULE_LAST_REPLY, "a1 b1 c1 a2 b2 c2 b3 a3 c3", TTT_X, TTT_END_LINE},
    /* Passes draw only in a row. */
    {15, 5, TTT_RULE_RENJU, "h8 pass h9 pass", TTT_NONE, TTT_END_NONE},
    {15, 5, TTT_RULE_RENJU, "h8 pass pass", TTT_NONE, TTT_END_PASSES},
    /* The least board, and a k that exceeds the board. */
    {1, 1, TTT_RULE_FREESTYLE, "a1", TTT_X, TTT_END_LINE},
    {2, 3, TTT_RULE_FREESTYLE, "a1 a2 b1 b2", TTT_NONE, TTT_END_FULL},
};

START_TEST(known_games)
{
    for (int i = 0; i < COUNT(games); i++) {
        ttt_game *game = new_game(games[i].side, games[i].side, games[i].k, games[i].rules);
        ck_assert_int_eq(play(game, games[i].moves), TTT_OK);
        ck_assert_msg(ttt_game_winner(game) == games[i].winner &&
                          ttt_game_ending(game) == games[i].ending,
                      "misjudged: %s", games[i].moves);
        ttt_game_destroy(game);
    }
}
END_TEST

static void expect_win_by_each_stone(ttt_game *game, const int32_t line[5], int side)
{
    for (int last = 0; last < 5; last++) {
        uint8_t marks[15 * 15] = {0};
        int32_t got[5];
        for (int i = 0; i < 5; i++)
            marks[line[i]] = (uint8_t)(i == last ? TTT_NONE : side);
        expect_eq(ttt_game_start_from(game, marks, sizeof marks, side), TTT_OK);
        expect_eq(ttt_game_move(game, line[last]), TTT_OK);
        expect_result(game, side, TTT_END_LINE);
        expect_cells(got, ttt_game_winning_line(game, 0, got, 5), line, 5);
    }
}

START_TEST(all_572_lines_win)
{
    static const int rules[] = {TTT_RULE_FREESTYLE, TTT_RULE_EXACT, TTT_RULE_CARO, TTT_RULE_RENJU};
    static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int rule = 0; rule < COUNT(rules); rule++) {
        ttt_game *game = new_game(15, 15, 5, rules[rule]);
        int lines = 0;
        for (int start = 0; start < 15 * 15 * 4; start++) {
            const int *way = ways[start % 4];
            int32_t line[5];
            for (int i = 0; i < 5; i++)
                line[i] = ttt_game_cell(game, start / 60 + i * way[0], start / 4 % 15 + i * way[1]);
            if (line[4] != TTT_E_OFF_BOARD) {
                expect_win_by_each_stone(game, line, TTT_X);
                expect_win_by_each_stone(game, line, TTT_O);
                lines++;
            }
        }
        ck_assert_int_eq(lines, 572);
        ttt_game_destroy(game);
    }
}
END_TEST

START_TEST(the_table_of_3x3_lines_is_right)
{
    for (int set = 0; set <= TTT_NINE_ALL; set++)
        expect_eq(ttt_nine_has_line(set), ttt_nine_lines(set) != 0);
}
END_TEST

START_TEST(every_k_wins_at_the_far_edges)
{
    static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int k = 1; k <= TTT_MAX_SIDE; k++) {
        for (int way = 0; way < 4; way++) {
            ttt_game *game = new_game(TTT_MAX_SIDE, TTT_MAX_SIDE, k, TTT_RULE_FREESTYLE);
            uint8_t marks[TTT_MAX_CELLS] = {0};
            int step = ways[way][0] * TTT_MAX_SIDE + ways[way][1];
            int last = TTT_MAX_CELLS - (ways[way][1] < 0 ? TTT_MAX_SIDE : 1);
            for (int i = 1; i < k; i++)
                marks[last - i * step] = TTT_O;
            expect_eq(ttt_game_start_from(game, marks, sizeof marks, TTT_O), TTT_OK);
            expect_eq(ttt_game_move(game, last), TTT_OK);
            expect_result(game, TTT_O, TTT_END_LINE);
            ttt_game_destroy(game);
        }
    }
}
END_TEST

START_TEST(lines_come_whole_and_in_order)
{
    ttt_game *game = new_game(7, 7, 3, TTT_RULE_LAST_REPLY);
    set_up(game, "a1 b1 d1 c2 c3", "a7 b7", TTT_X);
    expect_line(game, 0, "-");
    ck_assert_int_eq(play(game, "c1"), TTT_OK);
    expect_line(game, 0, "c3 c2 c1");
    ck_assert_int_eq(play(game, "c7"), TTT_OK);
    expect_line(game, 1, "a1 b1 c1 d1");
    expect_line(game, 2, "a7 b7 c7");
    expect_line(game, 3, "-");

    ck_assert_int_eq(ttt_game_configure(game, 3, 3, 1, TTT_RULE_FREESTYLE), TTT_OK);
    set_up(game, "b2", "-", TTT_O);
    expect_line(game, 0, "b2");
    expect_line(game, 1, "-");
    ttt_game_destroy(game);
}
END_TEST

START_TEST(set_ups_with_lines)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_LAST_REPLY);
    set_up(game, "a1 b1 c1", "a2 b2 c2", TTT_O);
    expect_result(game, TTT_NONE, TTT_END_BOTH_LINES);
    set_up(game, "a1 b1 c1", "a2 b2", TTT_X);
    expect_result(game, TTT_X, TTT_END_LINE);
    ck_assert_int_eq(ttt_game_undo(game), TTT_E_STATE);

    set_up(game, "a1 b1 c1", "a2 b2", TTT_O);
    ck_assert_int_eq(play(game, "a3"), TTT_OK);
    expect_result(game, TTT_X, TTT_END_LINE);
    ck_assert_int_eq(ttt_game_undo(game), TTT_OK);
    ck_assert_int_eq(play(game, "c2"), TTT_OK);
    expect_result(game, TTT_NONE, TTT_END_BOTH_LINES);
    ttt_game_destroy(game);
}
END_TEST

/* A row is nine of x, o or b, and then whether X has won. */
START_TEST(uci_endgames)
{
    FILE *file = test_data_open("uci-endgame.csv");
    ttt_game *game = ttt_game_create();
    int boards = 0;
    for (char row[64]; fgets(row, sizeof row, file); boards++) {
        uint8_t marks[9];
        for (int cell = 0; cell < 9; cell++)
            marks[cell] =
                (uint8_t)((row[2 * cell] == 'x') * TTT_X + (row[2 * cell] == 'o') * TTT_O);
        bool x_won = strstr(row, "positive") != NULL;
        expect_eq(ttt_game_start_from(game, marks, 9, TTT_X), TTT_OK);
        expect_eq(ttt_game_is_finished(game), 1);
        expect_eq(ttt_game_winner(game) == TTT_X, x_won);
        int outcome = ttt_strategy_outcome(ttt_game_bits(game, TTT_X), ttt_game_bits(game, TTT_O));
        expect_eq(outcome == TTT_OUTCOME_WIN, x_won);
    }
    ck_assert_int_eq(boards, 958);
    ttt_game_destroy(game);
    fclose(file);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("lines", known_games, all_572_lines_win, lines_come_whole_and_in_order,
                 the_table_of_3x3_lines_is_right, every_k_wins_at_the_far_edges, set_ups_with_lines,
                 uci_endgames);
}
