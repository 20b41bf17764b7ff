/* ttt_game_threats on known shapes, and against brute force on the naive referee. */
#include "../../lib/base/random.h"
#include "naive.h"
#include "play.h"

/* What h8 is for X on 15x15 with k = 5. */
static const struct {
    int rules;
    const char *x, *o;
    int threat;
} shapes[] = {
    {TTT_RULE_FREESTYLE, "g8", "-", TTT_THREAT_NONE},
    {TTT_RULE_FREESTYLE, "e8 f8", "-", TTT_THREAT_THREE},
    {TTT_RULE_FREESTYLE, "g8 i8", "e8 k8", TTT_THREAT_NONE},
    {TTT_RULE_FREESTYLE, "g8 i8 h7 h9", "-", TTT_THREAT_DOUBLE_THREE},
    {TTT_RULE_FREESTYLE, "d8 e8 g8", "-", TTT_THREAT_FOUR},
    {TTT_RULE_FREESTYLE, "e8 f8 g8 h7 h9", "d8", TTT_THREAT_FOUR_THREE},
    {TTT_RULE_FREESTYLE, "e8 f8 g8", "-", TTT_THREAT_OPEN_FOUR},
    {TTT_RULE_FREESTYLE, "e8 f8 g8 h5 h6 h7", "d8 h4", TTT_THREAT_OPEN_FOUR},
    {TTT_RULE_FREESTYLE, "e8 f8 g8 i8 j8", "-", TTT_THREAT_WIN},
    {TTT_RULE_FREESTYLE, "d8 e8 f8 g8", "h8", TTT_THREAT_NONE},
    {TTT_RULE_EXACT, "e8 f8 g8 i8 j8", "-", TTT_THREAT_NONE},
    {TTT_RULE_EXACT, "e8 f8 g8 j8", "-", TTT_THREAT_FOUR},
    {TTT_RULE_CARO, "e8 f8 g8", "d8 j8", TTT_THREAT_NONE},
    {TTT_RULE_RENJU, "g8 i8 h7 h9", "-", TTT_THREAT_NONE},
    {TTT_RULE_RENJU, "h6 h7 f8 i8 g9 g10 g11", "-", TTT_THREAT_THREE},     /* g8 would be a foul */
    {TTT_RULE_RENJU, "h6 h7 f8 i8 g9 g10 g11 g12", "-", TTT_THREAT_THREE}, /* or a five */
    {TTT_RULE_FREESTYLE, "h6 h7 f8 i8 g9 g10 g11 g12", "-", TTT_THREAT_DOUBLE_THREE},
};

static int threat_at(const ttt_game *game, int mark, const char *name)
{
    uint8_t threats[TTT_MAX_CELLS];
    expect_eq(ttt_game_threats(game, mark, threats, sizeof threats), ttt_game_marks(game, NULL, 0));
    return threats[ttt_game_parse_cell(game, name)];
}

START_TEST(known_shapes)
{
    for (int i = 0; i < COUNT(shapes); i++) {
        ttt_game *game = new_game(15, 15, 5, shapes[i].rules);
        set_up(game, shapes[i].x, shapes[i].o, TTT_O);
        ck_assert_msg(threat_at(game, TTT_X, "h8") == shapes[i].threat, "misjudged shape %d", i);
        ttt_game_destroy(game);
    }
}
END_TEST

