/* The game's interface. What the rules decide is tested in rules/. */
#include <limits.h>

#include "rules/play.h"

START_TEST(a_new_game_waits_for_its_start)
{
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_game_is_started(game), 0);
    expect_result(game, TTT_NONE, TTT_END_NONE);
    ck_assert_int_eq(ttt_game_turn(game), TTT_NONE);
    ck_assert_int_eq(ttt_game_legal_moves(game, NULL, 0), 0);
    ck_assert_int_eq(ttt_game_move(game, 0), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_game_undo(game), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_game_end(game, TTT_X, TTT_END_FORFEIT), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_game_last_move(game), TTT_E_STATE);

    ck_assert_int_eq(ttt_game_start(game, TTT_O), TTT_OK);
    ck_assert_int_eq(play(game, "b2 b2"), TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_game_mark(game, 4), TTT_O);
    ck_assert_int_eq(ttt_game_turn(game), TTT_X);
    ck_assert_int_eq(ttt_game_last_move(game), 4);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(only_the_stated_rules_combine)
{
    ttt_game *game = ttt_game_create();
    for (int rules = -1; rules < 1024; rules++) {
        bool plain = rules == 0 || rules == 1 || rules == 8 || rules == 9 || rules == 512;
        bool served = plain || rules == 4 || rules == 256 || rules == 257;
        expect_eq(ttt_game_configure(game, 7, 6, 5, rules), served ? TTT_OK : TTT_E_UNSUPPORTED);
        if (served) {
            ck_assert_int_eq(ttt_game_rules(game), rules);
            ck_assert_int_eq(ttt_game_is_started(game), 0);
            ck_assert_int_eq(ttt_game_start(game, TTT_O), plain ? TTT_OK : TTT_E_TURN);
        }
    }
    ck_assert_int_eq(ttt_game_configure(game, 15, 15, 4, TTT_RULE_RENJU), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_game_width(game), 7);
    ck_assert_int_eq(ttt_game_height(game), 6);
    ck_assert_int_eq(ttt_game_k(game), 5);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(undo_withdraws_a_declared_ending_first)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_LAST_REPLY);
    ck_assert_int_eq(play(game, "a1 a2 b1 b2 c1"), TTT_OK);
    for (int ending = TTT_END_RESIGNED; ending <= TTT_END_AGREED; ending++) {
        int winner = ending == TTT_END_AGREED ? TTT_NONE : TTT_O;
        ck_assert_int_eq(ttt_game_end(game, winner, ending), TTT_OK);
        ck_assert_int_eq(ttt_game_end(game, TTT_X, ending), TTT_E_FINISHED);
        ck_assert_int_eq(play(game, "c2"), TTT_E_FINISHED);
        expect_result(game, winner, ending);
        ck_assert_int_eq(ttt_game_undo(game), TTT_OK);
        expect_result(game, TTT_NONE, TTT_END_NONE);
    }
    ck_assert_int_eq(play(game, "c2"), TTT_OK);
    expect_result(game, TTT_NONE, TTT_END_BOTH_LINES);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_copy_is_whole_and_independent)
{
    ttt_game *game = new_game(9, 8, 3, TTT_RULE_LAST_REPLY), *copy = ttt_game_create();
    set_up(game, "a1 b1", "i1", TTT_O);
    ck_assert_int_eq(play(game, "i2 c1"), TTT_OK);
    ck_assert_int_eq(ttt_game_copy(copy, game), TTT_OK);
    ck_assert_int_eq(ttt_game_copy(copy, copy), TTT_OK);
    ttt_game_destroy(game);

    ck_assert_int_eq(play(copy, "i3"), TTT_OK);
    expect_result(copy, TTT_NONE, TTT_END_BOTH_LINES);
    for (int ply = 0; ply < 3; ply++)
        ck_assert_int_eq(ttt_game_undo(copy), TTT_OK);
    ck_assert_int_eq(ttt_game_undo(copy), TTT_E_STATE);
    ck_assert_int_eq(ttt_game_turn(copy), TTT_O);
    ck_assert_int_eq(ttt_game_legal_moves(copy, NULL, 0), 9 * 8 - 3);
    ttt_game_destroy(copy);
}
END_TEST

