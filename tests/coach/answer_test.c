/* Answers to puzzles, against plain minimax. */
#include "../engine/oracle.h"
#include "plain_search.h"

enum {
    NEVER = 1000,
    LONGEST_VANISHING_WIN = 17
};

/* Checks the answer in slices of the engine's nodes, each of which must show it with a reply. */
static int checked(ttt_engine *engine, ttt_game *game, int cell, int plies, int32_t *reply)
{
    int result = ttt_engine_check_answer(engine, game, cell, plies);
    ttt_game_move(game, cell);
    for (;; result = ttt_engine_resume(engine)) {
        int32_t line[TTT_MAX_CELLS];
        int length = ttt_engine_variation(engine, 0, line, TTT_MAX_CELLS);
        ck_assert_int_ge(length, ttt_game_is_finished(game) ? 1 : 2);
        ck_assert_int_eq(line[0], cell);
        *reply = length > 1 ? line[1] : -1;
        ck_assert(length == 1 || ttt_game_move_error(game, *reply) == TTT_OK);
        ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_DONE), result != TTT_PUZZLE_UNKNOWN);
        if (result != TTT_PUZZLE_UNKNOWN)
            break;
    }
    ttt_game_undo(game);
    check_variation(engine, 0, game);
    return result;
}

/* `quickest` is the true length of the win that begins with `cell`, or NEVER. */
static int compare_answer(ttt_engine *engine, struct oracle *oracle, int cell, int plies,
                          int quickest)
{
    ttt_game *game = oracle->game;
    int32_t reply;
    int solver = ttt_game_turn(game), result = checked(engine, game, cell, plies, &reply);
    int later = quickest < NEVER ? TTT_PUZZLE_SLOWER : TTT_PUZZLE_WRONG;
    expect(oracle, result == (quickest <= plies ? TTT_PUZZLE_RIGHT : later), "result");
    if (quickest < NEVER)
        expect(oracle, ttt_engine_info(engine, 0, TTT_INFO_PLIES) >= quickest, "bound");
    if (reply < 0)
        return result;

    /* After a right answer the reply lasts longest, and after another it outlasts the plies. */
    int lasts = quickest <= plies ? quickest - 1 : plies;
    ttt_game_move(game, cell);
    expect(oracle, !wins_after(game, reply, solver, lasts - 1), "reply");
    ttt_game_undo(game);
    return result;
}

static void expect_every_result(const int counts[])
{
    for (int result = TTT_PUZZLE_RIGHT; result <= TTT_PUZZLE_WRONG; result++)
        ck_assert_msg(counts[result] > 0, "no answer had result %d", result);
}

START_TEST(answers_agree_with_minimax)
{
    struct ttt_random random = {(uint64_t)_i};
    struct oracle *oracle = oracle_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1, _i);
    int counts[TTT_PUZZLE_WRONG + 1] = {0};
    for (long i = positions_to_try(60); i > 0; i--) {
        oracle_draw_position(oracle, _i, &random);
        oracle_solve(oracle);
        for (int index = 0; index < oracle->count; index++) {
            int cell = oracle->cells[index], value = value_of_cell(oracle, cell);
            if (value != UNSEEN)
                counts[compare_answer(engine, oracle, cell, 1 + ttt_random_below(&random, 6),
                                      value > 0 ? plies_of(value) : NEVER)]++;
        }
    }
    expect_every_result(counts);
    ttt_engine_destroy(engine);
    oracle_destroy(oracle);
}
END_TEST

/* Empty cells that may yet be played. */
static int open_cells(const ttt_game *game)
{
    int count = 0;
    for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++) {
        int state = ttt_game_small_board(game, cell / 27 * 3 + cell % 9 / 3);
        count += ttt_game_mark(game, cell) == TTT_NONE &&
                 (state < 0 || state == TTT_SMALL_OPEN || state == TTT_SMALL_PLAYABLE);
    }
    return count;
}

/* Plays at random until so few cells are open, and at least `plies` moves. */
static void play_down_to(ttt_game *game, int open, int plies, struct ttt_random *random)
{
    ttt_game_start(game, TTT_X);
    while (open_cells(game) > open || ttt_game_history(game, NULL, 0) < plies) {
        int32_t cells[TTT_MAX_CELLS];
        int count = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
        ttt_game_move(game, cells[ttt_random_below(random, count)]);
        if (ttt_game_is_finished(game))
            ttt_game_start(game, TTT_X);
    }
}

static const struct {
    struct settings settings;
    int open, played, longest, positions;
} variants[] = {
    {{3, 3, 3, TTT_RULE_FREESTYLE}, 5, 0, 5, 20},
    {{3, 3, 3, TTT_RULE_MISERE}, 7, 0, 7, 20},
    {{4, 3, 3, TTT_RULE_MISERE}, 7, 0, 7, 20},
    {{5, 4, 3, TTT_RULE_MISERE | TTT_RULE_GRAVITY}, 9, 0, 9, 20},
    {{3, 3, 3, TTT_RULE_VANISHING}, 3, 7, LONGEST_VANISHING_WIN, 20},
    {{9, 9, 3, TTT_RULE_ULTIMATE}, 8, 0, 8, 30},
    {{9, 9, 3, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS}, 8, 0, 8, 30},
};

