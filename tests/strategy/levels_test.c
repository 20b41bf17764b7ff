/* The strength of the 21 levels, worked out exactly. */
#include "../../lib/base/random.h"
#include "../rules/play.h"
#include "odds.h"

/* odds.h leans on how the random number is used; this does not. */
START_TEST(evenly_spread_bits_give_the_computed_chances)
{
    enum {
        DRAWS = 20000
    };
    struct ttt_random dice = {1};
    for (int level = 0; level <= TTT_LEVEL_BEST; level++) {
        double chances[9] = {0};
        choice_chances(0020, 0401, level, chances);
        int counts[9] = {0};
        for (int i = 0; i < DRAWS; i++)
            counts[ttt_strategy_choose(0020, 0401, level, (uint32_t)ttt_random_next(&dice))]++;
        for (int cell = 0; cell < 9; cell++)
            ck_assert_double_eq_tol((double)counts[cell] / DRAWS, chances[cell], 0.015);
    }
}
END_TEST

static int moves_chosen(int mine, int theirs, int level)
{
    double chances[9] = {0};
    choice_chances(mine, theirs, level, chances);
    int moves = 0;
    for (int cell = 0; cell < 9; cell++)
        moves |= (chances[cell] > 0) << cell;
    return moves;
}

START_TEST(easy_plays_any_move_and_best_any_best_move)
{
    for (int mine = 0; mine < 512; mine++) {
        for (int theirs = 0; theirs < 512; theirs++) {
            int best = ttt_strategy_best_moves(mine, theirs);
            if (best > 0) {
                expect_eq(moves_chosen(mine, theirs, TTT_LEVEL_EASY), 0777 & ~(mine | theirs));
                expect_eq(moves_chosen(mine, theirs, TTT_LEVEL_BEST), best);
            }
        }
    }
}
END_TEST

START_TEST(hard_follows_the_rule_of_thumb)
{
    ck_assert_int_eq(moves_chosen(0003, 0300, TTT_LEVEL_HARD), 0004); /* win */
    ck_assert_int_eq(moves_chosen(0001, 0500, TTT_LEVEL_HARD), 0200); /* block */
    ck_assert_int_eq(moves_chosen(0000, 0002, TTT_LEVEL_HARD), 0020); /* centre */
    ck_assert_int_eq(moves_chosen(0020, 0401, TTT_LEVEL_HARD), 0104); /* corner, into a fork */
    ck_assert_int_eq(moves_chosen(0122, 0605, TTT_LEVEL_HARD), 0040); /* block, on a side */

    for (int level = 0; level <= TTT_LEVEL_HARD; level++) {
        double chances[9] = {0};
        choice_chances(0, 0, level, chances);
        ck_assert_double_eq_tol(chances[4], level / 10.0 + (1 - level / 10.0) / 9, 1e-12);
    }
}
END_TEST

/* Random play tries every line, so a loss of exactly 0 means that none wins. */
START_TEST(only_best_cannot_be_beaten)
{
    struct odds first = odds_of_game(TTT_LEVEL_BEST, TTT_LEVEL_EASY);
    struct odds second = odds_of_game(TTT_LEVEL_EASY, TTT_LEVEL_BEST);
    ck_assert_double_eq(first.loss, 0);
    ck_assert_double_eq(second.win, 0);
    ck_assert_double_eq_tol(first.win, 191.0 / 192, 1e-12);
    ck_assert_double_eq_tol(second.loss, 866.0 / 945, 1e-12);

    ck_assert_double_eq_tol(odds_of_game(KEENEST, TTT_LEVEL_HARD).win, 1, 1e-12);
    ck_assert_double_gt(odds_of_game(TTT_LEVEL_EASY, TTT_LEVEL_BEST - 1).win, 0);
}
END_TEST

START_TEST(each_level_is_better_than_the_last)
{
    double wins = 0, losses = 1; /* the last level's: against random play, and at worst */
    for (int level = 0; level <= TTT_LEVEL_BEST; level++) {
        struct odds against_easy = odds_of_match(level, TTT_LEVEL_EASY);
        struct odds against_keenest = odds_of_match(level, KEENEST);
        ck_assert_double_gt(against_easy.win, wins + 0.005);
        ck_assert_double_lt(against_keenest.loss, losses - 0.005);
        wins = against_easy.win;
        losses = against_keenest.loss;
        if (level > 0) {
            struct odds against_last = odds_of_match(level, level - 1);
            ck_assert_double_gt(against_last.win, 1.1 * against_last.loss);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("levels", evenly_spread_bits_give_the_computed_chances,
                 easy_plays_any_move_and_best_any_best_move, hard_follows_the_rule_of_thumb,
                 only_best_cannot_be_beaten, each_level_is_better_than_the_last);
}
