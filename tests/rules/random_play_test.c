/* Random play with undo, under every rule, against the naive referee. */
#include <string.h>

#include "../../lib/base/random.h"
#include "naive.h"
#include "play.h"

static struct ttt_random dice = {1};

/* What the games have met, so that a test cannot pass by never reaching the hard cases. */
static int endings_met[TTT_END_MOST_BOARDS + 1], errors_met[1 - TTT_E_WRONG_BOARD];

static int roll(int sides)
{
    return ttt_random_below(&dice, sides);
}

static void expect_same_moves(const ttt_game *game, struct naive *naive)
{
    int32_t got[TTT_MAX_CELLS], wanted[TTT_MAX_CELLS];
    int count = 0;
    for (int cell = -1; cell <= naive->width * naive->height; cell++) {
        int error = naive_move_error(naive, cell);
        expect_eq(ttt_game_move_error(game, cell), error);
        errors_met[-error]++;
        if (error == TTT_OK)
            wanted[count++] = cell;
    }
    if (count == 0 && naive->ending == TTT_END_NONE)
        wanted[count++] = TTT_PASS;

    /* The array may be just long enough, and nothing past its capacity is touched. */
    int capacity = count + roll(10);
    capacity = capacity < TTT_MAX_CELLS ? capacity : TTT_MAX_CELLS;
    memset(got, -1, sizeof got);
    expect_cells(got, ttt_game_legal_moves(game, got, (size_t)capacity), wanted, count);
    for (int i = capacity; i < TTT_MAX_CELLS; i++)
        expect_eq(got[i], -1);
}

static void expect_same_ages(const ttt_game *game, const struct naive *naive)
{
    uint8_t ages[TTT_MAX_CELLS];
    int cells = naive->width * naive->height, oldest[] = {0, TTT_E_STATE, TTT_E_STATE};
    expect_eq(ttt_game_ages(game, ages, sizeof ages), cells);
    expect_eq(memcmp(ages, naive->ages, (size_t)cells), 0);
    for (int cell = 0; cell < cells; cell++)
        if (naive->ages[cell] == naive->k)
            oldest[naive->marks[cell]] = cell;
    expect_eq(ttt_game_next_to_vanish(game, TTT_X), oldest[TTT_X]);
    expect_eq(ttt_game_next_to_vanish(game, TTT_O), oldest[TTT_O]);
}

static void expect_same_state(const ttt_game *game, const struct naive *naive)
{
    expect_result(game, naive->winner, naive->ending);
    expect_eq(ttt_game_turn(game), naive->ending == TTT_END_NONE ? naive->turn : TTT_NONE);
    if (endings_met[naive->ending]++ == 0) {
        char words[80];
        int length = ttt_game_describe_result(game, words, sizeof words);
        expect_eq(length > 0, naive->ending != TTT_END_NONE);
        expect_eq(strstr(words, " wins") != NULL, naive->winner != TTT_NONE);
    }

    uint8_t marks[TTT_MAX_CELLS];
    int cells = naive->width * naive->height;
    expect_eq(ttt_game_marks(game, marks, sizeof marks), cells);
    expect_eq(memcmp(marks, naive->marks, (size_t)cells), 0);

    if (naive->rules == TTT_RULE_VANISHING)
        expect_same_ages(game, naive);
    for (int index = 0; (naive->rules & TTT_RULE_ULTIMATE) && index < 9; index++)
        expect_eq(ttt_game_small_board(game, index), naive_small_board(naive, index));

    int32_t got[TTT_MAX_SIDE], wanted[TTT_MAX_SIDE];
    for (int index = 0, length = 1; length > 0; index++) {
        length = ttt_game_winning_line(game, index, got, TTT_MAX_SIDE);
        expect_cells(got, length, wanted, naive_line(naive, index, wanted));
    }
}

