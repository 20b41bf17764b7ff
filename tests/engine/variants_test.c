/* The engine under misere and vanishing, against a retrograde analysis. */
#include "../../lib/base/random.h"
#include "retrograde.h"

#define MISERE(width, height, k) ((struct settings){width, height, k, TTT_RULE_MISERE})
#define VANISHING(width, height, k) ((struct settings){width, height, k, TTT_RULE_VANISHING})

static int info(const ttt_engine *engine, int rank, int key)
{
    return (int)ttt_engine_info(engine, rank, key);
}

static void expect_solution(const ttt_engine *engine, int rank, struct solution wanted)
{
    expect_eq(info(engine, rank, TTT_INFO_OUTCOME), wanted.outcome);
    expect_eq(info(engine, rank, TTT_INFO_PLIES), wanted.plies);
}

static void expect_line_ends(const ttt_engine *engine, ttt_game *game, struct solution wanted)
{
    int32_t line[TTT_MAX_CELLS];
    int mover = ttt_game_turn(game), length = ttt_engine_variation(engine, 0, line, TTT_MAX_CELLS);
    for (int i = 0; i < length; i++)
        expect_eq(ttt_game_move(game, line[i]), TTT_OK);
    if (wanted.outcome != TTT_OUTCOME_DRAW) {
        expect_eq(length, wanted.plies);
        expect_eq(ttt_game_winner(game),
                  wanted.outcome == TTT_OUTCOME_WIN ? mover : TTT_X + TTT_O - mover);
    }
    while (length-- > 0)
        ttt_game_undo(game);
}

START_TEST(every_3x3_position_is_played_perfectly)
{
    ttt_game *game = game_after(_i ? VANISHING(3, 3, 3) : MISERE(3, 3, 3), "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, 1);
    int count = solve_backwards(game), longest = 0;
    expect_eq(count, _i ? 128170 : 5478);
    for (int position = 0; position < count; position++) {
        set_up_position(game, position);
        if (ttt_game_is_finished(game))
            continue;
        struct solution wanted = solution_of(position);
        struct solution chosen = solution_of_move(position, ttt_engine_choose(engine, game));
        expect_eq(chosen.outcome == wanted.outcome && chosen.plies == wanted.plies, true);
        expect_solution(engine, 0, wanted);
        longest = wanted.plies > longest ? wanted.plies : longest;
        if (position % 16 != 0)
            continue;
        expect_line_ends(engine, game, wanted);
        for (int rank = ttt_engine_analyze(engine, game, 9); rank-- > 0;)
            expect_solution(engine, rank,
                            solution_of_move(position, info(engine, rank, TTT_INFO_CELL)));
    }
    expect_eq(longest, _i ? 17 : 8);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_empty_boards_have_their_known_values)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_game *game = game_after(VANISHING(3, 3, 3), "");
    expect_eq(ttt_engine_analyze(engine, game, 9), 9);
    for (int rank = 0; rank < 9; rank++) {
        expect_eq(info(engine, rank, TTT_INFO_CELL) % 2, rank < 4);
        expect_eq(info(engine, rank, TTT_INFO_PLIES), rank < 4 ? 13 : 0);
    }
    const struct {
        struct settings settings;
        int outcome;
    } boards[] = {{MISERE(3, 3, 3), TTT_OUTCOME_DRAW},
                  {MISERE(4, 3, 3), TTT_OUTCOME_LOSS},
                  {MISERE(5, 3, 3), TTT_OUTCOME_LOSS},
                  {MISERE(4, 4, 3), TTT_OUTCOME_LOSS},
                  {MISERE(4, 4, 4), TTT_OUTCOME_DRAW}};
    for (int i = 0; i < COUNT(boards); i++) {
        ttt_game_destroy(game);
        game = game_after(boards[i].settings, "");
        expect_eq(ttt_engine_solve(engine, game), boards[i].outcome);
    }
    ttt_engine_set(engine, TTT_OPT_PROOF, TTT_PROOF_VCF);
    expect_eq(ttt_engine_solve(engine, game), TTT_E_UNSUPPORTED);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

/* Past `depth`, and in a draw that could go on for ever, the prover may know nothing. */
static void expect_proof(ttt_engine *engine, ttt_game *game, int position, int depth)
{
    struct solution wanted = solution_of(position);
    ttt_engine_set(engine, TTT_OPT_DEPTH, depth);
    int outcome = ttt_engine_solve(engine, game);
    while (!info(engine, 0, TTT_INFO_DONE))
        outcome = ttt_engine_resume(engine);
    if (outcome == TTT_OUTCOME_UNKNOWN) {
        expect_eq(wanted.plies > depth ||
                      (wanted.plies == 0 && ttt_game_rules(game) == TTT_RULE_VANISHING),
                  true);
        return;
    }
    expect_solution(engine, 0, wanted);
    expect_line_ends(engine, game, wanted);
    struct solution move = solution_of_move(position, info(engine, 0, TTT_INFO_CELL));
    expect_eq(move.outcome == wanted.outcome && move.plies == wanted.plies, true);
}

static int puzzle_plies(const ttt_game *game, int position)
{
    struct solution wanted = solution_of(position);
    int32_t cells[TTT_MAX_CELLS];
    int keys = 0;
    for (int i = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS); i-- > 0;) {
        struct solution move = solution_of_move(position, cells[i]);
        keys += move.outcome == TTT_OUTCOME_WIN && move.plies == wanted.plies;
    }
    return keys == 1 ? wanted.plies : 0;
}

