/* Everything that changes a game: its settings, its start, its moves and its end. */
#include "game.h"

#include <limits.h>

#include "../base/alloc.h"
#include "lanes.h"

static size_t game_lane_words(const struct ttt_position *position)
{
    bool three_by_three = position->board.width == 3 && position->board.height == 3 &&
                          position->k == 3 && !ttt_rules_restrict(position->rules, TTT_X) &&
                          !ttt_rules_restrict(position->rules, TTT_O);
    return three_by_three ? 0 : 2 * (size_t)ttt_lane_count(&position->board);
}

size_t ttt_game_storage_bytes(const struct ttt_position *position)
{
    return ttt_board_bytes(&position->board) + game_lane_words(position) * sizeof(uint32_t) +
           ttt_game_most_plies(position) * sizeof(uint16_t);
}

static void lay_out_storage(ttt_game *game, void *storage)
{
    struct ttt_board *board = &game->position.board;
    size_t lane_words = game_lane_words(&game->position);
    board->blocks = storage;
    uint32_t *lanes = (uint32_t *)(board->blocks + ttt_board_blocks(board));
    game->lanes = lane_words > 0 ? lanes : NULL;
    game->history = (uint16_t *)(lanes + lane_words);
}

/* The board and the lanes, which lie side by side. */
static size_t stone_bytes(const ttt_game *game)
{
    return (size_t)((char *)game->history - (char *)game->position.board.blocks);
}

/* Storage for `wanted` in place of the game's own, with contents undefined. NULL leaves it be. */
static void *renew_storage(ttt_game *game, const struct ttt_position *wanted)
{
    void *old = game->position.board.blocks;
    if (ttt_game_storage_bytes(wanted) == ttt_game_storage_bytes(&game->position))
        return old;
    void *storage = TTT_MALLOC(ttt_game_storage_bytes(wanted));
    if (storage)
        TTT_FREE(old);
    return storage;
}

/* Puts a stone on an empty cell or takes it off again. Returns whether it may be part of a line. */
static inline bool toggle_stone(ttt_game *game, int cell, int side)
{
    struct ttt_board *board = &game->position.board;
    ttt_board_toggle(board, cell, side);
    if (ttt_game_is_three_by_three(game))
        return true;
    uint32_t *lanes = game->lanes + (ptrdiff_t)(side - TTT_X) * ttt_lane_count(board);
    return ttt_lanes_toggle(lanes, board, cell, game->position.k);
}

static void resume_play(ttt_game *game)
{
    game->state = TTT_OK;
    game->winner = TTT_NONE;
    game->ending = TTT_END_NONE;
}

static void conclude_play(ttt_game *game, int winner, int ending)
{
    game->state = TTT_E_FINISHED;
    game->winner = winner;
    game->ending = ending;
}

static void begin_play(ttt_game *game, int side)
{
    if (ttt_game_is_three_by_three(game))
        *game->position.board.blocks = (struct ttt_block){{0}};
    else
        memset(game->position.board.blocks, 0, stone_bytes(game));
    game->plies = 0;
    game->empty_cells = ttt_board_cells(&game->position.board);
    game->side = side;
    game->x_line_since = INT_MAX;
    resume_play(game);
}

/* Draws the conclusion from who has a line, after a move or a set-up. */
static void judge_lines(ttt_game *game, bool x_has_line, bool o_has_line)
{
    bool o_may_reply =
        ttt_rules_give_reply(game->position.rules) && game->side == TTT_O && game->empty_cells > 0;
    if (x_has_line && o_has_line)
        conclude_play(game, TTT_NONE, TTT_END_BOTH_LINES);
    else if (x_has_line && o_may_reply)
        game->x_line_since = game->plies;
    else if (x_has_line || o_has_line)
        conclude_play(game, x_has_line ? TTT_X : TTT_O, TTT_END_LINE);
    else if (game->empty_cells == 0)
        conclude_play(game, TTT_NONE, TTT_END_FULL);
}

ttt_game *ttt_game_create(void)
{
    ttt_game *game = TTT_CALLOC(1, sizeof *game);
    if (game && ttt_game_configure(game, 3, 3, 3, TTT_RULE_FREESTYLE) < 0) {
        TTT_FREE(game);
        return NULL;
    }
    return game;
}

void ttt_game_destroy(ttt_game *game)
{
    if (game)
        TTT_FREE(game->position.board.blocks);
    TTT_FREE(game);
}

int ttt_game_configure(ttt_game *game, int width, int height, int k, int rules)
{
    int error = game ? ttt_settings_error(width, height, k, rules) : TTT_E_ARGUMENT;
    if (error)
        return error;
    struct ttt_position wanted = {{width, height, NULL}, k, rules};
    void *storage = renew_storage(game, &wanted);
    if (!storage)
        return TTT_E_MEMORY;
    game->position = wanted;
    lay_out_storage(game, storage);
    begin_play(game, TTT_X);
    game->state = TTT_E_NOT_STARTED;
    return TTT_OK;
}

void ttt_game_clone(ttt_game *to, const ttt_game *from, void *storage)
{
    *to = *from;
    lay_out_storage(to, storage);
    memcpy(storage, from->position.board.blocks,
           stone_bytes(from) + (size_t)from->plies * sizeof *from->history);
}