START_TEST(under_gravity_every_stone_must_rest)
{
    ttt_game *game = new_game(7, 6, 4, TTT_RULE_GRAVITY);
    set_up(game, "c1 d1 b2 c2", "b1", TTT_X);
    ck_assert_int_eq(threat_at(game, TTT_X, "e1"), TTT_THREAT_FOUR);
    ck_assert_int_eq(threat_at(game, TTT_X, "e2"), TTT_THREAT_NONE);
    ck_assert_int_eq(threat_at(game, TTT_X, "d2"), TTT_THREAT_NONE);
    set_up(game, "c1 d1 b2 c2", "a1 b1 e1", TTT_X);
    ck_assert_int_eq(threat_at(game, TTT_X, "d2"), TTT_THREAT_OPEN_FOUR);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(bad_arguments)
{
    ttt_game *game = ttt_game_create();
    uint8_t threats[9] = {9};
    ck_assert_int_eq(ttt_game_threats(game, TTT_O, NULL, 0), 9);
    ck_assert_int_eq(ttt_game_threats(game, TTT_O, NULL, 9), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_threats(game, TTT_O, threats, 8), TTT_E_BUFFER);
    ck_assert_int_eq(ttt_game_threats(game, TTT_NONE, threats, 9), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_threats(NULL, TTT_X, threats, 9), TTT_E_ARGUMENT);
    ck_assert_int_eq(threats[0], 9);
    ttt_game_destroy(game);
}
END_TEST

/* Puts down a stone if the rules allow it. The game never ends, and the turn never passes. */
static bool put(struct naive *game, int cell)
{
    if (cell < 0 || naive_move_error(game, cell) != TTT_OK)
        return false;
    game->marks[cell] = (uint8_t)game->turn;
    return true;
}

static bool in_any_line(const struct naive *game, int cell)
{
    return naive_in_line(game, cell, 0) || naive_in_line(game, cell, 1) ||
           naive_in_line(game, cell, 2) || naive_in_line(game, cell, 3);
}

/* Tries every cell along the way, near or far. */
static int completions(struct naive *game, int cell, int way)
{
    int count = 0;
    for (int steps = -TTT_MAX_SIDE; steps <= TTT_MAX_SIDE; steps++) {
        int other = naive_cell_along(game, cell, way, steps);
        if (put(game, other)) {
            count += naive_in_line(game, cell, way);
            game->marks[other] = TTT_NONE;
        }
    }
    return count;
}

static bool is_three(struct naive *game, int cell, int way)
{
    bool found = false, fouls = game->rules == TTT_RULE_RENJU && game->turn == TTT_X;
    for (int steps = -TTT_MAX_SIDE; steps <= TTT_MAX_SIDE; steps++) {
        int other = naive_cell_along(game, cell, way, steps);
        if (put(game, other)) {
            found |= !(fouls && in_any_line(game, other)) && completions(game, cell, way) >= 2;
            game->marks[other] = TTT_NONE;
        }
    }
    return found;
}

static int brute_threat(struct naive game, int cell)
{
    if (!put(&game, cell))
        return TTT_THREAT_NONE;
    if (in_any_line(&game, cell))
        return TTT_THREAT_WIN;
    int fours = 0, threes = 0;
    for (int way = 0; way < 4; way++) {
        int count = completions(&game, cell, way);
        fours += count;
        threes += count == 0 && is_three(&game, cell, way);
    }
    if (fours == 0)
        return threes < 2 ? threes : TTT_THREAT_DOUBLE_THREE;
    if (fours == 1)
        return threes > 0 ? TTT_THREAT_FOUR_THREE : TTT_THREAT_FOUR;
    return TTT_THREAT_OPEN_FOUR;
}

static struct ttt_random dice = {1};

static int roll(int sides)
{
    return ttt_random_below(&dice, sides);
}

/* The longer a line, the more of the board is the mover's. Some boards are one long strip. */
static struct naive random_position(int rules, int round)
{
    bool renju = rules == TTT_RULE_RENJU, strip = round % 4 == 0;
    struct naive naive = {.width = 1 + roll(renju ? 9 : 11), .height = 1 + roll(renju ? 9 : 11)};
    if (strip)
        naive = (struct naive){.width = round % 8 ? TTT_MAX_SIDE : 1 + roll(2),
                               .height = round % 8 ? 1 + roll(2) : TTT_MAX_SIDE};
    naive.k = renju ? 5 : 1 + roll(strip ? TTT_MAX_SIDE : 6);
    naive.rules = rules;
    naive.turn = TTT_X + roll(2);
    int own = 100 - 100 * (2 + roll(4)) / (naive.k + 1),
        other = roll(rules & TTT_RULE_CARO ? 25 : 10);
    for (int cell = 0; cell < naive.width * naive.height; cell++) {
        naive.marks[cell] = (uint8_t)(roll(100) < own ? naive.turn : TTT_NONE);
        if (roll(100) < other)
            naive.marks[cell] = (uint8_t)(TTT_X + TTT_O - naive.turn);
    }
    if (rules == TTT_RULE_GRAVITY)
        naive_settle(&naive);
    return naive;
}

START_TEST(every_rule_and_k_against_brute_force)
{
    static const int rule_sets[] = {0, 1, 4, 8, 9, 256, 257, 512};
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < COUNT(rule_sets); i++) {
        int met[TTT_THREAT_WIN + 1] = {0};
        for (int round = 0; round < (rule_sets[i] == TTT_RULE_GRAVITY ? 6000 : 300); round++) {
            struct naive naive = random_position(rule_sets[i], round);
            int cells = naive.width * naive.height;
            uint8_t threats[TTT_MAX_CELLS];
            expect_eq(ttt_game_configure(game, naive.width, naive.height, naive.k, naive.rules), 0);
            expect_eq(ttt_game_start_from(game, naive.marks, (size_t)cells, TTT_X + roll(2)), 0);
            expect_eq(ttt_game_threats(game, naive.turn, threats, sizeof threats), cells);
            for (int cell = 0; cell < cells; cell++) {
                expect_eq(threats[cell], brute_threat(naive, cell));
                met[threats[cell]]++;
            }
        }
        met[TTT_THREAT_DOUBLE_THREE] += rule_sets[i] == TTT_RULE_GRAVITY; /* too rare for dice */
        for (int threat = 0; threat <= TTT_THREAT_WIN; threat++)
            ck_assert_msg(met[threat] > 0, "rules %d never met threat %d", rule_sets[i], threat);
    }
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("threats", known_shapes, under_gravity_every_stone_must_rest, bad_arguments,
                 every_rule_and_k_against_brute_force);
}