START_TEST(proofs_and_puzzles_on_other_boards_are_exact)
{
    const struct settings boards[] = {
        MISERE(4, 3, 3),    MISERE(2, 5, 2),    {3, 4, 3, TTT_RULE_MISERE | TTT_RULE_GRAVITY},
        VANISHING(4, 2, 3), VANISHING(3, 3, 3), VANISHING(5, 1, 2),
        VANISHING(3, 2, 3),
    };
    ttt_game *game = game_after(boards[_i], "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 300, 1);
    int count = solve_backwards(game);
    for (int position = 0; position < count; position += 1 + count / 200) {
        set_up_position(game, position);
        if (ttt_game_is_finished(game))
            continue;
        expect_proof(engine, game, position, 12);
        int plies = ttt_engine_check_puzzle(engine, game), wanted = puzzle_plies(game, position);
        while (!info(engine, 0, TTT_INFO_DONE))
            plies = ttt_engine_resume(engine);
        expect_eq(plies, wanted <= 12 ? wanted : 0);
    }
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* Plays on until the game nears its third time round a circle of four cells a side. */
static void go_round(ttt_game *game, struct ttt_random *random)
{
    int cells = ttt_game_width(game) * ttt_game_height(game), circle[TTT_MAX_CELLS];
    do {
        for (int i = 0; i < cells; i++) {
            int other = ttt_random_below(random, i + 1);
            circle[i] = other < i ? circle[other] : i;
            circle[other] = i;
        }
        ttt_game_start(game, TTT_X);
        for (int ply = 0, plies = 17 + ttt_random_below(random, 5); ply < plies; ply++)
            ttt_game_move(game, circle[ply % 8]);
    } while (ttt_game_is_finished(game));
}

START_TEST(a_win_that_needs_a_third_repetition_is_no_win)
{
    ttt_game *game = game_after(_i ? VANISHING(4, 2, 3) : VANISHING(3, 3, 3), "");
    ttt_game *fresh = game_after(_i ? VANISHING(4, 2, 3) : VANISHING(3, 3, 3), "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    struct ttt_random random = {1};
    for (int spoilt = 0; spoilt < 3;) {
        go_round(game, &random);
        uint8_t marks[9], ages[9];
        size_t cells = (size_t)ttt_game_marks(game, marks, 9);
        ttt_game_ages(game, ages, 9);
        ttt_game_start_with(fresh, marks, ages, cells, ttt_game_turn(game), -1);
        ttt_engine_set(engine, TTT_OPT_DEPTH, 20);
        if (ttt_engine_solve(engine, fresh) % 2 == 0 || info(engine, 0, TTT_INFO_PLIES) < 3)
            continue;
        int plies = info(engine, 0, TTT_INFO_PLIES);
        solve_backwards(game);
        expect_proof(engine, game, 0, 20);
        spoilt += solution_of(0).plies != plies;
    }
    ttt_engine_destroy(engine);
    ttt_game_destroy(fresh);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_player_beats_the_heuristic)
{
    const struct settings boards[] = {
        MISERE(5, 5, 3), {7, 6, 4, TTT_RULE_MISERE | TTT_RULE_GRAVITY}, VANISHING(7, 7, 4)};
    ttt_game *game = game_after(boards[_i], "");
    ttt_engine *player = engine_with(TTT_LEVEL_BEST, 5000, 1), *weak = engine_with(8, 0, 2);
    int wins = 0;
    for (int round = 0; round < 10; round++) {
        ttt_game_start(game, TTT_X + round % 2);
        wins += play_out(game, player, weak) == TTT_X;
    }
    ck_assert_int_ge(wins, 8);
    ttt_engine_destroy(weak);
    ttt_engine_destroy(player);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("variants");
    TCase *tests = tcase_create("misere and vanishing");
    tcase_add_loop_test(tests, every_3x3_position_is_played_perfectly, 0, 2);
    tcase_add_test(tests, the_empty_boards_have_their_known_values);
    tcase_add_loop_test(tests, proofs_and_puzzles_on_other_boards_are_exact, 0, 7);
    tcase_add_loop_test(tests, a_win_that_needs_a_third_repetition_is_no_win, 0, 2);
    tcase_add_loop_test(tests, the_player_beats_the_heuristic, 0, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
