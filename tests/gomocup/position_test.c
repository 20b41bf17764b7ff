/* Which of the manager's stones reach the engine as moves. */
#include "../../examples/gomocup/position.h"
#include "../support/support.h"
#include <stdlib.h>

/* Cells of one row: +n is the brain's stone, -n the opponent's, and xn takes one back. */
static const struct {
    int rules;
    const char *stones;
    int moves;
    int32_t history[2];
    int turn;
} cases[] = {
    {TTT_RULE_FREESTYLE, "", 0, {0}, TTT_X},
    {TTT_RULE_FREESTYLE, "-7", 1, {7}, TTT_O},
    {TTT_RULE_FREESTYLE, "+3-7", 2, {3, 7}, TTT_X},
    {TTT_RULE_FREESTYLE, "-9+3-7+1-5", 2, {1, 5}, TTT_O},
    {TTT_RULE_FREESTYLE, "-9+3-7+1-5x5x1", 2, {3, 7}, TTT_O},
    {TTT_RULE_FREESTYLE, "-9+3-7+1-5x7", 0, {0}, TTT_X},
    {TTT_RULE_FREESTYLE, "-9-7+3+1+2-5", 0, {0}, TTT_X},
    {TTT_RULE_FREESTYLE, "-0+10-1+12-2+14-4+16-5+18-3", 2, {18, 3}, TTT_NONE},
    {TTT_RULE_RENJU, "-0+10-1+12-2+14-4+16-5+18-3", 0, {0}, TTT_O}, /* the last is a foul */
};

START_TEST(the_last_two_are_played_if_known_and_legal)
{
    struct position position = {.width = 20, .height = 1};
    ttt_game *game = ttt_game_create();
    int32_t history[2] = {0};

    for (const char *next = cases[_i].stones; *next;) {
        enum owner owner = *next == '+' ? OWN : OPPONENT;
        char *end;
        long x = strtol(next + 1, &end, 10);

        ck_assert_ptr_null(position_change(&position, x, 0, *next == 'x' ? NOBODY : owner));
        next = end;
    }
    ck_assert_ptr_null(position_set_up(&position, cases[_i].rules, game));
    ck_assert_int_eq(ttt_game_history(game, history, 2), cases[_i].moves);
    ck_assert_mem_eq(history, cases[_i].history, cases[_i].moves * sizeof *history);
    ck_assert_int_eq(ttt_game_turn(game), cases[_i].turn);
    for (int cell = 0; cell < position.width; cell++)
        ck_assert_int_eq(ttt_game_mark(game, cell) == TTT_NONE, position.owners[cell] == NOBODY);
    ttt_game_destroy(game);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("the brain's position");
    TCase *tests = tcase_create("position");

    tcase_add_loop_test(tests, the_last_two_are_played_if_known_and_legal, 0,
                        sizeof cases / sizeof *cases);
    suite_add_tcase(suite, tests);
    return suite;
}
