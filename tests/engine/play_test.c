/* Moves that must be found, and seeds that must repeat. */
#include <string.h>

#include "helpers.h"

enum {
    LAST_REPLY = TTT_RULE_LAST_REPLY
};

static const struct forced_move {
    const char *what;
    struct settings settings;
    const char *x_stones, *o_stones;
    int turn;
    int from_level; /* every level from this one up must find it, even with no time at all */
    const char *answers;
} forced_moves[] = {
    {"a draw beats a loss", {3, 3, 3, 0}, "a1 a2", "b2", TTT_O, 10, "a3"},
    {"no fork is allowed", {3, 3, 3, 0}, "b2 c3", "a1", TTT_O, 20, "c1 a3"},
    {"a win before a block", {15, 15, 5, 0}, "a5 b4 c3 d2", "h8 h9 h10 h11", TTT_X, 10, "e1"},
    {"a block", {15, 15, 5, 0}, "h8 i8 k8 l8", "a1 a2 a3", TTT_O, 10, "j8"},
    {"a win at k = 6", {26, 26, 6, 0}, "z1 z2 z3 z5 z6", "a1 b1 c1 d1 e1", TTT_X, 10, "z4"},
    {"a block at k = 4", {9, 9, 4, 0}, "a1 b2 c3", "e5 g1", TTT_O, 10, "d4"},
    {"an overline neither wins nor threatens",
     {9, 9, 3, TTT_RULE_EXACT},
     "a1 b1 d1",
     "a9 b9 d9 i1 i2",
     TTT_X,
     10,
     "i3"},
    {"the last reply", {15, 15, 5, LAST_REPLY}, "a1 b1 c1 d1 e1", "o1 o2 o3 o4", TTT_O, 10, "o5"},
    {"a line that takes the reply's cell",
     {9, 9, 4, LAST_REPLY},
     "b5 c5 d5",
     "e3 e4 e6",
     TTT_X,
     20,
     "e5"},
    {"a drawing line when two threats stand",
     {9, 9, 4, LAST_REPLY},
     "a1 b1 c1",
     "d5 e5 f5",
     TTT_X,
     10,
     "d1"},
};

START_TEST(forced_moves_are_found)
{
    const struct forced_move *forced = &forced_moves[_i];
    ttt_game *game =
        game_set_up(forced->settings, forced->x_stones, forced->o_stones, forced->turn);
    for (int level = forced->from_level; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine *engine = engine_with(level, 1000, level);
        for (int round = 0; round < 8; round++) {
            ttt_engine_set(engine, TTT_OPT_TIME_MS, round % 2 ? 0 : TTT_UNLIMITED);
            int cell = ttt_engine_choose(engine, game);
            ck_assert_msg(is_among(game, cell, forced->answers), "%s: level %d chose %d",
                          forced->what, level, cell);
            ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), cell);
        }
        ttt_engine_destroy(engine);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_legal_move_comes_though_the_only_block_is_a_foul)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_RENJU), "c3 d4 g8 e5 i8 f6 h7 a15 h9 g7");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 20000, 1);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine_set(engine, TTT_OPT_LEVEL, level);
        ck_assert_int_eq(ttt_game_move_error(game, ttt_engine_choose(engine, game)), TTT_OK);
    }
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_LOSS);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_PLIES), 2);
    check_variation(engine, 0, game);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(with_only_a_foul_left_every_level_passes)
{
    ttt_game *game =
        game_set_up((struct settings){6, 1, 5, TTT_RULE_RENJU}, "a1 b1 c1 e1 f1", "", TTT_X);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine *engine = engine_with(level, 1000, 1);
        ck_assert_int_eq(ttt_engine_choose(engine, game), TTT_PASS);
        ttt_engine_destroy(engine);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_lost_game_is_saved_by_answering_a_pass)
{
    ttt_game *game = game_set_up(FIFTEEN(TTT_RULE_RENJU), "a1 c1", "f8 g8 h8 i8", TTT_O);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 5000, 1);
    ttt_game_move(game, TTT_PASS);
    ck_assert_int_eq(ttt_engine_choose(engine, game), TTT_PASS);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_DRAW);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), TTT_PASS);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* Against a good player, the best level wins the won games and loses none of the drawn ones. */
