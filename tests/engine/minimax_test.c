/* Every proof against plain minimax, which knows the game only through ttt_game_move. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../../lib/base/random.h"
#include "helpers.h"

enum {
    MOST_EMPTY = 9,
    FILLINGS = 19683, /* 3 to that power */
    AT_ONCE = 100,    /* the value of a game that is won; it shrinks by one for each ply before */
    UNSEEN = INT8_MIN,
};

struct oracle {
    ttt_game *game;
    int cells[MOST_EMPTY + 1]; /* the empty ones, then a pass */
    int count;
    int8_t values[FILLINGS][2]
                 [2]; /* by the marks on them, the turn, and whether a pass came last */
};

static int minimax(struct oracle *oracle, int filling);

/* The value of move number `index` for the side to move; UNSEEN if it is illegal. */
static int move_value(struct oracle *oracle, int filling, int index)
{
    ttt_game *game = oracle->game;
    int mover = ttt_game_turn(game);
    if (ttt_game_move(game, oracle->cells[index]) != TTT_OK)
        return UNSEEN;
    int digit = oracle->cells[index] == TTT_PASS ? 0 : mover;
    for (int i = 0; i < index; i++)
        digit *= 3;
    int value = 0;
    if (!ttt_game_is_finished(game))
        value = -minimax(oracle, filling + digit);
    else if (ttt_game_winner(game) != TTT_NONE)
        value = ttt_game_winner(game) == mover ? AT_ONCE : -AT_ONCE;
    ttt_game_undo(game);
    return value - (value > 0) + (value < 0);
}

static int minimax(struct oracle *oracle, int filling)
{
    bool passed = ttt_game_last_move(oracle->game) == TTT_PASS;
    int8_t *best = &oracle->values[filling][ttt_game_turn(oracle->game) - TTT_X][passed];
    if (*best == UNSEEN) {
        int most = UNSEEN;
        for (int index = 0; index < oracle->count; index++) {
            int value = move_value(oracle, filling, index);
            most = value > most ? value : most;
        }
        *best = (int8_t)most;
    }
    return *best;
}

static int value_of_cell(struct oracle *oracle, int cell)
{
    for (int index = 0; index < oracle->count; index++)
        if (oracle->cells[index] == cell)
            return move_value(oracle, 0, index);
    return UNSEEN;
}

static int outcome_of(int value)
{
    return TTT_OUTCOME_DRAW + (value > 0) - (value < 0);
}

static void expect(const struct oracle *oracle, bool holds, const char *what)
{
    if (holds)
        return;
    char position[1024];
    ttt_record *record = ttt_record_create();
    ttt_record_add(record, oracle->game);
    ttt_record_write(record, TTT_FORMAT_SGF, position, sizeof position);
    ck_abort_msg("wrong %s in %s", what, position);
}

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

/* Checks the engine on the oracle's game, and returns the true outcome. */
static int check_position(struct oracle *oracle, ttt_engine *engine, struct ttt_random *random)
{
    oracle->count = 0;
    for (int cell = 0; cell < ttt_game_marks(oracle->game, NULL, 0); cell++)
        if (ttt_game_mark(oracle->game, cell) == TTT_NONE)
            oracle->cells[oracle->count++] = cell;
    oracle->cells[oracle->count++] = TTT_PASS;
    memset(oracle->values, UNSEEN, sizeof oracle->values);

    int outcome = outcome_of(minimax(oracle, 0));
    check_unlimited(oracle, engine, outcome);
    check_limited(oracle, engine, outcome, TTT_OPT_NODES, ttt_random_below(random, 100));
    check_limited(oracle, engine, outcome, TTT_OPT_DEPTH, 1 + ttt_random_below(random, 6));
    return outcome;
}

static bool has_win_in_one(ttt_game *game, const uint8_t *marks, int cells, int turn)
{
    ttt_game_start_from(game, marks, (size_t)cells, turn);
    bool found = ttt_game_is_finished(game);
    for (int cell = 0; cell < cells && !found; cell++) {
        if (marks[cell] == TTT_NONE && ttt_game_move(game, cell) == TTT_OK) {
            found = ttt_game_winning_line(game, 0, NULL, 0) > 0;
            ttt_game_undo(game);
        }
    }
    return found;
}

