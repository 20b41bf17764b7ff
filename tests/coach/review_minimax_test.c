/* Reviews of random endings under every rule, against plain minimax. */
#include "../engine/oracle.h"
#include "reviews.h"

enum {
    SEEN_PLIES = 8, /* in the variants, by a search without a table */
    MOST_PLIES = 24,
};

static const struct settings variants[] = {
    {3, 3, 3, TTT_RULE_MISERE},
    {4, 3, 3, TTT_RULE_MISERE},
    {4, 4, 3, TTT_RULE_MISERE | TTT_RULE_GRAVITY},
    {9, 9, 3, TTT_RULE_ULTIMATE},
    {9, 9, 3, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS},
    {3, 3, 3, TTT_RULE_VANISHING},
};

/* As the oracle's values, but 0 also where nobody wins within `plies`. */
static int value_within(ttt_game *game, int cell, int plies)
{
    int32_t replies[TTT_MAX_CELLS];
    int mover = ttt_game_turn(game), value = AT_ONCE;
    ttt_game_move(game, cell);
    int count = plies > 1 ? ttt_game_legal_moves(game, replies, TTT_MAX_CELLS) : 0;
    if (count == 0)
        value = !ttt_game_winner(game) ? 0 : ttt_game_winner(game) == mover ? AT_ONCE : -AT_ONCE;
    for (int i = 0; i < count && value > 1 - AT_ONCE; i++) {
        int reply = value_within(game, replies[i], plies - 1);
        value = -reply < value ? -reply : value;
    }
    ttt_game_undo(game);
    return value - (value > 0) + (value < 0);
}

/* The value of `cell`, or with -1 that of the position. */
static int true_value(struct oracle *oracle, int cell)
{
    if (ttt_game_rules(oracle->game) < TTT_RULE_MISERE) {
        int value = oracle_solve(oracle);
        return cell < 0 ? value : value_of_cell(oracle, cell);
    }
    int32_t cells[TTT_MAX_CELLS] = {cell};
    int best = UNSEEN;
    for (int i = cell < 0 ? ttt_game_legal_moves(oracle->game, cells, TTT_MAX_CELLS) : 1;
         i-- > 0;) {
        int value = value_within(oracle->game, cells[i], SEEN_PLIES);
        best = value > best ? value : best;
    }
    return best;
}

static void play_at_random(ttt_game *game, struct ttt_random *random)
{
    int32_t cells[TTT_MAX_CELLS];
    int count = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
    ttt_game_move(game, cells[ttt_random_below(random, count)]);
}

/* How many more moves the game can have at most. */
static int moves_left(const ttt_game *game)
{
    int count = 0;
    for (int cell = 0; cell < ttt_game_marks(game, NULL, 0); cell++) {
        int board = ttt_game_small_board(game, cell / 27 * 3 + cell % 9 / 3);
        count += ttt_game_mark(game, cell) == TTT_NONE &&
                 (board <= TTT_SMALL_OPEN || board == TTT_SMALL_PLAYABLE);
    }
    return count;
}

static void draw_position(struct oracle *oracle, int rule, struct ttt_random *random)
{
    if (rule < EVERY_RULE) {
        oracle_draw_position(oracle, rule, random);
        return;
    }
    struct settings s = variants[rule - EVERY_RULE];
    ttt_game_configure(oracle->game, s.width, s.height, s.k, s.rules);
    do {
        ttt_game_start(oracle->game, TTT_X);
        while (!ttt_game_is_finished(oracle->game) && moves_left(oracle->game) >= SEEN_PLIES)
            play_at_random(oracle->game, random);
    } while (ttt_game_is_finished(oracle->game));
}

/* What the review claims of a rank. Under vanishing, minimax sees only the nearer wins. */
static void check_rank(struct oracle *oracle, const ttt_engine *engine, int move, int rank,
                       int value, bool is_complete)
{
    int outcome = ttt_engine_review_info(engine, move, rank, TTT_REVIEW_OUTCOME);
    int plies = ttt_engine_review_info(engine, move, rank, TTT_REVIEW_PLIES);
    bool is_unseen = ttt_game_rules(oracle->game) == TTT_RULE_VANISHING && plies > SEEN_PLIES;
    expect(oracle,
           outcome == outcome_of(value) || (is_unseen && value == 0) ||
               (!is_complete && outcome == TTT_OUTCOME_UNKNOWN),
           "outcome");
    expect(oracle, !outcome || plies >= plies_of(value), "plies");

    int32_t line[TTT_MAX_CELLS];
    int length = ttt_engine_review_variation(engine, move, rank, line, TTT_MAX_CELLS);
    expect(oracle,
           length > 0 && line[0] == ttt_engine_review_info(engine, move, rank, TTT_REVIEW_CELL),
           "first move of a line");
    for (int i = 0; i < length; i++)
        expect(oracle, ttt_game_move(oracle->game, line[i]) == TTT_OK, "line");
    while (length-- > 0)
        ttt_game_undo(oracle->game);
}

