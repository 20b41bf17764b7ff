/* The table against a minimax that shares no code with its generator. */
#include <limits.h>

#include "../../lib/strategy/quick.h"
#include "../rules/play.h"

enum {
    ALL = 0777,
    WON = 10, /* a score, less one for each ply that it takes */
};

static int cells_in_lines(int cells)
{
    static const int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    int found = 0;
    for (int i = 0; i < COUNT(lines); i++)
        if ((cells & lines[i]) == lines[i])
            found |= lines[i];
    return found;
}

static int moves_in(int mine, int theirs)
{
    return cells_in_lines(mine) || cells_in_lines(theirs) ? 0 : ALL & ~(mine | theirs);
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static int score(int mine, int theirs);

static int score_of_move(int mine, int theirs, int move)
{
    int next = -score(theirs, mine | move);
    return next - sign(next);
}

static int score(int mine, int theirs)
{
    static int known[ALL + 1][ALL + 1]; /* shifted, so that 0 is unknown */
    if (!known[mine][theirs]) {
        int moves = moves_in(mine, theirs);
        int best = moves ? -WON : WON * (sign(cells_in_lines(mine)) - sign(cells_in_lines(theirs)));
        for (int move = 1; move <= ALL; move <<= 1)
            if ((moves & move) && score_of_move(mine, theirs, move) > best)
                best = score_of_move(mine, theirs, move);
        known[mine][theirs] = best + 2 * WON;
    }
    return known[mine][theirs] - 2 * WON;
}

/* The greatest chance to beat random play after a move, by moves that never lose. */
static double chance_of_move(int mine, int theirs, int move)
{
    if (score_of_move(mine, theirs, move) != 0)
        return score_of_move(mine, theirs, move) > 0 ? 1 : -1;
    mine |= move;
    double sum = 0;
    int replies = 0;
    for (int reply = 1; reply <= ALL; reply <<= 1) {
        if (!(moves_in(theirs, mine) & reply))
            continue;
        double best = 0;
        for (int next = 1, moves = moves_in(mine, theirs | reply); next <= ALL; next <<= 1) {
            double chance = moves & next ? chance_of_move(mine, theirs | reply, next) : 0;
            best = chance > best ? chance : best;
        }
        sum += best;
        replies++;
    }
    return replies ? sum / replies : 0;
}

/* How the header ranks a safe move. */
static double merit(int mine, int theirs, int move)
{
    int value = score_of_move(mine, theirs, move);
    bool blocks = value < 0 && cells_in_lines(theirs | move);
    return value == 0 ? chance_of_move(mine, theirs, move) : value + 0.5 * blocks;
}

static void check_position(int mine, int theirs)
{
    int outcome = sign(score(mine, theirs)), safe = 0, best = 0;
    double most = -WON;
    for (int move = 1; move <= ALL; move <<= 1) {
        if (!(moves_in(mine, theirs) & move) || sign(score_of_move(mine, theirs, move)) != outcome)
            continue;
        safe |= move;
        double worth = merit(mine, theirs, move);
        if (worth > most + 1e-9) {
            most = worth;
            best = 0;
        }
        if (worth > most - 1e-9)
            best |= move;
    }
    expect_eq(ttt_strategy_outcome(mine, theirs), TTT_OUTCOME_DRAW + outcome);
    expect_eq(ttt_strategy_safe_moves(mine, theirs), safe);
    expect_eq(ttt_strategy_best_moves(mine, theirs), best);
}

static void expect_refusal(int mine, int theirs)
{
    expect_eq(ttt_strategy_outcome(mine, theirs), TTT_E_ARGUMENT);
    expect_eq(ttt_strategy_safe_moves(mine, theirs), TTT_E_ARGUMENT);
    expect_eq(ttt_strategy_best_moves(mine, theirs), TTT_E_ARGUMENT);
    expect_eq(ttt_strategy_choose(mine, theirs, TTT_LEVEL_BEST, 0), TTT_E_ARGUMENT);
}

START_TEST(every_pair_of_sets)
{
    for (int mine = 0; mine <= ALL; mine++) {
        expect_eq(ttt_strategy_line(mine), cells_in_lines(mine));
        for (int theirs = 0; theirs <= ALL; theirs++) {
            if (mine & theirs)
                expect_refusal(mine, theirs);
            else
                check_position(mine, theirs);
        }
    }
}
END_TEST

/* Counts each position that play can reach once, by its outcome for X. */
static void count_outcomes(int x, int o, bool x_to_move, int counts[4])
{
    static bool seen[ALL + 1][ALL + 1];
    if (seen[x][o])
        return;
    seen[x][o] = true;
    counts[x_to_move ? ttt_strategy_outcome(x, o) : 4 - ttt_strategy_outcome(o, x)]++;
    for (int move = 1; move <= ALL; move <<= 1)
        if (moves_in(x, o) & move)
            count_outcomes(x_to_move ? x | move : x, x_to_move ? o : o | move, !x_to_move, counts);
}

START_TEST(known_values)
{
    int counts[4] = {0};
    count_outcomes(0, 0, true, counts);
    ck_assert_int_eq(counts[TTT_OUTCOME_WIN], 2936);
    ck_assert_int_eq(counts[TTT_OUTCOME_LOSS], 1474);
    ck_assert_int_eq(counts[TTT_OUTCOME_DRAW], 1068);

    static const struct {
        const char *moves, *safe;
    } openings[] = {
        {"-", "a3 b3 c3 a2 b2 c2 a1 b1 c1"},
        {"b2", "a1 c1 a3 c3"},
        {"a1", "b2"},
        {"b1", "a1 c1 b2 b3"},
        {"a1 b1", "a2 b2 a3"},
        {"a1 b2 a2", "a3"},
        {"b2 a1 c3", "c1 a3"},
    };
    for (int i = 0; i < COUNT(openings); i++) {
        ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE);
        ck_assert_int_eq(play(game, openings[i].moves), TTT_OK);
        int turn = ttt_game_turn(game), safe = 0;
        int32_t cells[9];
        for (int n = parse_cells(game, openings[i].safe, cells); n-- > 0;)
            safe |= 1 << cells[n];
        int mine = ttt_game_bits(game, turn), theirs = ttt_game_bits(game, 3 - turn);
        ck_assert_int_eq(ttt_strategy_safe_moves(mine, theirs), safe);
        ttt_game_destroy(game);
    }
}
END_TEST

