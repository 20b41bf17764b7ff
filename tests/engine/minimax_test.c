/* Every proof, bound and verdict against plain minimax. */
#include <stdlib.h>

#include "oracle.h"

/* Whatever the engine claims of a ranked move must be true. Returns the move's real outcome. */
static int check_claims(struct oracle *oracle, const ttt_engine *engine, int rank)
{
    int value = value_of_cell(oracle, (int)ttt_engine_info(engine, rank, TTT_INFO_CELL));
    int64_t claimed = ttt_engine_info(engine, rank, TTT_INFO_OUTCOME);
    int64_t plies = ttt_engine_info(engine, rank, TTT_INFO_PLIES);
    expect(oracle, value != UNSEEN, "move");
    expect(oracle, claimed == TTT_OUTCOME_UNKNOWN || claimed == outcome_of(value), "outcome");
    bool decided = claimed == TTT_OUTCOME_WIN || claimed == TTT_OUTCOME_LOSS;
    expect(oracle, decided ? plies >= AT_ONCE - abs(value) : plies == 0, "plies");
    check_variation(engine, rank, oracle->game);
    if (claimed == TTT_OUTCOME_WIN)
        expect(oracle, variation_wins(engine, rank, oracle->game, ttt_game_turn(oracle->game)),
               "line");
    if (rank > 0 && value != 0)
        expect(oracle, ttt_engine_info(engine, rank, TTT_INFO_MIN_PLIES) <= plies_of(value),
               "bound");
    return outcome_of(value);
}

static void check_unlimited(struct oracle *oracle, ttt_engine *engine, int outcome)
{
    expect(oracle, ttt_engine_solve(engine, oracle->game) == outcome, "solution");
    expect(oracle, check_claims(oracle, engine, 0) == outcome, "move in the solution");
    ttt_engine_choose(engine, oracle->game);
    expect(oracle, check_claims(oracle, engine, 0) == outcome, "choice");

    int count = ttt_engine_analyze(engine, oracle->game, TTT_MAX_CELLS);
    expect(oracle, count >= ttt_game_legal_moves(oracle->game, NULL, 0), "number of moves");
    for (int rank = 0, above = outcome; rank < count; rank++) {
        int real = check_claims(oracle, engine, rank);
        expect(oracle, ttt_engine_info(engine, rank, TTT_INFO_OUTCOME) == real, "analysis");
        expect(oracle, rank == 0 ? real == outcome : real <= above, "order");
        above = real;
    }
}

/* A search that is cut short, wherever that happens, may know less but nothing false. */
static void check_limited(struct oracle *oracle, ttt_engine *engine, int outcome, int option,
                          int limit)
{
    ttt_engine_set(engine, option, limit);
    int solved = ttt_engine_solve(engine, oracle->game);
    if (solved != TTT_OUTCOME_UNKNOWN)
        expect(oracle, solved == outcome && check_claims(oracle, engine, 0) == outcome, "guess");
    int count = ttt_engine_analyze(engine, oracle->game, 3);
    expect(oracle, count >= 1 && count <= 3, "number of moves");
    for (int rank = 0; rank < count; rank++)
        check_claims(oracle, engine, rank);
    ttt_engine_set(engine, option, TTT_UNLIMITED);
}

static void check_shortest(struct oracle *oracle, ttt_engine *engine, int value)
{
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    ttt_engine_solve(engine, oracle->game);
    check_claims(oracle, engine, 0);
    expect(oracle, value_of_cell(oracle, (int)ttt_engine_info(engine, 0, TTT_INFO_CELL)) == value,
           "quickest or slowest move");
    expect(oracle, ttt_engine_info(engine, 0, TTT_INFO_PLIES) == plies_of(value), "exact plies");
    expect(oracle,
           ttt_engine_info(engine, 0, TTT_INFO_MIN_PLIES) ==
               (value ? plies_of(value) : TTT_UNLIMITED),
           "least plies");
    expect(oracle, ttt_engine_info(engine, 0, TTT_INFO_DONE), "end of the search");

    int count = ttt_engine_analyze(engine, oracle->game, TTT_MAX_CELLS);
    for (int rank = 0, above = value; rank < count; rank++) {
        int real = value_of_cell(oracle, (int)ttt_engine_info(engine, rank, TTT_INFO_CELL));
        check_claims(oracle, engine, rank);
        expect(oracle, ttt_engine_info(engine, rank, TTT_INFO_PLIES) == plies_of(real),
               "move's plies");
        expect(oracle, rank == 0 ? real == value : real <= above, "exact order");
        above = real;
    }
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 0);
    if (value < 0)
        expect(oracle, value_of_cell(oracle, ttt_engine_choose(engine, oracle->game)) == value,
               "defence");
}

/* "Is there a win in n?" gets a yes or a no, whichever side has it. */
static void check_horizon(struct oracle *oracle, ttt_engine *engine, int value, int depth)
{
    ttt_engine_set(engine, TTT_OPT_DEPTH, depth);
    int outcome = ttt_engine_solve(engine, oracle->game);
    int64_t least = ttt_engine_info(engine, 0, TTT_INFO_MIN_PLIES);
    if (value != 0 && plies_of(value) <= depth)
        expect(oracle, outcome == outcome_of(value), "win within the horizon");
    else
        expect(oracle, least > depth, "bound beyond the horizon");
    expect(oracle, value == 0 || least <= plies_of(value), "bound");
    expect(oracle, ttt_engine_info(engine, 0, TTT_INFO_DONE), "end at the horizon");
    ttt_engine_set(engine, TTT_OPT_DEPTH, TTT_UNLIMITED);
}