int ttt_game_copy(ttt_game *to, const ttt_game *from)
{
    if (!to || !from)
        return TTT_E_ARGUMENT;
    if (to == from)
        return TTT_OK;
    void *storage = renew_storage(to, &from->position);
    if (!storage)
        return TTT_E_MEMORY;
    ttt_game_clone(to, from, storage);
    return TTT_OK;
}

int ttt_game_start(ttt_game *game, int first_mark)
{
    if (!game || !ttt_is_side(first_mark))
        return TTT_E_ARGUMENT;
    if (first_mark != TTT_X && ttt_rules_need_x_first(game->position.rules))
        return TTT_E_TURN;
    begin_play(game, first_mark);
    return TTT_OK;
}

int ttt_game_start_from(ttt_game *game, const uint8_t *marks, size_t count, int turn)
{
    if (!game || !marks || !ttt_is_side(turn))
        return TTT_E_ARGUMENT;
    if (count != (size_t)ttt_board_cells(&game->position.board))
        return TTT_E_ARGUMENT;

    struct ttt_block blocks[TTT_MAX_BLOCKS] = {0};
    struct ttt_position set_up = game->position;
    set_up.board.blocks = blocks;
    for (int cell = 0; cell < (int)count; cell++) {
        if (!ttt_is_mark(marks[cell]))
            return TTT_E_ARGUMENT;
        if (marks[cell] != TTT_NONE)
            ttt_board_toggle(&set_up.board, cell, marks[cell]);
    }
    int error = ttt_set_up_error(&set_up);
    if (error)
        return error;

    begin_play(game, turn);
    for (int cell = 0; cell < (int)count; cell++) {
        if (marks[cell] != TTT_NONE) {
            toggle_stone(game, cell, marks[cell]);
            game->empty_cells--;
        }
    }
    judge_lines(game, ttt_has_line(&game->position, TTT_X), ttt_has_line(&game->position, TTT_O));
    return TTT_OK;
}

static inline int move_refusal(const ttt_game *game, int cell)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (game->state != TTT_OK)
        return game->state;
    const struct ttt_board *board = &game->position.board;
    int rules = game->position.rules;
    if (cell == TTT_PASS)
        return ttt_rules_allow_pass(rules) ? TTT_OK : TTT_E_UNSUPPORTED;
    if (!ttt_board_has_cell(board, cell))
        return TTT_E_OFF_BOARD;
    if (ttt_board_is_taken(board, cell))
        return TTT_E_OCCUPIED;
    if (ttt_rules_restrict(rules, game->side))
        return ttt_cell_error(&game->position, cell, game->side);
    return TTT_OK;
}

int ttt_game_move_error(const ttt_game *game, int cell)
{
    return move_refusal(game, cell);
}

/* Notes a move and hands over the turn. Returns who moved. */
static inline int record_move(ttt_game *game, int cell)
{
    int mover = game->side;
    game->history[game->plies++] = (uint16_t)cell;
    game->side = ttt_opponent(mover);
    return mover;
}

/* Draws the conclusion from a stone just played. */
static inline int judge_stone(ttt_game *game, int mover, bool line)
{
    bool is_reply = game->plies > game->x_line_since;
    if (--game->empty_cells == 0 || line || is_reply)
        judge_lines(game, is_reply || (line && mover == TTT_X), line && mover == TTT_O);
    return TTT_OK;
}

TTT_NOINLINE static int move_anywhere(ttt_game *game, int cell)
{
    int error = move_refusal(game, cell);
    if (error)
        return error;
    int mover = record_move(game, cell);
    if (cell == TTT_PASS) {
        if (game->plies >= 2 && game->history[game->plies - 2] == TTT_PASS)
            conclude_play(game, TTT_NONE, TTT_END_PASSES);
        return TTT_OK;
    }
    bool line = toggle_stone(game, cell, mover) && ttt_makes_line(&game->position, cell, mover);
    return judge_stone(game, mover, line);
}

int ttt_game_move(ttt_game *game, int cell)
{
    if (!game || game->state != TTT_OK || !ttt_game_is_three_by_three(game) || cell < 0 ||
        cell > 8 || !(ttt_game_empty_nine(game) >> cell & 1))
        return move_anywhere(game, cell);
    int mover = record_move(game, cell);
    uint64_t stones = game->position.board.blocks->plane[mover - TTT_X] |= 1U << cell;
    return judge_stone(game, mover, ttt_nine_has_line((int)stones));
}

int ttt_game_undo(ttt_game *game)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (game->state == TTT_E_NOT_STARTED)
        return TTT_E_NOT_STARTED;
    if (!ttt_ending_is_declared(game->ending)) {
        if (game->plies == 0)
            return TTT_E_STATE;
        if (ttt_game_reply_is_due(game))
            game->x_line_since = INT_MAX;
        int cell = game->history[--game->plies];
        game->side = ttt_opponent(game->side);
        if (cell != TTT_PASS) {
            toggle_stone(game, cell, game->side);
            game->empty_cells++;
        }
    }
    resume_play(game);
    return TTT_OK;
}

int ttt_game_end(ttt_game *game, int winner, int ending)
{
    bool agreed_draw = winner == TTT_NONE && ending == TTT_END_AGREED;
    if (!game || !ttt_ending_is_declared(ending) || !(ttt_is_side(winner) || agreed_draw))
        return TTT_E_ARGUMENT;
    if (game->state != TTT_OK)
        return game->state;
    conclude_play(game, winner, ending);
    return TTT_OK;
}