/* Gives the marks ages in a random order, and takes off those that are too old. */
static void deal_ages(struct naive *naive)
{
    int cells = naive->width * naive->height, dealt[TTT_O + 1] = {0};
    for (int i = 0; i < cells; i++) {
        int cell = roll(cells), mark = naive->marks[cell];
        if (mark != TTT_NONE && naive->ages[cell] == 0 && dealt[mark] < naive->k)
            naive->ages[cell] = (uint8_t)++dealt[mark];
    }
    for (int cell = 0; cell < cells; cell++)
        naive->marks[cell] *= naive->ages[cell] > 0;
}

/* Fills about `x` and `o` in a hundred of the cells. */
static void start_both(ttt_game *game, struct naive *naive, int x, int o)
{
    size_t cells = (size_t)naive->width * (size_t)naive->height;
    for (size_t cell = 0; cell < cells; cell++) {
        int draw = roll(100);
        naive->marks[cell] = (uint8_t)((draw < x) * TTT_X + (draw >= 100 - o) * TTT_O);
    }
    expect_eq(ttt_game_configure(game, naive->width, naive->height, naive->k, naive->rules),
              TTT_OK);
    struct naive scattered = *naive;
    if ((naive->rules & TTT_RULE_GRAVITY) && naive_settle(naive))
        expect_eq(ttt_game_start_from(game, scattered.marks, cells, naive->turn), TTT_E_FLOATING);
    if (naive->rules == TTT_RULE_VANISHING)
        deal_ages(naive);
    naive_judge(naive);
    expect_eq(ttt_game_start_with(game, naive->marks, naive->ages, cells, naive->turn,
                                  naive->sent_to - 1),
              TTT_OK);
}

/* Moves, takes back and tries illegal moves until the game has ended a few times. */
static void wander(ttt_game *game, const struct naive *start)
{
    static struct naive states[TTT_MAX_HISTORY + 1];
    static int32_t moves[TTT_MAX_HISTORY], history[TTT_MAX_HISTORY];
    int plies = 0, cells = start->width * start->height;
    states[0] = *start;
    for (int ends = 0; ends < 3;) {
        struct naive *naive = &states[plies];
        expect_same_state(game, naive);
        expect_cells(history, ttt_game_history(game, history, TTT_MAX_HISTORY), moves, plies);
        if (roll(cells) < 16)
            expect_same_moves(game, naive);

        ends += naive->ending != TTT_END_NONE;
        if (naive->ending != TTT_END_NONE || roll(8) == 0) {
            expect_eq(ttt_game_undo(game), plies > 0 ? TTT_OK : TTT_E_STATE);
            plies -= plies > 0;
            continue;
        }
        int cell, error;
        do {
            cell = roll(cells + 1) == 0 ? TTT_PASS : roll(cells);
            error = naive_move_error(naive, cell);
            expect_eq(ttt_game_move(game, cell), error);
        } while (error != TTT_OK);
        moves[plies++] = cell;
        states[plies] = *naive;
        states[plies].before = naive;
        naive_move(&states[plies], cell);
    }
}

static void play_many(int rules, int games)
{
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < games; i++) {
        int longest = i % 40 == 0 ? TTT_MAX_SIDE : 9;
        struct naive naive = {.width = 1 + roll(longest), .height = 1 + roll(longest)};
        naive.k = rules == TTT_RULE_RENJU ? 5 : 1 + roll(6);
        naive.rules = rules;
        naive.turn = TTT_X + roll(2);
        if (i % 10 == 1 && rules != TTT_RULE_RENJU)
            naive.width = naive.height = naive.k = 3; /* which has a path of its own */
        int crowd = roll(3) == 0 ? 45 : 1;
        start_both(game, &naive, roll(crowd), roll(crowd));
        wander(game, &naive);
    }
    ttt_game_destroy(game);
    ck_assert_int_gt(endings_met[TTT_END_LINE], 0);
    ck_assert_int_gt(endings_met[TTT_END_FULL], 0);
}