/*
 * Stones strewn at random leave only dead positions and wins in one. So this keeps recolouring
 * cells, with a lean to one side, and takes back nearly every change that makes a win in one.
 */
static void make_position(struct oracle *oracle, struct ttt_random *random, int cells)
{
    uint8_t marks[TTT_MAX_CELLS] = {0};
    int empty = cells, wanted = MOST_EMPTY - ttt_random_below(random, 5);
    int x_share = 2 + 3 * ttt_random_below(random, 3), turn = TTT_X + ttt_random_below(random, 2);
    for (int step = 0; step < 2 * cells || empty > MOST_EMPTY; step++) {
        int cell = ttt_random_below(random, cells);
        uint8_t before = marks[cell];
        if (before == TTT_NONE && empty <= wanted)
            continue;
        marks[cell] = ttt_random_below(random, 10) < x_share ? TTT_X : TTT_O;
        bool lenient = step > 8 * cells || ttt_random_below(random, 2 * cells) == 0;
        if (!lenient && (has_win_in_one(oracle->game, marks, cells, TTT_X) ||
                         has_win_in_one(oracle->game, marks, cells, TTT_O)))
            marks[cell] = before;
        empty -= before == TTT_NONE && marks[cell] != TTT_NONE;
    }
    ttt_game_start_from(oracle->game, marks, (size_t)cells, turn);
    if (ttt_random_below(random, 8) == 0)
        ttt_game_move(oracle->game, TTT_PASS);
}

static const int every_rule[] = {
    TTT_RULE_FREESTYLE,  TTT_RULE_EXACT,
    TTT_RULE_CARO,       TTT_RULE_CARO | TTT_RULE_EXACT,
    TTT_RULE_LAST_REPLY, TTT_RULE_LAST_REPLY | TTT_RULE_EXACT,
    TTT_RULE_RENJU,
};

/* TTT_TEST_POSITIONS asks for a longer run. */
START_TEST(proofs_agree_with_minimax)
{
    const char *asked = getenv("TTT_TEST_POSITIONS");
    long positions = asked ? strtol(asked, NULL, 10) : 50;
    struct ttt_random random = {(uint64_t)_i};
    struct oracle *oracle = malloc(sizeof *oracle);
    ck_assert_ptr_nonnull(oracle);
    oracle->game = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, _i);

    int seen[TTT_OUTCOME_WIN + 1] = {0};
    while (positions > 0) {
        static const int lengths[] = {1, 2, 3, 3, 3, 3, 4, 4, 4, 5};
        int k = every_rule[_i] == TTT_RULE_RENJU ? 5 : lengths[ttt_random_below(&random, 10)];
        int width = k + ttt_random_below(&random, 4), height = 1 + ttt_random_below(&random, 6);
        height += k == 5 ? 3 : 0;
        ttt_game_configure(oracle->game, width, height, k, every_rule[_i]);
        make_position(oracle, &random, width * height);
        if (ttt_game_is_finished(oracle->game))
            continue;
        seen[check_position(oracle, engine, &random)]++;
        positions--;
    }
    ck_assert(seen[TTT_OUTCOME_LOSS] && seen[TTT_OUTCOME_DRAW] && seen[TTT_OUTCOME_WIN]);
    ttt_engine_destroy(engine);
    ttt_game_destroy(oracle->game);
    free(oracle);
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
    struct oracle *oracle = malloc(sizeof *oracle);
    ck_assert_ptr_nonnull(oracle);
    oracle->game = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_record *record = ttt_record_create();
    const char *text = rare_positions[_i];
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_POSITION, text, strlen(text)), 1);
    ck_assert_int_eq(ttt_record_replay(record, 0, oracle->game), TTT_OK);
    check_position(oracle, engine, &random);
    ttt_record_destroy(record);
    ttt_engine_destroy(engine);
    ttt_game_destroy(oracle->game);
    free(oracle);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("minimax");
    TCase *proofs = tcase_create("proofs");
    tcase_add_loop_test(proofs, proofs_agree_with_minimax, 0,
                        sizeof every_rule / sizeof *every_rule);
    tcase_add_loop_test(proofs, rare_positions_agree_with_minimax, 0,
                        sizeof rare_positions / sizeof *rare_positions);
    suite_add_tcase(suite, proofs);
    return suite;
}
