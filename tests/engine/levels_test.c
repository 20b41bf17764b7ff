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

START_TEST(on_3x3_the_rule_of_thumb_is_followed_on_a_share_of_moves)
{
    ttt_game *game = game_after((struct settings){3, 3, 3, TTT_RULE_LAST_REPLY}, "");
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_HARD; level++)
        ck_assert_int_le(abs(picks(level, game, "b2") - 40 * level - 40 * (10 - level) / 9), 30);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(every_level_takes_its_win_and_from_5_blocks_a_four)
{
    ttt_game *win = game_set_up(FIFTEEN(0), "a1 b2 d4 e5", "h8 i8 j8 k8", TTT_X);
    ttt_game *block = game_after(FIFTEEN(0), "h8 a1 i8 b2 h9 d4 m12 e5");
    ck_assert_int_eq(picks(_i, win, "c3"), 400);
    if (_i >= TTT_LEVEL_MEDIUM)
        ck_assert_int_eq(picks(_i, block, "c3"), 400);
    else
        ck_assert(picks(_i, block, "c3") > 100 && picks(_i, block, "c3") < 400);
    ttt_game_destroy(win);
    ttt_game_destroy(block);
}
END_TEST

START_TEST(a_three_is_overlooked_more_when_slanted_broken_or_distant)
{
    ttt_game *plain = game_after(FIFTEEN(0), "l12 c4 m12 d4 l11 e4");
    ttt_game *slanted = game_after(FIFTEEN(0), "l12 c3 m12 d4 l11 e5");
    ttt_game *broken = game_after(FIFTEEN(0), "l12 c4 m12 d4 l11 f4");
    ttt_game *distant = game_after(FIFTEEN(0), "l12 c4 m12 d4 l11 e4 a15 o1");
    int seen = picks(2, plain, "a4 b4 f4 g4");
    ck_assert_int_gt(seen, picks(2, slanted, "a1 b2 f6 g7") + 30);
    ck_assert_int_gt(seen, picks(2, broken, "a4 b4 e4 g4") + 30);
    ck_assert_int_gt(seen, picks(2, distant, "a4 b4 f4 g4") + 30);
    ttt_game_destroy(plain);
    ttt_game_destroy(slanted);
    ttt_game_destroy(broken);
    ttt_game_destroy(distant);
}
END_TEST

START_TEST(every_level_opens_near_the_centre_and_stays_near_the_play)
{
    ttt_engine *engine = engine_with(_i, 300, 1);
    for (int round = 0; round < 12; round++) {
        ttt_game *game = game_after(FIFTEEN(round % 2 ? TTT_RULE_LAST_REPLY : 0), "");
        ttt_game_move(game, ttt_engine_choose(engine, game));
        ck_assert(is_among(game, ttt_game_last_move(game), "g7 g8 g9 h7 h8 h9 i7 i8 i9"));
        for (int ply = 1; ply < 4; ply++) {
            int cell = ttt_engine_choose(engine, game);
            ck_assert(abs(cell / 15 - 7) + abs(cell % 15 - 7) <= 10);
            ttt_game_move(game, cell);
        }
        ttt_game_destroy(game);
    }
    ttt_engine_destroy(engine);
}
END_TEST

/* Someone who blocks the longest run if it is three or more, and else extends their own. */
static int block_or_extend(const ttt_game *game)
{
    static const int steps[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int me = ttt_game_turn(game), best = 0, most = -1;
    for (int cell = 0; cell < 15 * 15; cell++) {
        for (int i = 0; i < 8 && ttt_game_mark(game, cell) == TTT_NONE; i++) {
            int mark = TTT_X + i / 4, run = 0, row = cell / 15, column = cell % 15;
            for (int sign = -1; sign <= 1; sign += 2)
                for (int n = sign;
                     ttt_game_mark(game, ttt_game_cell(game, row + n * steps[i % 4][0],
                                                       column + n * steps[i % 4][1])) == mark;
                     n += sign)
                    run++;
            int urge = mark == me ? 2 * run + 1 : 2 * run * (run >= 3);
            urge = 32 * urge + 14 - abs(row - 7) - abs(column - 7);
            best = urge > most ? cell : best;
            most = urge > most ? urge : most;
        }
    }
    return best;
}

START_TEST(level_0_loses_to_someone_who_only_blocks_and_extends)
{
    ttt_game *game = game_after(FIFTEEN(0), "");
    ttt_engine *engine = engine_with(TTT_LEVEL_EASY, 0, 1);
    int losses = 0;
    for (int round = 0; round < 100; round++) {
        int person = TTT_X + round % 2;
        ttt_game_start(game, TTT_X);
        while (!ttt_game_is_finished(game))
            ttt_game_move(game, ttt_game_turn(game) == person ? block_or_extend(game)
                                                              : ttt_engine_choose(engine, game));
        losses += ttt_game_winner(game) == person;
    }
    ck_assert_int_ge(losses, 75);
    ttt_engine_destroy(engine);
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
    tcase_add_test(levels, on_3x3_the_rule_of_thumb_is_followed_on_a_share_of_moves);
    tcase_add_loop_test(levels, every_level_takes_its_win_and_from_5_blocks_a_four, 0, 13);
    tcase_add_test(levels, a_three_is_overlooked_more_when_slanted_broken_or_distant);
    tcase_add_loop_test(levels, every_level_opens_near_the_centre_and_stays_near_the_play, 0,
                        TTT_LEVEL_BEST + 1);
    tcase_add_test(levels, level_0_loses_to_someone_who_only_blocks_and_extends);
    tcase_add_test(levels, the_rule_of_thumb_takes_the_centre_then_a_corner);
    tcase_add_loop_test(levels, every_level_plays_every_game_to_its_end, 0, TTT_LEVEL_BEST + 1);
    tcase_add_loop_test(levels, a_much_higher_level_wins, 0, 4);
    suite_add_tcase(suite, levels);
    return suite;
}
