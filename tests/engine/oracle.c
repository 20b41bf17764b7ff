#include "oracle.h"

#include <stdlib.h>
#include <string.h>

struct oracle *oracle_create(void)
{
    struct oracle *oracle = malloc(sizeof *oracle);
    ck_assert_ptr_nonnull(oracle);
    oracle->game = ttt_game_create();
    return oracle;
}

void oracle_destroy(struct oracle *oracle)
{
    ttt_game_destroy(oracle->game);
    free(oracle);
}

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

int value_of_cell(struct oracle *oracle, int cell)
{
    for (int index = 0; index < oracle->count; index++)
        if (oracle->cells[index] == cell)
            return move_value(oracle, 0, index);
    return UNSEEN;
}

int outcome_of(int value)
{
    return TTT_OUTCOME_DRAW + (value > 0) - (value < 0);
}

void expect(const struct oracle *oracle, bool holds, const char *what)
{
    if (holds)
        return;
    char position[1024];
    ttt_record *record = ttt_record_create();
    ttt_record_add(record, oracle->game);
    ttt_record_write(record, TTT_FORMAT_SGF, position, sizeof position);
    ck_abort_msg("wrong %s in %s", what, position);
}

int oracle_solve(struct oracle *oracle)
{
    oracle->count = 0;
    for (int cell = 0; cell < ttt_game_marks(oracle->game, NULL, 0); cell++)
        if (ttt_game_mark(oracle->game, cell) == TTT_NONE)
            oracle->cells[oracle->count++] = cell;
    oracle->cells[oracle->count++] = TTT_PASS;
    memset(oracle->values, UNSEEN, sizeof oracle->values);
    return minimax(oracle, 0);
}

int plies_of(int value)
{
    return value == 0 ? 0 : AT_ONCE - abs(value);
}

long positions_to_try(long usual)
{
    const char *asked = getenv("TTT_TEST_POSITIONS");
    return asked ? strtol(asked, NULL, 10) : usual;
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

static bool can_win_by_a_drop(ttt_game *game)
{
    bool wins = false;
    for (int column = 0; column < ttt_game_width(game) && !wins; column++) {
        if (ttt_game_move(game, ttt_game_drop_cell(game, column)) == TTT_OK) {
            wins = ttt_game_winner(game) != TTT_NONE;
            ttt_game_undo(game);
        }
    }
    return wins;
}

/* Under gravity stones cannot be strewn. Random play will do that seldom leaves a win in one. */
static void drop_stones(ttt_game *game, struct ttt_random *random, int cells)
{
    ttt_game_start(game, TTT_X);
    int wanted = cells - MOST_EMPTY + ttt_random_below(random, 3);
    for (int tries = 0; ttt_game_history(game, NULL, 0) < wanted; tries++) {
        int cell = ttt_game_drop_cell(game, ttt_random_below(random, ttt_game_width(game)));
        if (ttt_game_move(game, cell) == TTT_OK &&
            (ttt_game_is_finished(game) || (tries < 10 * cells && can_win_by_a_drop(game))))
            ttt_game_undo(game);
        if (tries > 20 * cells) {
            ttt_game_end(game, TTT_NONE, TTT_END_AGREED);
            return;
        }
    }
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

void oracle_draw_position(struct oracle *oracle, int rule, struct ttt_random *random)
{
    static const int every_rule[EVERY_RULE] = {
        TTT_RULE_FREESTYLE,  TTT_RULE_EXACT,
        TTT_RULE_CARO,       TTT_RULE_CARO | TTT_RULE_EXACT,
        TTT_RULE_LAST_REPLY, TTT_RULE_LAST_REPLY | TTT_RULE_EXACT,
        TTT_RULE_RENJU,      TTT_RULE_GRAVITY,
    };
    static const int lengths[] = {1, 2, 3, 3, 3, 3, 4, 4, 4, 5};
    int rules = every_rule[rule];
    do {
        int k = rules == TTT_RULE_RENJU ? 5 : lengths[ttt_random_below(random, 10)];
        int width = k + ttt_random_below(random, 4), height = 1 + ttt_random_below(random, 6);
        height += k == 5 ? 3 : 0;
        ttt_game_configure(oracle->game, width, height, k, rules);
        if (rules == TTT_RULE_GRAVITY)
            drop_stones(oracle->game, random, width * height);
        else
            make_position(oracle, random, width * height);
    } while (ttt_game_is_finished(oracle->game));
}
