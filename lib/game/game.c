/* Everything that changes a game: its settings, its start, its moves and its end. */
#include "game.h"

#include <limits.h>

#include "../base/alloc.h"
#include "../rules/moves.h"
#include "../rules/rules.h"

/* A pass can come before each stone, and two more end the game. */
static size_t game_storage_bytes(const struct ttt_position *position)
{
    size_t cells = (size_t)ttt_board_cells(&position->board);
    size_t most_plies = ttt_rules_allow_pass(position->rules) ? 2 * cells + 2 : cells;
    return ttt_board_bytes(&position->board) + most_plies * sizeof(uint16_t);
}

/* Takes on the settings of `wanted`, with storage to match, whose contents are left undefined. */
static int adopt_settings(ttt_game *game, struct ttt_position wanted)
{
    wanted.board.blocks = game->position.board.blocks;
    if (game_storage_bytes(&wanted) != game_storage_bytes(&game->position)) {
        wanted.board.blocks = TTT_MALLOC(game_storage_bytes(&wanted));
        if (!wanted.board.blocks)
            return TTT_E_MEMORY;
        TTT_FREE(game->position.board.blocks);
    }
    game->position = wanted;
    game->history = (uint16_t *)(wanted.board.blocks + ttt_board_blocks(&wanted.board));
    return TTT_OK;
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
    ttt_board_wipe(&game->position.board);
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
    if (!error)
        error = adopt_settings(game, (struct ttt_position){{width, height, NULL}, k, rules});
    if (error)
        return error;
    begin_play(game, TTT_X);
    game->state = TTT_E_NOT_STARTED;
    return TTT_OK;
}

int ttt_game_copy(ttt_game *to, const ttt_game *from)
{
    if (!to || !from)
        return TTT_E_ARGUMENT;
    if (to == from)
        return TTT_OK;
    int error = adopt_settings(to, from->position);
    if (error)
        return error;
    ttt_game copy = *from;
    copy.position.board = ttt_board_clone(&from->position.board, to->position.board.blocks);
    copy.history = memcpy(to->history, from->history, (size_t)from->plies * sizeof *to->history);
    *to = copy;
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
            ttt_board_toggle(&game->position.board, cell, marks[cell]);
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

int ttt_game_move(ttt_game *game, int cell)
{
    int error = move_refusal(game, cell);
    if (error)
        return error;
    int mover = game->side;
    bool is_reply = ttt_game_reply_is_due(game);
    game->history[game->plies++] = (uint16_t)cell;
    game->side = ttt_opponent(mover);

    if (cell == TTT_PASS) {
        if (game->plies >= 2 && game->history[game->plies - 2] == TTT_PASS)
            conclude_play(game, TTT_NONE, TTT_END_PASSES);
        return TTT_OK;
    }
    ttt_board_toggle(&game->position.board, cell, mover);
    game->empty_cells--;
    bool line = ttt_game_is_three_by_three(game) ? ttt_nine_lines(ttt_game_nine(game, mover)) != 0
                                                 : ttt_makes_line(&game->position, cell, mover);
    if (line || is_reply || game->empty_cells == 0)
        judge_lines(game, is_reply || (line && mover == TTT_X), line && mover == TTT_O);
    return TTT_OK;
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
            ttt_board_toggle(&game->position.board, cell, game->side);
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