START_TEST(a_list_that_does_not_fit_is_not_written)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_LAST_REPLY);
    ck_assert_int_eq(play(game, "a1 a2 b1 b2 c1"), TTT_OK);
    int32_t cells[4] = {-1, -1, -1, -1};
    uint8_t marks[8] = {9};
    ck_assert_int_eq(ttt_game_legal_moves(game, cells, 3), TTT_E_BUFFER);
    ck_assert_int_eq(ttt_game_history(game, cells, 4), TTT_E_BUFFER);
    ck_assert_int_eq(ttt_game_winning_line(game, 0, cells, 2), TTT_E_BUFFER);
    ck_assert_int_eq(ttt_game_marks(game, marks, 8), TTT_E_BUFFER);
    ck_assert_int_eq(cells[0], -1);
    ck_assert_int_eq(marks[0], 9);

    for (size_t capacity = 0; capacity <= 1; capacity++) {
        ck_assert_int_eq(ttt_game_legal_moves(game, NULL, capacity), capacity ? TTT_E_ARGUMENT : 4);
        ck_assert_int_eq(ttt_game_history(game, NULL, capacity), capacity ? TTT_E_ARGUMENT : 5);
        ck_assert_int_eq(ttt_game_marks(game, NULL, capacity), capacity ? TTT_E_ARGUMENT : 9);
        ck_assert_int_eq(ttt_game_winning_line(game, 0, NULL, capacity),
                         capacity ? TTT_E_ARGUMENT : 3);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(bits_serve_3x3_only)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE);
    ck_assert_int_eq(play(game, "a3 c1 b3"), TTT_OK);
    ck_assert_int_eq(ttt_game_bits(game, TTT_X), 0003);
    ck_assert_int_eq(ttt_game_bits(game, TTT_O), 0400);
    ck_assert_int_eq(ttt_game_bits(game, TTT_NONE), 0374);
    ck_assert_int_eq(ttt_game_configure(game, 9, 1, 3, TTT_RULE_FREESTYLE), TTT_OK);
    ck_assert_int_eq(ttt_game_bits(game, TTT_X), TTT_E_UNSUPPORTED);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(every_cell_has_a_name)
{
    ttt_game *game = new_game(26, 25, 5, TTT_RULE_FREESTYLE);
    char name[5], wanted[16];
    for (int cell = 0; cell < 26 * 25; cell++) {
        int length = snprintf(wanted, sizeof wanted, "%c%d", 'a' + cell % 26, 25 - cell / 26);
        expect_eq(ttt_game_cell_name(game, cell, name, sizeof name), length);
        expect_eq(strcmp(name, wanted), 0);
        expect_eq(ttt_game_parse_cell(game, name), cell);
        expect_eq(ttt_game_cell(game, cell / 26, cell % 26), cell);
    }
    ck_assert_int_eq(ttt_game_cell_name(game, TTT_PASS, name, sizeof name), 4);
    ck_assert_str_eq(name, "pass");
    ttt_game_destroy(game);
}
END_TEST

START_TEST(names_as_people_type_them)
{
    static const struct {
        const char *name;
        int cell;
    } names[] = {
        {"a3", 0},
        {" \tB2\r\n", 4},
        {"c01", 8},
        {"Pass\n", TTT_PASS},
        {"d1", TTT_E_OFF_BOARD},
        {"a0", TTT_E_OFF_BOARD},
        {"a4", TTT_E_OFF_BOARD},
        {"a4294967297", TTT_E_OFF_BOARD},
        {"", TTT_E_SYNTAX},
        {" ", TTT_E_SYNTAX},
        {"b", TTT_E_SYNTAX},
        {"22", TTT_E_SYNTAX},
        {"b-2", TTT_E_SYNTAX},
        {"b2 c3", TTT_E_SYNTAX},
        {"passed", TTT_E_SYNTAX},
        {"\3512", TTT_E_SYNTAX},
    };
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < COUNT(names); i++)
        ck_assert_msg(ttt_game_parse_cell(game, names[i].name) == names[i].cell, "misread: \"%s\"",
                      names[i].name);
    ttt_game_destroy(game);
}
END_TEST

static void expect_all(int error, const int *results, int count)
{
    for (int i = 0; i < count; i++)
        ck_assert_msg(results[i] == error, "call %d gave %d, not %d", i, results[i], error);
}

