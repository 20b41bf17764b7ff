/* What each level promises. */
#include <stdbool.h>
#include <stdlib.h>

#include "helpers.h"

/* How many of the games that the other side can steer to does the engine lose? */
static int losses(ttt_engine *engine, ttt_game *game, int engine_mark)
{
    if (ttt_game_is_finished(game))
        return ttt_game_winner(game) == TTT_X + TTT_O - engine_mark;
    int32_t cells[TTT_MAX_CELLS];
    int count = 1, lost = 0;
    if (ttt_game_turn(game) == engine_mark)
        cells[0] = ttt_engine_choose(engine, game);
    else
        count = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
    for (int i = 0; i < count; i++) {
        if (ttt_game_move(game, cells[i]) != TTT_OK)
            ck_abort_msg("%d is no legal move", cells[i]);
        lost += losses(engine, game, engine_mark);
        ttt_game_undo(game);
    }
    return lost;
}

START_TEST(hard_can_be_beaten_on_3x3_and_best_cannot)
{
    ttt_game *game = game_after((struct settings){3, 3, 3, _i ? TTT_RULE_LAST_REPLY : 0}, "");
    ttt_engine *hard = engine_with(TTT_LEVEL_HARD, TTT_UNLIMITED, 1);
    ttt_engine *best = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    if (ttt_game_rules(game) == TTT_RULE_FREESTYLE)
        ck_assert_int_gt(losses(hard, game, TTT_O), 0);
    ck_assert_int_eq(losses(best, game, TTT_O), 0);
    ck_assert_int_eq(losses(best, game, TTT_X), 0);
    ttt_engine_destroy(hard);
    ttt_engine_destroy(best);
    ttt_game_destroy(game);
}
END_TEST

/* How often in 400 tries the level picks one of `names`. */
static int picks(int level, const ttt_game *game, const char *names)
{
    ttt_engine *engine = engine_with(level, TTT_UNLIMITED, 1);
    int count = 0;
    for (int i = 0; i < 400; i++)
        count += is_among(game, ttt_engine_choose(engine, game), names);
    ttt_engine_destroy(engine);
    return count;
}

START_TEST(the_rule_of_thumb_is_followed_on_a_share_of_moves)
{
    ttt_game *game = game_set_up(FIFTEEN(TTT_RULE_FREESTYLE), "a1 b2 c3 d4", "h8 i8 j8 k8", TTT_X);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_HARD; level++)
        ck_assert_int_le(abs(picks(level, game, "e5") - 40 * level), 30);
    ck_assert_int_eq(picks(TTT_LEVEL_HARD, game, "e5"), 400);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(random_moves_stay_near_the_stones)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "a1");
    ck_assert_int_eq(picks(TTT_LEVEL_EASY, game, "a2 a3 b1 b2 b3 c1 c2 c3"), 400);
    ck_assert_int_le(abs(picks(TTT_LEVEL_EASY, game, "c3") - 50), 25);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_rule_of_thumb_takes_the_centre_then_a_corner)
{
    ttt_game *game = game_after((struct settings){3, 3, 3, TTT_RULE_LAST_REPLY}, "");
    ck_assert_int_eq(picks(TTT_LEVEL_HARD, game, "b2"), 400);
    ttt_game_move(game, 4);
    ck_assert_int_eq(picks(TTT_LEVEL_HARD, game, "a1 a3 c1 c3"), 400);
    ck_assert_int_le(abs(picks(TTT_LEVEL_HARD, game, "a1") - 100), 30);
    ttt_game_destroy(game);
}
END_TEST

/* One pair of engines goes through every kind of game in turn. */
START_TEST(every_level_plays_every_game_to_its_end)
{
    ttt_engine *engine = engine_with(_i, 200, _i), *other = engine_with(TTT_LEVEL_HARD, 0, _i);
    for (int i = 0; i < assorted_count; i++) {
        ttt_game *game = game_after(assorted_games[i], "");
        bool opens = (i + _i) % 2;
        play_out(game, opens ? engine : other, opens ? other : engine);
        ttt_game_destroy(game);
    }
    ttt_engine_destroy(engine);
    ttt_engine_destroy(other);
}
END_TEST

/* The ladder benchmark measures the single steps; these are too wide for luck to matter. */
START_TEST(a_much_higher_level_wins)
{
    static const int levels[] = {TTT_LEVEL_EASY, TTT_LEVEL_HARD, 17};
    ttt_game *game = game_after(FIFTEEN(_i / 2 ? TTT_RULE_LAST_REPLY : TTT_RULE_FREESTYLE), "");
    ttt_engine *lower = engine_with(levels[_i % 2], TTT_UNLIMITED, 1);
    ttt_engine *upper = engine_with(levels[_i % 2 + 1], TTT_UNLIMITED, 2);
    int wins = 0;
    for (int round = 0; round < 16; round++) {
        ttt_game_start(game, TTT_X);
        wins += round % 2 ? play_out(game, upper, lower) == TTT_X
                          : play_out(game, lower, upper) == TTT_O;
    }
    ck_assert_int_ge(wins, 10);
    ttt_engine_destroy(lower);
    ttt_engine_destroy(upper);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("levels");
    TCase *levels = tcase_create("levels");
    tcase_add_loop_test(levels, hard_can_be_beaten_on_3x3_and_best_cannot, 0, 2);
    tcase_add_test(levels, the_rule_of_thumb_is_followed_on_a_share_of_moves);
    tcase_add_test(levels, random_moves_stay_near_the_stones);
    tcase_add_test(levels, the_rule_of_thumb_takes_the_centre_then_a_corner);
    tcase_add_loop_test(levels, every_level_plays_every_game_to_its_end, 0, TTT_LEVEL_BEST + 1);
    tcase_add_loop_test(levels, a_much_higher_level_wins, 0, 4);
    suite_add_tcase(suite, levels);
    return suite;
}