START_TEST(bad_arguments)
{
    static const int wild[] = {INT_MIN, -1, ALL + 1, INT_MAX};
    for (int i = 0; i < COUNT(wild); i++) {
        expect_refusal(wild[i], 0);
        expect_refusal(0, wild[i]);
        expect_eq(ttt_strategy_line(wild[i]), TTT_E_ARGUMENT);
        expect_eq(ttt_strategy_choose(0, 0, wild[i], 0), TTT_E_ARGUMENT);
    }
    expect_eq(ttt_strategy_choose(0, 0, TTT_LEVEL_BEST + 1, 0), TTT_E_ARGUMENT);
    for (int level = 0; level <= TTT_LEVEL_BEST; level++) {
        expect_eq(ttt_strategy_choose(0030, 0007, level, 0), TTT_E_FINISHED);
        expect_eq(ttt_strategy_choose(0162, 0615, level, 0), TTT_E_FINISHED);
    }
}
END_TEST

/* A step of 10 tries another place among the moves, and 840 places show each size up to eight. */
START_TEST(the_quick_choice_is_the_same)
{
    for (int mine = 0; mine <= ALL; mine++)
        for (int theirs = 0; theirs <= ALL; theirs++)
            for (uint32_t i = 0; i < 840 && !(mine & theirs) && moves_in(mine, theirs); i++) {
                int level = i % 8 ? TTT_LEVEL_BEST : (int)(i / 8 % TTT_LEVEL_BEST);
                uint32_t random = mine % 2 ? 10 * i + i % 7 : UINT32_MAX - 10 * i;
                expect_eq(ttt_strategy_choose_quickly(mine, theirs, level, random),
                          ttt_strategy_choose(mine, theirs, level, random));
            }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("strategy", every_pair_of_sets, known_values, bad_arguments,
                 the_quick_choice_is_the_same);
}
