#include "helpers.h"

#include <string.h>

const struct settings assorted_games[] = {
    {15, 15, 5, TTT_RULE_RENJU},
    {4, 4, 3, TTT_RULE_CARO},
    {12, 9, 5, TTT_RULE_FREESTYLE},
    {3, 3, 3, TTT_RULE_LAST_REPLY},
    {26, 26, 4, TTT_RULE_EXACT | TTT_RULE_LAST_REPLY},
    {9, 9, 5, TTT_RULE_CARO | TTT_RULE_EXACT},
    {1, 1, 1, TTT_RULE_FREESTYLE},
    {6, 6, 5, TTT_RULE_RENJU},
    {26, 2, 5, TTT_RULE_EXACT},
    {3, 3, 3, TTT_RULE_EXACT},
    {1, 26, 26, TTT_RULE_FREESTYLE},
    {26, 26, 2, TTT_RULE_CARO},
    {2, 3, 4, TTT_RULE_FREESTYLE},
    {9, 8, 6, TTT_RULE_FREESTYLE},
    {9, 7, 5, TTT_RULE_GRAVITY},
    {3, 3, 3, TTT_RULE_GRAVITY},
};
const int assorted_count = sizeof assorted_games / sizeof *assorted_games;

/* The cell of the next name in `*names`, which moves past it; -1 after the last. */
static int next_cell(const ttt_game *game, const char **names)
{
    char name[8];
    int length = 0;
    if (sscanf(*names, "%7s%n", name, &length) != 1)
        return -1;
    *names += length;
    int cell = ttt_game_parse_cell(game, name);
    ck_assert_msg(cell >= 0, "no cell is called %s", name);
    return cell;
}

ttt_game *game_after(struct settings settings, const char *moves)
{
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(
        ttt_game_configure(game, settings.width, settings.height, settings.k, settings.rules),
        TTT_OK);
    ck_assert_int_eq(ttt_game_start(game, TTT_X), TTT_OK);
    for (int cell; (cell = next_cell(game, &moves)) >= 0;)
        ck_assert_int_eq(ttt_game_move(game, cell), TTT_OK);
    return game;
}

ttt_game *game_set_up(struct settings settings, const char *x_stones, const char *o_stones,
                      int turn)
{
    ttt_game *game = game_after(settings, "");
    uint8_t marks[TTT_MAX_CELLS] = {0};
    for (int cell; (cell = next_cell(game, &x_stones)) >= 0;)
        marks[cell] = TTT_X;
    for (int cell; (cell = next_cell(game, &o_stones)) >= 0;)
        marks[cell] = TTT_O;
    size_t cells = (size_t)settings.width * (size_t)settings.height;
    ck_assert_int_eq(ttt_game_start_from(game, marks, cells, turn), TTT_OK);
    return game;
}

ttt_game *game_in(const char *position)
{
    ttt_game *game = ttt_game_create();
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_POSITION, position, strlen(position)), 1);
    ck_assert_int_eq(ttt_record_replay(record, 0, game), TTT_OK);
    ttt_record_destroy(record);
    return game;
}

ttt_engine *engine_with(int level, int64_t nodes, int64_t seed)
{
    ttt_engine *engine = ttt_engine_create();
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED), TTT_OK);
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_LEVEL, level), TTT_OK);
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_NODES, nodes), TTT_OK);
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_SEED, seed), TTT_OK);
    return engine;
}

int is_among(const ttt_game *game, int cell, const char *names)
{
    for (int named; (named = next_cell(game, &names)) >= 0;)
        if (named == cell)
            return 1;
    return 0;
}

/* Unlike ck_assert, these write nothing when all is well, which matters in a loop. */
int play_out(ttt_game *game, ttt_engine *x_player, ttt_engine *o_player)
{
    while (!ttt_game_is_finished(game)) {
        int cell = ttt_engine_choose(ttt_game_turn(game) == TTT_X ? x_player : o_player, game);
        if (ttt_game_move(game, cell) != TTT_OK)
            ck_abort_msg("the engine chose %d, which is no legal move", cell);
    }
    return ttt_game_winner(game);
}

void check_variation(const ttt_engine *engine, int rank, ttt_game *game)
{
    int32_t cells[TTT_MAX_CELLS];
    int length = ttt_engine_variation(engine, rank, cells, TTT_MAX_CELLS);
    if (length < 1 || cells[0] != ttt_engine_info(engine, rank, TTT_INFO_CELL))
        ck_abort_msg("variation %d does not begin with its move", rank);
    for (int i = 0; i < length; i++)
        if (ttt_game_move(game, cells[i]) != TTT_OK)
            ck_abort_msg("ply %d of variation %d is illegal", i, rank);
    for (int i = 0; i < length; i++)
        ttt_game_undo(game);
}

/* Whether O threatens a line that X may not block. */
static int only_block_is_a_foul(const ttt_game *game)
{
    uint8_t threats[TTT_MAX_CELLS];
    int cells = ttt_game_threats(game, TTT_O, threats, sizeof threats);
    for (int cell = 0; cell < cells && ttt_game_turn(game) == TTT_X; cell++)
        if (threats[cell] == TTT_THREAT_WIN && ttt_game_move_error(game, cell) != TTT_OK)
            return 1;
    return 0;
}

int variation_wins(const ttt_engine *engine, int rank, ttt_game *game, int winner)
{
    int32_t cells[TTT_MAX_CELLS], line[TTT_MAX_SIDE];
    int length = ttt_engine_variation(engine, rank, cells, TTT_MAX_CELLS);
    check_variation(engine, rank, game);
    for (int i = 0; i < length; i++)
        ttt_game_move(game, cells[i]);
    int wins = ttt_game_winning_line(game, 0, line, TTT_MAX_SIDE) > 0
                   ? ttt_game_mark(game, line[0]) == winner
                   : winner == TTT_O && only_block_is_a_foul(game);
    for (int i = 0; i < length; i++)
        ttt_game_undo(game);
    return wins && length <= ttt_engine_info(engine, rank, TTT_INFO_PLIES);
}