START_TEST(small_boards_are_played_perfectly)
{
    ttt_engine *best = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, _i);
    ttt_engine *good = engine_with(17, TTT_UNLIMITED, _i);
    ttt_game *won = game_after((struct settings){6, 5, 4, 0}, "");
    ttt_game *drawn = game_after((struct settings){5 + _i, 5, 4 + _i, 0}, "");
    ck_assert_int_eq(play_out(won, best, good), TTT_X);
    ck_assert_int_ne(play_out(drawn, good, best), TTT_X);
    ttt_game_destroy(won);
    ttt_game_destroy(drawn);
    ttt_engine_destroy(best);
    ttt_engine_destroy(good);
}
END_TEST

enum {
    OPENING_PLIES = 10
};

struct opening {
    int64_t cells[OPENING_PLIES], nodes[OPENING_PLIES];
};

static struct opening open_with(ttt_engine *engine, struct settings settings, int seed)
{
    struct opening opening = {{0}, {0}};
    ttt_game *game = game_after(settings, "");
    ttt_engine_set(engine, TTT_OPT_SEED, seed);
    for (int ply = 0; ply < OPENING_PLIES && !ttt_game_is_finished(game); ply++) {
        opening.cells[ply] = ttt_engine_choose(engine, game);
        opening.nodes[ply] = ttt_engine_info(engine, 0, TTT_INFO_NODES);
        ttt_game_move(game, (int)opening.cells[ply]);
    }
    ttt_game_destroy(game);
    return opening;
}

START_TEST(the_reply_to_the_centre_comes_from_every_side)
{
    static const int rules[] = {TTT_RULE_FREESTYLE, TTT_RULE_RENJU, TTT_RULE_CARO};
    for (int i = 0; i < 3; i++) {
        ttt_game *game = game_after(FIFTEEN(rules[i]), "h8");
        ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 2000, 0);
        int above = 0, left = 0, below = 0, right = 0;
        for (int seed = 0; seed < 24; seed++) {
            ttt_engine_set(engine, TTT_OPT_SEED, seed);
            int cell = ttt_engine_choose(engine, game);
            above += cell / 15 < 7;
            below += cell / 15 > 7;
            left += cell % 15 < 7;
            right += cell % 15 > 7;
        }
        ck_assert(above > 2 && below > 2 && left > 2 && right > 2);
        ttt_engine_destroy(engine);
        ttt_game_destroy(game);
    }
}
END_TEST

START_TEST(a_seed_repeats_whatever_came_before_and_seeds_differ)
{
    const struct settings games[] = {
        TIC_TAC_TOE, {4, 4, 4, 0}, FIFTEEN(TTT_RULE_RENJU), FIFTEEN(LAST_REPLY)};
    static const int levels[] = {TTT_LEVEL_HARD, 14, TTT_LEVEL_BEST};
    ttt_engine *engine = engine_with(levels[_i / 4], 2000, 0);
    struct opening first = open_with(engine, games[_i % 4], 0);
    int different = 0;
    for (int seed = 1; seed <= 4; seed++) {
        struct opening other = open_with(engine, games[_i % 4], seed);
        different += memcmp(first.cells, other.cells, sizeof first.cells) != 0;
    }
    ck_assert_int_ge(different, 3);

    open_with(engine, games[(_i + 1) % 4], 5);
    struct opening again = open_with(engine, games[_i % 4], 0);
    ck_assert_mem_eq(&first, &again, sizeof first);
    ttt_engine_destroy(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("play");
    TCase *play = tcase_create("play");
    tcase_add_loop_test(play, forced_moves_are_found, 0,
                        sizeof forced_moves / sizeof *forced_moves);
    tcase_add_test(play, a_legal_move_comes_though_the_only_block_is_a_foul);
    tcase_add_test(play, with_only_a_foul_left_every_level_passes);
    tcase_add_test(play, a_lost_game_is_saved_by_answering_a_pass);
    tcase_add_loop_test(play, small_boards_are_played_perfectly, 0, 2);
    tcase_add_loop_test(play, a_seed_repeats_whatever_came_before_and_seeds_differ, 0, 12);
    tcase_add_test(play, the_reply_to_the_centre_comes_from_every_side);
    suite_add_tcase(suite, play);
    return suite;
}