/* Returns whether the move turned a game that was not lost into one that is. */
static bool check_move(struct oracle *oracle, const ttt_engine *engine, int move, int cell,
                       bool is_complete)
{
    int value = true_value(oracle, -1), played = true_value(oracle, cell);
    int verdict = review_says(engine, move, TTT_REVIEW_VERDICT);
    int flaws = review_says(engine, move, TTT_REVIEW_FLAWS);
    check_rank(oracle, engine, move, 0, value, is_complete);
    check_rank(oracle, engine, move, 1, played, is_complete);
    if (plies_of(played) <= 2 && played < 0 && played < value)
        expect(oracle, verdict >= TTT_VERDICT_INACCURACY, "verdict on a loss at once");
    if (value == AT_ONCE - 1 && played < value)
        expect(oracle, flaws & FLAW(MISSED_WIN), "verdict on a missed line");
    verdict_on(engine, move);

    bool loses = value >= 0 && played<0, misses = value> 0 && played <= 0;
    if (!is_complete || ttt_game_rules(oracle->game) == TTT_RULE_VANISHING)
        return loses;
    int best = true_value(oracle, review_says(engine, move, TTT_REVIEW_CELL));
    expect(oracle, outcome_of(best) == outcome_of(value), "best move");
    expect(oracle, (verdict == TTT_VERDICT_BLUNDER) == (loses || misses), "blunder");
    expect(oracle, !(flaws & FLAW(LOSING_MOVE)) == !loses, "losing move");
    expect(oracle, !misses || flaws & FLAW(MISSED_WIN), "missed win");
    if (played == value && flaws != FLAW(MISSED_BLOCK))
        expect(oracle, verdict <= TTT_VERDICT_GOOD && !flaws, "verdict on a perfect move");
    return loses;
}

static void check_review(struct oracle *oracle, int preset, int64_t nodes, bool is_complete)
{
    ttt_game *game = oracle->game;
    ttt_engine *engine = reviewed(game, preset, nodes, TTT_UNLIMITED);
    int32_t history[TTT_MAX_HISTORY];
    int moves = ttt_game_history(game, history, TTT_MAX_HISTORY), winner = ttt_game_winner(game);
    int deciding = 0, named = review_says(engine, 0, TTT_REVIEW_DECIDING_MOVE);
    for (int move = moves; move > preset; move--) {
        ttt_game_undo(game);
        bool is_losers = winner && ttt_game_turn(game) != winner;
        if (check_move(oracle, engine, move, history[move - 1], is_complete) && is_losers)
            deciding = deciding ? deciding : move;
        expect(oracle, move != named || is_losers, "side of the deciding move");
    }
    if (is_complete && ttt_game_rules(game) != TTT_RULE_VANISHING)
        expect(oracle, named == deciding, "deciding move");
    expect(oracle,
           review_says(engine, 0, TTT_REVIEW_DECISION) == (!winner ? TTT_DECISION_NONE
                                                           : named ? TTT_DECISION_MOVE
                                                                   : TTT_DECISION_OPENING),
           "decision");
    for (int move = preset; move < moves; move++)
        ttt_game_move(game, history[move]);
    ttt_engine_destroy(engine);
}

START_TEST(a_review_agrees_with_minimax)
{
    struct oracle *oracle = oracle_create();
    struct ttt_random random = {(uint64_t)_i};
    for (long left = positions_to_try(25); left > 0; left--) {
        draw_position(oracle, _i, &random);
        int preset = ttt_game_history(oracle->game, NULL, 0);
        for (int ply = 0; ply < MOST_PLIES && !ttt_game_is_finished(oracle->game); ply++)
            play_at_random(oracle->game, &random);
        check_review(oracle, preset, 200000, true);
        check_review(oracle, preset, left % 3 * 10, false);
    }
    oracle_destroy(oracle);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("review against minimax");
    TCase *tests = tcase_create("minimax");
    tcase_set_timeout(tests, 600);
    tcase_add_loop_test(tests, a_review_agrees_with_minimax, 0,
                        EVERY_RULE + sizeof variants / sizeof *variants);
    suite_add_tcase(suite, tests);
    return suite;
}