START_TEST(so_do_those_in_the_variants)
{
    struct ttt_random random = {(uint64_t)_i};
    struct oracle *oracle = oracle_create();
    struct settings settings = variants[_i].settings;
    ttt_game *game = oracle->game;
    ttt_game_configure(game, settings.width, settings.height, settings.k, settings.rules);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1, _i);
    int counts[TTT_PUZZLE_WRONG + 1] = {0};
    for (long i = positions_to_try(variants[_i].positions); i > 0; i--) {
        play_down_to(game, variants[_i].open, variants[_i].played, &random);
        int32_t cells[TTT_MAX_CELLS];
        for (int index = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS); index-- > 0;) {
            int solver = ttt_game_turn(game), quickest = NEVER;
            if (wins_after(game, cells[index], solver, variants[_i].longest))
                for (quickest = 1; !wins_after(game, cells[index], solver, quickest);)
                    quickest++;
            counts[compare_answer(engine, oracle, cells[index], 1 + ttt_random_below(&random, 6),
                                  quickest)]++;
        }
    }
    expect_every_result(counts);
    ttt_engine_destroy(engine);
    oracle_destroy(oracle);
}
END_TEST

/* The broken three wins in 2. A four elsewhere only puts that off. */
START_TEST(a_four_that_is_not_the_key_wins_later)
{
    static const int rules[] = {TTT_RULE_FREESTYLE, TTT_RULE_EXACT, TTT_RULE_RENJU};
    ttt_game *game =
        game_set_up(FIFTEEN(rules[_i]), "f8 g8 i8 b2 b3 b4", "b1 o15 o13 m15 a15 o1", TTT_X);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    int32_t reply;
    ck_assert_int_eq(checked(engine, game, ttt_game_parse_cell(game, "h8"), 3, &reply),
                     TTT_PUZZLE_RIGHT);
    ck_assert(is_among(game, reply, "e8 j8"));
    ck_assert_int_eq(checked(engine, game, ttt_game_parse_cell(game, "b5"), 3, &reply),
                     TTT_PUZZLE_SLOWER);
    ck_assert(is_among(game, reply, "b6"));
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_PLIES), 5);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_PUZZLE_SLOWER);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_rack_has_a_reply_that_holds_to_every_wrong_column)
{
    ttt_game *game = game_after((struct settings){7, 6, 4, TTT_RULE_GRAVITY}, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 4);
    ck_assert_int_eq(ttt_engine_make_puzzle(engine, game, 7), 7);
    int key = (int)ttt_engine_info(engine, 0, TTT_INFO_CELL), solver = ttt_game_turn(game);
    int32_t cells[7], reply;
    for (int i = ttt_game_legal_moves(game, cells, 7); i-- > 0;) {
        int result = checked(engine, game, cells[i], 7, &reply);
        ck_assert_int_eq(result == TTT_PUZZLE_RIGHT, cells[i] == key);
        ttt_game_move(game, cells[i]);
        ck_assert_int_eq(wins_after(game, reply, solver, 6), cells[i] == key);
        ttt_game_undo(game);
    }
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* Out of time is not wrong: the check goes on, and ends as one that was never stopped. */
START_TEST(slices_change_nothing)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 i9 i7 g9 j8 h10");
    ttt_engine *whole = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 2);
    ttt_engine *sliced = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 2);
    int cell = ttt_game_parse_cell(game, "h9");
    int32_t reply, sliced_reply;
    ttt_engine_set(sliced, TTT_OPT_TIME_MS, 0);
    ck_assert_int_eq(ttt_engine_check_answer(sliced, game, cell, 5), TTT_PUZZLE_UNKNOWN);
    ttt_engine_set(sliced, TTT_OPT_SEED, 2);
    ck_assert_int_eq(checked(sliced, game, cell, 5, &sliced_reply),
                     checked(whole, game, cell, 5, &reply));
    ck_assert_int_eq(sliced_reply, reply);
    ck_assert_int_eq(ttt_engine_info(sliced, 0, TTT_INFO_NODES),
                     ttt_engine_info(whole, 0, TTT_INFO_NODES));
    ttt_engine_destroy(whole);
    ttt_engine_destroy(sliced);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(bad_answers_are_refused_and_the_last_result_stays)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "a1 a2 b1 b2");
    ttt_engine *engine = ttt_engine_create();
    int line = ttt_game_parse_cell(game, "c1");
    ttt_engine_choose(engine, game);
    ck_assert_int_eq(ttt_engine_check_answer(engine, game, line, 1), TTT_PUZZLE_RIGHT);
    ck_assert_int_eq(ttt_engine_check_answer(engine, game, line, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_check_answer(engine, NULL, line, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_check_answer(engine, game, 4, 1), TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_engine_check_answer(engine, game, 9, 1), TTT_E_OFF_BOARD);
    ttt_game_move(game, line);
    ck_assert_int_eq(ttt_engine_check_answer(engine, game, 0, 1), TTT_E_FINISHED);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), line);
    ck_assert_int_eq(ttt_engine_info(engine, 1, TTT_INFO_CELL), TTT_E_STATE);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("answers");
    TCase *minimax = tcase_create("minimax"), *others = tcase_create("variants");
    TCase *cases = tcase_create("cases");
    tcase_add_loop_test(minimax, answers_agree_with_minimax, 0, EVERY_RULE);
    tcase_add_loop_test(others, so_do_those_in_the_variants, 0, sizeof variants / sizeof *variants);
    tcase_add_loop_test(cases, a_four_that_is_not_the_key_wins_later, 0, 3);
    tcase_add_test(cases, a_rack_has_a_reply_that_holds_to_every_wrong_column);
    tcase_add_test(cases, slices_change_nothing);
    tcase_add_test(cases, bad_answers_are_refused_and_the_last_result_stays);
    suite_add_tcase(suite, minimax);
    suite_add_tcase(suite, others);
    suite_add_tcase(suite, cases);
    return suite;
}
