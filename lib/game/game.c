/* Everything that changes a game: its settings, its start, its moves and its end. */
#include "game.h"

#include <limits.h>

#include "../base/alloc.h"
#include "../rules/misere.h"
#include "../rules/ultimate.h"
#include "../rules/vanishing.h"
#include "lanes.h"

/* ---- Storage ---- */

static int moves_looked_back_on(const struct ttt_position *position)
{
    return ttt_rules_look_back(position->rules, position->k);
}

/* Exact and caro make no difference there. */
static bool plays_as_three_by_three(const struct ttt_position *position)
{
    return position->board.width == 3 && position->board.height == 3 && position->k == 3 &&
           !ttt_rules_restrict(position->rules, TTT_X) && !moves_looked_back_on(position);
}

static size_t game_lane_words(const struct ttt_position *position)
{
    bool has_lanes = !plays_as_three_by_three(position) && !moves_looked_back_on(position);
    return has_lanes ? 2 * (size_t)ttt_lane_count(&position->board) : 0;
}

size_t ttt_game_storage_bytes(const struct ttt_position *position)
{
    size_t moves = (size_t)moves_looked_back_on(position) + ttt_game_most_plies(position);
    return ttt_board_bytes(&position->board) + game_lane_words(position) * sizeof(uint32_t) +
           moves * sizeof(uint16_t);
}

static void lay_out_storage(ttt_game *game, void *storage)
{
    struct ttt_board *board = &game->position.board;
    size_t lane_words = game_lane_words(&game->position);
    board->blocks = storage;
    uint32_t *lanes = (uint32_t *)(board->blocks + ttt_board_blocks(board));
    game->lanes = lane_words > 0 ? lanes : NULL;
    game->history = (uint16_t *)(lanes + lane_words) + moves_looked_back_on(&game->position);
    game->is_three_by_three = plays_as_three_by_three(&game->position);
}

/* All that lies before the history. */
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

/* ---- Stones and results ---- */

/* Puts a stone on an empty cell or takes it off again. Returns whether it may be part of a line. */
static inline bool toggle_stone(ttt_game *game, int cell, int side)
{
    struct ttt_board *board = &game->position.board;
    ttt_board_toggle(board, cell, side);
    if (!game->lanes)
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
    if (game->is_three_by_three) {
        *game->position.board.blocks = (struct ttt_block){{0}};
    } else {
        memset(game->position.board.blocks, 0, stone_bytes(game));
        for (int back = moves_looked_back_on(&game->position); back > 0; back--)
            game->history[-back] = TTT_PASS;
        game->position.boards = (struct ttt_small_boards){{0}, TTT_NINE_ALL, TTT_NINE_ALL};
    }
    game->plies = 0;
    game->empty_cells = ttt_board_cells(&game->position.board);
    game->side = side;
    game->x_line_since = INT_MAX;
    resume_play(game);
}

/* Draws the conclusion from who has a line, after a move or a set-up. */
static void judge_lines(ttt_game *game, bool x_has_line, bool o_has_line)
{
    int rules = game->position.rules;
    bool o_may_reply = ttt_rules_give_reply(rules) && game->side == TTT_O && game->empty_cells > 0;
    if (x_has_line && o_has_line)
        conclude_play(game, TTT_NONE, TTT_END_BOTH_LINES);
    else if (x_has_line && o_may_reply)
        game->x_line_since = game->plies;
    else if (x_has_line || o_has_line)
        conclude_play(game, ttt_line_winner(rules, x_has_line ? TTT_X : TTT_O), TTT_END_LINE);
    else if (game->empty_cells == 0)
        conclude_play(game, TTT_NONE, TTT_END_FULL);
}

/* The same under Ultimate, where it also settles where to play next. */
static void judge_small_boards(ttt_game *game)
{
    struct ttt_small_boards *boards = &game->position.boards;
    ttt_ultimate_send(boards, game->history[game->plies - 1]);
    bool x_has_line = ttt_nine_has_line(boards->won[0]);
    bool o_has_line = ttt_nine_has_line(boards->won[1]);
    if (x_has_line || o_has_line) {
        judge_lines(game, x_has_line, o_has_line);
    } else if (!boards->open) {
        bool are_counted = game->position.rules & TTT_RULE_MOST_BOARDS;
        int winner = are_counted ? ttt_ultimate_leader(boards) : TTT_NONE;
        conclude_play(game, winner, winner ? TTT_END_MOST_BOARDS : TTT_END_FULL);
    }
}

/* ---- The handle and its start ---- */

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
    struct ttt_position wanted = {{width, height, NULL}, k, .rules = rules};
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
    const char *old = (const char *)from->position.board.blocks;
    *to = *from;
    to->position.board.blocks = storage;
    to->lanes = from->lanes ? (void *)((char *)storage + ((const char *)from->lanes - old)) : NULL;
    to->history = (void *)((char *)storage + stone_bytes(from));
    memcpy(storage, old, stone_bytes(from) + (size_t)from->plies * sizeof *from->history);
}

