/* ttt_engine_choose_action. Searches are limited by nodes, so every run is the same. */
#include <stdlib.h>

#include "act.h"

static ttt_engine *engine_with(int seed, int nodes)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_SEED, seed);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, nodes);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 4 << 20);
    return engine;
}

static const char *choice_after(int rule, const char *actions)
{
    static char name[7];
    ttt_opening *opening = opening_after(rule, actions);
    ttt_engine *engine = engine_with(1, 20000);
    ttt_opening_action_name(opening, ttt_engine_choose_action(engine, opening), name, sizeof name);
    ttt_engine_destroy(engine);
    ttt_opening_destroy(opening);
    return name;
}

static void play_opening(ttt_engine *engine, ttt_opening *opening)
{
    while (step_of(opening) != TTT_STEP_OVER)
        expect_eq(ttt_opening_act(opening, ttt_engine_choose_action(engine, opening)), TTT_OK);
    expect_eq(ttt_engine_choose_action(engine, opening), TTT_E_STATE);
}

START_TEST(every_step_is_legal_whatever_the_game_the_level_and_the_budget)
{
    static const int games[][3] = {
        {15, 5, TTT_RULE_RENJU}, {9, 4, TTT_RULE_LAST_REPLY}, {26, 5, TTT_RULE_CARO}};
    ttt_opening *opening = ttt_opening_create();
    for (int round = 0; round < 8 * 3 * 3; round++) {
        const int *settings = games[round / 8 % 3];
        ttt_game *game = new_game(settings[0], settings[0], settings[1], settings[2]);
        ttt_engine *engine = engine_with(round, round < 24 ? 0 : 300);
        ttt_engine_set(engine, TTT_OPT_LEVEL, round < 48 ? TTT_LEVEL_BEST : round % 20);
        expect_eq(ttt_opening_start(opening, game, TTT_OPENING_PRO + round % 8), TTT_OK);
        play_opening(engine, opening);
        ttt_engine_destroy(engine);
        ttt_game_destroy(game);
    }
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(it_offers_and_picks_after_a_pass)
{
    ttt_opening *opening = opening_after(TTT_OPENING_RIF, "h8 h9 h10 keep pass");
    ttt_engine *engine = engine_with(1, 2000);
    play_opening(engine, opening);
    ttt_engine_destroy(engine);
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(it_takes_the_better_colour)
{
    ck_assert_str_eq(choice_after(TTT_OPENING_SWAP2, "h8 a1 i8"), "swap");
    ck_assert_str_eq(choice_after(TTT_OPENING_SWAP2, "a1 h8 o15"), "keep");
    ck_assert_str_eq(choice_after(TTT_OPENING_SWAP2, "h8 a1 i8 extend a15 h9"), "keep");
    ck_assert_str_eq(choice_after(TTT_OPENING_SWAP2, "a1 h8 o15 extend i8 a15"), "swap");
    ck_assert_str_eq(choice_after(TTT_OPENING_RIF, "h8 h9 i9"), "swap");
    ck_assert_str_eq(choice_after(TTT_OPENING_SOOSYRV8, "h8 h9 i9 keep a1 1"), "keep");
    ck_assert_str_eq(choice_after(TTT_OPENING_TARAGUCHI10, "h8 keep h9 keep i9 keep e5"), "offer");
}
END_TEST

START_TEST(the_best_level_opens_near_a_corner_and_the_others_near_the_centre)
{
    ttt_opening *opening = opening_after(TTT_OPENING_SWAP2, "");
    for (int seed = 0; seed < 100; seed++) {
        ttt_engine *engine = engine_with(seed, 100);
        bool best = seed % 2;
        ttt_engine_set(engine, TTT_OPT_LEVEL, best ? TTT_LEVEL_BEST : seed % 20);
        int cell = ttt_engine_choose_action(engine, opening);
        for (int axis = 0; axis < 2; axis++) {
            int from_centre = abs((axis ? cell / 15 : cell % 15) - 7);
            ck_assert(best ? from_centre >= 4 && from_centre <= 6 : from_centre <= 2);
        }
        ttt_engine_destroy(engine);
    }
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(it_offers_good_moves_and_picks_the_worst)
{
    ck_assert_str_eq(choice_after(TTT_OPENING_RIF, "h8 h9 i9 keep j10 a1 i8"), "a1");
    ck_assert_str_eq(choice_after(TTT_OPENING_RIF, "h8 h9 i9 keep j10 i8 a1"), "a1");
    const char *offer = choice_after(TTT_OPENING_RIF, "h8 h9 i9 keep j10");
    ck_assert_msg(offer[0] >= 'f' && offer[0] <= 'k' && offer[1] >= '6', "%s", offer);
    /* Every fifth move near by wins, so White can only ask for many. */
    ck_assert_int_ge(choice_after(TTT_OPENING_SOOSYRV8, "h8 h9 i9 keep a1")[0], '6');
}
END_TEST

START_TEST(each_of_ten_offers_gets_a_tenth_and_ignores_a_restriction)
{
    ttt_opening *opening =
        opening_after(TTT_OPENING_TARAGUCHI10, "h8 keep i9 keep j6 keep k5 offer");
    ttt_engine *engine = engine_with(1, 10000);
    const int32_t taken = 112; /* to heed this would leave no move */
    expect_eq(ttt_engine_restrict(engine, &taken, 1), TTT_OK);
    for (int offer = 0; offer < 10; offer++) {
        expect_eq(ttt_opening_act(opening, ttt_engine_choose_action(engine, opening)), TTT_OK);
        ck_assert_int_ge(ttt_engine_info(engine, 0, TTT_INFO_NODES), 1000 - 100);
        ck_assert_int_le(ttt_engine_info(engine, 0, TTT_INFO_NODES), 1000 + 100);
        expect_eq(ttt_engine_resume(engine), TTT_E_STATE);
    }
    ttt_engine_destroy(engine);
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(openings_vary_with_the_seed_and_repeat_with_it)
{
    char names[12][14];
    int different = 0;
    for (int i = 0; i < COUNT(names); i++) {
        ttt_engine *engine = engine_with(i % 11, 100);
        ttt_opening *opening = opening_after(TTT_OPENING_SOOSYRV8, "");
        ttt_game *game = ttt_game_create();
        play_opening(engine, opening);
        ttt_opening_copy_game(opening, game);
        ttt_game_opening_name(game, names[i], sizeof names[i]);
        int first = 0;
        while (strcmp(names[first], names[i]) != 0)
            first++;
        different += first == i;
        ttt_game_destroy(game);
        ttt_opening_destroy(opening);
        ttt_engine_destroy(engine);
    }
    ck_assert_str_eq(names[11], names[0]);
    ck_assert_int_ge(different, 6);
}
END_TEST

static int stop_at_once(void *engine)
{
    expect_eq(ttt_engine_set(engine, TTT_OPT_LEVEL, 1), TTT_E_STATE);
    ttt_opening *opening = opening_after(TTT_OPENING_SWAP2, "");
    expect_eq(ttt_engine_choose_action(engine, opening), TTT_E_STATE);
    ttt_opening_destroy(opening);
    return 1;
}

START_TEST(the_callback_stops_it_and_the_options_stay)
{
    ttt_engine *engine = engine_with(1, TTT_UNLIMITED - 1);
    ttt_opening *opening = opening_after(TTT_OPENING_SWAP2, "h8 h9");
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    const int32_t corner = 0;
    ttt_engine_restrict(engine, &corner, 1);
    ttt_engine_on_progress(engine, stop_at_once, engine);
    play_opening(engine, opening);
    expect_eq(ttt_engine_get(engine, TTT_OPT_NODES), TTT_UNLIMITED - 1);
    expect_eq(ttt_engine_get(engine, TTT_OPT_TIME_MS), TTT_UNLIMITED);
    expect_eq(ttt_engine_choose(engine, game), corner);
    ttt_game_destroy(game);
    ttt_opening_destroy(opening);
    ttt_engine_destroy(engine);
}
END_TEST

/* With no limit a step would take 10 s at the best level, but a lower one has its own. */
START_TEST(a_lower_level_spends_no_more_for_having_no_limit)
{
    ttt_opening *opening = opening_after(TTT_OPENING_SWAP2, "h8 h9 j10");
    ttt_engine *limited = engine_with(1, 10000000), *unlimited = engine_with(1, TTT_UNLIMITED);
    ttt_engine_set(limited, TTT_OPT_LEVEL, 12);
    ttt_engine_set(unlimited, TTT_OPT_LEVEL, 12);
    ck_assert_int_eq(ttt_engine_choose_action(unlimited, opening),
                     ttt_engine_choose_action(limited, opening));
    ck_assert_int_gt(ttt_engine_info(limited, 0, TTT_INFO_NODES), 0);
    ck_assert_int_eq(ttt_engine_info(unlimited, 0, TTT_INFO_NODES),
                     ttt_engine_info(limited, 0, TTT_INFO_NODES));
    ttt_engine_destroy(unlimited);
    ttt_engine_destroy(limited);
    ttt_opening_destroy(opening);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("opening engine", every_step_is_legal_whatever_the_game_the_level_and_the_budget,
                 it_offers_and_picks_after_a_pass, it_takes_the_better_colour,
                 it_offers_good_moves_and_picks_the_worst,
                 the_best_level_opens_near_a_corner_and_the_others_near_the_centre,
                 each_of_ten_offers_gets_a_tenth_and_ignores_a_restriction,
                 openings_vary_with_the_seed_and_repeat_with_it,
                 the_callback_stops_it_and_the_options_stay,
                 a_lower_level_spends_no_more_for_having_no_limit);
}