static void check_verdicts(struct oracle *oracle, ttt_engine *engine, int value)
{
    int quickest = 0;
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    for (int i = 0; i < oracle->count; i++) {
        int cell = oracle->cells[i], real = value_of_cell(oracle, cell);
        int verdict = ttt_engine_judge(engine, oracle->game, cell);
        if (real == UNSEEN) {
            expect(oracle, verdict == ttt_game_move_error(oracle->game, cell), "refusal");
            continue;
        }
        int64_t flaw = ttt_engine_info(engine, 0, TTT_INFO_FLAW);
        quickest += real == value;
        expect(oracle, ttt_engine_info(engine, 1, TTT_INFO_CELL) == cell, "judged move");
        for (int rank = 0; rank < 2; rank++)
            expect(oracle,
                   ttt_engine_info(engine, rank, TTT_INFO_OUTCOME) ==
                       check_claims(oracle, engine, rank),
                   "proven verdict");
        expect(oracle, (verdict == TTT_VERDICT_BEST) == (real == value), "best verdict");
        expect(oracle, (verdict == TTT_VERDICT_BLUNDER) == (outcome_of(real) < outcome_of(value)),
               "blunder");
        if (verdict == TTT_VERDICT_BLUNDER)
            expect(oracle, value > 0 ? flaw == TTT_FLAW_MISSED_WIN : flaw >= TTT_FLAW_MISSED_BLOCK,
                   "flaw");
    }
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 0);
    expect(oracle,
           ttt_engine_check_puzzle(engine, oracle->game) ==
               (value > 0 && quickest == 1 ? plies_of(value) : 0),
           "puzzle");
}

static void check_restricted(struct oracle *oracle, ttt_engine *engine, struct ttt_random *random)
{
    int32_t cells[MOST_EMPTY + 1];
    int count = 0, legal = 0, best = UNSEEN;
    for (int i = 0; i < oracle->count; i++) {
        if (ttt_random_below(random, 2))
            continue;
        int real = value_of_cell(oracle, cells[count++] = oracle->cells[i]);
        legal += real != UNSEEN;
        best = real > best ? real : best;
    }
    ttt_engine_restrict(engine, cells, (size_t)count);
    expect(oracle,
           ttt_engine_analyze(engine, oracle->game, TTT_MAX_CELLS) == (legal ? legal : TTT_E_STATE),
           "number of allowed moves");
    if (legal) {
        int real = value_of_cell(oracle, ttt_engine_choose(engine, oracle->game));
        expect(oracle, real != UNSEEN && outcome_of(real) == outcome_of(best), "allowed choice");
    }
    ttt_engine_restrict(engine, NULL, 0);
}

/* Checks the engine on the oracle's game, and returns the true outcome. */
static int check_position(struct oracle *oracle, ttt_engine *engine, struct ttt_random *random)
{
    int value = oracle_solve(oracle), outcome = outcome_of(value);
    check_unlimited(oracle, engine, outcome);
    check_limited(oracle, engine, outcome, TTT_OPT_NODES, ttt_random_below(random, 100));
    check_limited(oracle, engine, outcome, TTT_OPT_DEPTH, 1 + ttt_random_below(random, 6));
    check_shortest(oracle, engine, value);
    check_horizon(oracle, engine, value, 1 + ttt_random_below(random, 8));
    check_verdicts(oracle, engine, value);
    check_restricted(oracle, engine, random);
    return outcome;
}

START_TEST(proofs_agree_with_minimax)
{
    struct ttt_random random = {(uint64_t)_i + 1};
    struct oracle *oracle = oracle_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, _i);
    int seen[TTT_OUTCOME_WIN + 1] = {0};
    for (long left = positions_to_try(60); left > 0; left--) {
        oracle_draw_position(oracle, _i, &random);
        seen[check_position(oracle, engine, &random)]++;
    }
    for (int outcome = TTT_OUTCOME_LOSS; outcome <= TTT_OUTCOME_WIN; outcome++)
        ck_assert_msg(seen[outcome], "rule %d never has outcome %d", _i, outcome);
    ttt_engine_destroy(engine);
    oracle_destroy(oracle);
}
END_TEST

/* Random positions seldom turn on these points. */
static const char *const rare_positions[] = {
    /* The only defence is none of the likely ones. */
    "o.x../..... x k=3 caro",
    ".../..x/x.. o k=3 freestyle,last-reply",
    /* Only a pass holds. */
    "xoxxxx/xxxoox/ox.xx./oxx.x./xx.xxx x k=5 renju",
    ".x.xxo/xxxxxx/xo.xoo/xxxxox/.oxxxx/oxoxxo x k=5 renju",
    /* O's few open windows win all the same, since X may not block them. */
    "..x.o.o/oxx.x.o/xxo..ox/xoxoxxx/xxx.xxx o k=5 renju",
    "xxx.xxx/oxo.oxx/.oxxxox/xxxxxxx/o..o.o./oxxxoxx/xxoxx.o x k=5 renju",
};

START_TEST(rare_positions_agree_with_minimax)
{
    struct ttt_random random = {1};
    struct oracle *oracle = oracle_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_game_destroy(oracle->game);
    oracle->game = game_in(rare_positions[_i]);
    check_position(oracle, engine, &random);
    ttt_engine_destroy(engine);
    oracle_destroy(oracle);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("minimax");
    TCase *proofs = tcase_create("proofs");
    tcase_add_loop_test(proofs, proofs_agree_with_minimax, 0, EVERY_RULE);
    tcase_add_loop_test(proofs, rare_positions_agree_with_minimax, 0,
                        sizeof rare_positions / sizeof *rare_positions);
    suite_add_tcase(suite, proofs);
    return suite;
}