ttt_game *ttt_game_start_in(struct ttt_game_room *room, const ttt_game *from)
{
    ttt_game *game = ttt_game_clone_in(room, from);
    while (ttt_game_undo(game) == TTT_OK)
        continue;
    return game;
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
    return ttt_game_start_with(game, marks, NULL, count, turn, TTT_ANY_BOARD);
}

int ttt_game_start_with(ttt_game *game, const uint8_t *marks, const uint8_t *ages, size_t count,
                        int turn, int board)
{
    if (!game || !marks || !ttt_is_side(turn))
        return TTT_E_ARGUMENT;
    bool is_ultimate = game->position.rules & TTT_RULE_ULTIMATE;
    if (count != (size_t)ttt_board_cells(&game->position.board) ||
        (is_ultimate && (board < TTT_ANY_BOARD || board > 8)))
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
    if (is_ultimate) {
        for (int index = 0; index < 9; index++)
            ttt_ultimate_update(&game->position, index);
        if (board != TTT_ANY_BOARD)
            game->history[-1] = (uint16_t)ttt_ultimate_cell(0, board);
        judge_small_boards(game);
        return TTT_OK;
    }
    if (set_up.rules & TTT_RULE_VANISHING)
        ttt_vanishing_order(&set_up.board, ages, turn, game->history);
    judge_lines(game, ttt_has_line(&set_up, TTT_X), ttt_has_line(&set_up, TTT_O));
    return TTT_OK;
}

/* ---- Moves ---- */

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

/* Takes off the mark that move `ply` makes vanish, or puts it back. Returns how many that is. */
static int toggle_vanished(ttt_game *game, int ply)
{
    int cell = ttt_vanishing_oldest(game->history + ply, game->position.k);
    if (cell != TTT_PASS)
        ttt_board_toggle(&game->position.board, cell, ttt_game_mover(game, ply));
    return cell != TTT_PASS;
}

/*
 * The rest of a move under rules that look back. Such general cases are not inlined, so that the
 * function that takes three by three needs no frame.
 */
TTT_NOINLINE static int place_in_variant(ttt_game *game, int cell, int mover)
{
    struct ttt_position *position = &game->position;
    ttt_board_toggle(&position->board, cell, mover);
    if (position->rules & TTT_RULE_ULTIMATE) {
        game->empty_cells--;
        ttt_ultimate_update(position, ttt_ultimate_board(cell));
        judge_small_boards(game);
        return TTT_OK;
    }
    game->empty_cells += toggle_vanished(game, game->plies - 1);
    judge_stone(game, mover, ttt_makes_line(position, cell, mover));
    if (ttt_vanishing_repeats(game->history + game->plies, position->k, game->plies))
        conclude_play(game, TTT_NONE, TTT_END_REPEATED);
    else if (game->state == TTT_OK && game->plies == TTT_MAX_HISTORY)
        conclude_play(game, TTT_NONE, TTT_END_TOO_LONG);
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
    if (!game->lanes)
        return place_in_variant(game, cell, mover);
    bool line = toggle_stone(game, cell, mover) && ttt_makes_line(&game->position, cell, mover);
    return judge_stone(game, mover, line);
}

int ttt_game_move(ttt_game *game, int cell)
{
    if (!game || game->state != TTT_OK || !game->is_three_by_three || cell < 0 || cell > 8 ||
        !(ttt_game_empty_nine(game) >> cell & 1))
        return move_anywhere(game, cell);
    int mover = record_move(game, cell);
    uint64_t stones = game->position.board.blocks->plane[mover - TTT_X] |= 1U << cell;
    return judge_stone(game, mover, ttt_nine_has_line((int)stones));
}

/* Takes off the stone of a move that has left the history. */
TTT_NOINLINE static int lift_anywhere(ttt_game *game, int cell)
{
    if (game->lanes) {
        toggle_stone(game, cell, game->side);
        return TTT_OK;
    }
    ttt_board_toggle(&game->position.board, cell, game->side);
    if (game->position.rules & TTT_RULE_ULTIMATE) {
        ttt_ultimate_update(&game->position, ttt_ultimate_board(cell));
        ttt_ultimate_send(&game->position.boards, game->history[game->plies - 1]);
    } else {
        game->empty_cells -= toggle_vanished(game, game->plies);
    }
    return TTT_OK;
}

int ttt_game_undo(ttt_game *game)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (game->state == TTT_E_NOT_STARTED)
        return TTT_E_NOT_STARTED;
    if (ttt_ending_is_declared(game->ending)) {
        resume_play(game);
        return TTT_OK;
    }
    if (game->plies == 0)
        return TTT_E_STATE;
    resume_play(game);
    if (ttt_game_reply_is_due(game))
        game->x_line_since = INT_MAX;
    int cell = game->history[--game->plies];
    game->side = ttt_opponent(game->side);
    if (cell == TTT_PASS)
        return TTT_OK;
    game->empty_cells++;
    if (!game->is_three_by_three)
        return lift_anywhere(game, cell);
    game->position.board.blocks->plane[game->side - TTT_X] ^= 1U << cell;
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