START_TEST(rules_without_fouls)
{
    static const int rules[] = {
        TTT_RULE_FREESTYLE,  TTT_RULE_EXACT,
        TTT_RULE_CARO,       TTT_RULE_CARO | TTT_RULE_EXACT,
        TTT_RULE_LAST_REPLY, TTT_RULE_LAST_REPLY | TTT_RULE_EXACT,
    };
    for (int i = 0; i < COUNT(rules); i++)
        play_many(rules[i], 300);
    ck_assert_int_gt(endings_met[TTT_END_BOTH_LINES], 0);
}
END_TEST

START_TEST(gravity)
{
    play_many(TTT_RULE_GRAVITY, 300);
    ck_assert_int_gt(errors_met[-TTT_E_FLOATING], 0);
}
END_TEST

START_TEST(misere)
{
    play_many(TTT_RULE_MISERE, 200);
    play_many(TTT_RULE_MISERE | TTT_RULE_GRAVITY, 200);
}
END_TEST

START_TEST(vanishing)
{
    play_many(TTT_RULE_VANISHING, 150);
    ck_assert_int_gt(endings_met[TTT_END_REPEATED], 0);
    ck_assert_int_gt(endings_met[TTT_END_TOO_LONG], 0);
}
END_TEST

START_TEST(ultimate)
{
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < 200; i++) {
        struct naive naive = {9,
                              9,
                              3,
                              TTT_RULE_ULTIMATE | i % 2 * TTT_RULE_MOST_BOARDS,
                              .turn = TTT_X + roll(2),
                              .sent_to = roll(10)};
        int crowd = i % 3 * 25;
        start_both(game, &naive, crowd, crowd);
        wander(game, &naive);
    }
    ttt_game_destroy(game);
    ck_assert_int_gt(endings_met[TTT_END_LINE], 0);
    ck_assert_int_gt(endings_met[TTT_END_FULL], 0);
    ck_assert_int_gt(endings_met[TTT_END_MOST_BOARDS], 0);
    ck_assert_int_gt(errors_met[-TTT_E_WRONG_BOARD], 0);
}
END_TEST

START_TEST(renju)
{
    play_many(TTT_RULE_RENJU, 300);
    ck_assert_int_gt(endings_met[TTT_END_PASSES], 0);
}
END_TEST

START_TEST(fouls_on_crowded_boards)
{
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < 150; i++) {
        struct naive naive = {.width = 5 + roll(22), .height = 5 + roll(22), .k = 5, .turn = TTT_X};
        naive.rules = TTT_RULE_RENJU;
        start_both(game, &naive, 15 + roll(20), roll(10));
        expect_same_moves(game, &naive);
    }
    ttt_game_destroy(game);
    ck_assert_int_gt(errors_met[-TTT_E_OVERLINE], 20);
    ck_assert_int_gt(errors_met[-TTT_E_DOUBLE_FOUR], 200);
    ck_assert_int_gt(errors_met[-TTT_E_DOUBLE_THREE], 200);
}
END_TEST

/* Stripes of black, two wide and four apart, where each three leans on the next. */
START_TEST(nested_threes)
{
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < 60; i++) {
        struct naive naive = {.width = 9 + roll(11), .height = 7 + roll(3), .k = 5, .turn = TTT_X};
        naive.rules = TTT_RULE_RENJU;
        int cells = naive.width * naive.height, shift = roll(6);
        for (int cell = 0; cell < cells; cell++) {
            int across = cell % naive.width + i % 2 * (cell / naive.width) + shift;
            naive.marks[cell] = roll(40) == 0 ? TTT_O : across % 6 < 2;
        }
        naive_judge(&naive);
        expect_eq(ttt_game_configure(game, naive.width, naive.height, 5, naive.rules), TTT_OK);
        expect_eq(ttt_game_start_from(game, naive.marks, (size_t)cells, TTT_X), TTT_OK);
        expect_same_moves(game, &naive);
    }
    ttt_game_destroy(game);
    ck_assert_int_gt(errors_met[-TTT_E_DOUBLE_THREE], 100);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("random play", rules_without_fouls, gravity, misere, vanishing, ultimate, renju,
                 fouls_on_crowded_boards, nested_threes);
}