START_TEST(values_out_of_range_change_nothing)
{
    static const int wild[] = {INT_MIN, -1, 27, 65536, INT_MAX};
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE);
    ck_assert_int_eq(play(game, "b2"), TTT_OK);
    const uint8_t empty[10] = {0}, bad_mark[9] = {[8] = 3};
    for (int i = 0; i < COUNT(wild); i++) {
        const int refused[] = {
            ttt_game_configure(game, wild[i], 3, 3, 0),
            ttt_game_configure(game, 3, wild[i], 3, 0),
            ttt_game_configure(game, 3, 3, wild[i], 0),
            ttt_game_start(game, wild[i]),
            ttt_game_start_from(game, empty, 9, wild[i]),
            ttt_game_end(game, wild[i], TTT_END_AGREED),
            ttt_game_end(game, TTT_X, wild[i]),
            ttt_game_bits(game, wild[i]),
        };
        expect_all(TTT_E_ARGUMENT, refused, COUNT(refused));
        const int off_board[] = {
            ttt_game_move(game, wild[i]),    ttt_game_move_error(game, wild[i]),
            ttt_game_mark(game, wild[i]),    ttt_game_cell_name(game, wild[i], NULL, 0),
            ttt_game_cell(game, wild[i], 0), ttt_game_cell(game, 0, wild[i]),
        };
        expect_all(TTT_E_OFF_BOARD, off_board, COUNT(off_board));
    }
    const int refused[] = {
        ttt_game_configure(game, 0, 3, 3, 0),
        ttt_game_configure(game, 3, 3, 0, 0),
        ttt_game_copy(game, NULL),
        ttt_game_copy(NULL, game),
        ttt_game_start(game, TTT_NONE),
        ttt_game_start_from(game, NULL, 9, TTT_X),
        ttt_game_start_from(game, empty, 8, TTT_X),
        ttt_game_start_from(game, empty, 10, TTT_X),
        ttt_game_start_from(game, bad_mark, 9, TTT_X),
        ttt_game_end(game, TTT_NONE, TTT_END_RESIGNED),
        ttt_game_end(game, TTT_X, TTT_END_LINE),
        ttt_game_winning_line(game, -1, NULL, 0),
        ttt_game_parse_cell(game, NULL),
        ttt_game_cell_name(game, 0, NULL, 1),
    };
    expect_all(TTT_E_ARGUMENT, refused, COUNT(refused));
    ck_assert_int_eq(ttt_game_move(game, TTT_PASS), TTT_E_UNSUPPORTED);

    ck_assert_int_eq(ttt_game_history(game, NULL, 0), 1);
    ck_assert_int_eq(ttt_game_bits(game, TTT_NONE), 0757);
    ck_assert_int_eq(ttt_game_turn(game), TTT_O);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_null_game)
{
    const uint8_t empty[9] = {0};
    const int refused[] = {
        ttt_game_configure(NULL, 3, 3, 3, 0),
        ttt_game_copy(NULL, NULL),
        ttt_game_start(NULL, TTT_X),
        ttt_game_start_from(NULL, empty, 9, TTT_X),
        ttt_game_move(NULL, 0),
        ttt_game_move_error(NULL, 0),
        ttt_game_undo(NULL),
        ttt_game_end(NULL, TTT_X, TTT_END_RESIGNED),
        ttt_game_turn(NULL),
        ttt_game_winner(NULL),
        ttt_game_ending(NULL),
        ttt_game_winning_line(NULL, 0, NULL, 0),
        ttt_game_legal_moves(NULL, NULL, 0),
        ttt_game_history(NULL, NULL, 0),
        ttt_game_last_move(NULL),
        ttt_game_mark(NULL, 0),
        ttt_game_marks(NULL, NULL, 0),
        ttt_game_bits(NULL, TTT_X),
        ttt_game_width(NULL),
        ttt_game_height(NULL),
        ttt_game_k(NULL),
        ttt_game_rules(NULL),
        ttt_game_cell(NULL, 0, 0),
        ttt_game_parse_cell(NULL, "a1"),
        ttt_game_cell_name(NULL, 0, NULL, 0),
    };
    expect_all(TTT_E_ARGUMENT, refused, COUNT(refused));
    ck_assert_int_eq(ttt_game_is_started(NULL), 0);
    ck_assert_int_eq(ttt_game_is_finished(NULL), 1);
    ttt_game_destroy(NULL);
}
END_TEST

struct census {
    int games[3], positions[3], in_play; /* the first two by winner, once finished */
    bool seen[512][512];
};

static void walk(ttt_game *game, struct census *census)
{
    bool *seen = &census->seen[ttt_game_bits(game, TTT_X)][ttt_game_bits(game, TTT_O)];
    if (ttt_game_is_finished(game)) {
        census->games[ttt_game_winner(game)]++;
        census->positions[ttt_game_winner(game)] += !*seen;
    } else {
        census->in_play += !*seen;
    }
    *seen = true;
    int32_t moves[9];
    for (int i = ttt_game_legal_moves(game, moves, 9); i-- > 0;) {
        expect_eq(ttt_game_move(game, moves[i]), TTT_OK);
        walk(game, census);
        expect_eq(ttt_game_undo(game), TTT_OK);
    }
}

START_TEST(all_255168_games_and_5478_positions)
{
    static struct census census;
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE);
    walk(game, &census);
    ttt_game_destroy(game);
    ck_assert_int_eq(census.games[TTT_X], 131184);
    ck_assert_int_eq(census.games[TTT_O], 77904);
    ck_assert_int_eq(census.games[TTT_NONE], 46080);
    ck_assert_int_eq(census.positions[TTT_X], 626);
    ck_assert_int_eq(census.positions[TTT_O], 316);
    ck_assert_int_eq(census.positions[TTT_NONE], 16);
    ck_assert_int_eq(census.in_play, 5478 - 958);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("game", a_new_game_waits_for_its_start, only_the_stated_rules_combine,
                 undo_withdraws_a_declared_ending_first, a_copy_is_whole_and_independent,
                 a_list_that_does_not_fit_is_not_written, bits_serve_3x3_only,
                 every_cell_has_a_name, names_as_people_type_them,
                 values_out_of_range_change_nothing, a_null_game,
                 all_255168_games_and_5478_positions);
}
