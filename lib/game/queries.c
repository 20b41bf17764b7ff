/* What can be asked of a game, but for its legal moves, its threats and its cells' names. */
#include "../base/list.h"
#include "../rules/ultimate.h"
#include "game.h"

int ttt_game_is_started(const ttt_game *game)
{
    return game && game->state != TTT_E_NOT_STARTED;
}

int ttt_game_is_finished(const ttt_game *game)
{
    return !game || game->state == TTT_E_FINISHED;
}

int ttt_game_turn(const ttt_game *game)
{
    if (!game)
        return TTT_E_ARGUMENT;
    return game->state == TTT_OK ? game->side : TTT_NONE;
}

int ttt_game_winner(const ttt_game *game)
{
    return game ? game->winner : TTT_E_ARGUMENT;
}

int ttt_game_ending(const ttt_game *game)
{
    return game ? game->ending : TTT_E_ARGUMENT;
}

int ttt_game_winning_line(const ttt_game *game, int index, int32_t *cells, size_t capacity)
{
    if (!game || index < 0)
        return TTT_E_ARGUMENT;
    const struct ttt_position *position = &game->position;
    struct ttt_line line = position->rules & TTT_RULE_ULTIMATE
                               ? ttt_ultimate_line(&position->boards, index)
                               : ttt_find_line(position, index);
    int length = ttt_list_result(cells, capacity, line.length);
    for (int i = 0; cells && i < length; i++)
        cells[i] = line.first + i * line.step;
    return length;
}

int ttt_game_history(const ttt_game *game, int32_t *cells, size_t capacity)
{
    if (!game)
        return TTT_E_ARGUMENT;
    int length = ttt_list_result(cells, capacity, game->plies);
    for (int ply = 0; cells && ply < length; ply++)
        cells[ply] = game->history[ply];
    return length;
}

int ttt_game_last_move(const ttt_game *game)
{
    if (!game)
        return TTT_E_ARGUMENT;
    return game->plies > 0 ? game->history[game->plies - 1] : TTT_E_STATE;
}

int ttt_game_mark(const ttt_game *game, int cell)
{
    return game ? ttt_board_mark(&game->position.board, cell) : TTT_E_ARGUMENT;
}

int ttt_game_marks(const ttt_game *game, uint8_t *marks, size_t capacity)
{
    if (!game)
        return TTT_E_ARGUMENT;
    const struct ttt_board board = game->position.board;
    int length = ttt_list_result(marks, capacity, ttt_board_cells(&board));
    for (int cell = 0; marks && cell < length; cell++)
        marks[cell] = (uint8_t)ttt_board_at(&board, cell);
    return length;
}

int ttt_game_bits(const ttt_game *game, int mark)
{
    if (!game || !ttt_is_mark(mark))
        return TTT_E_ARGUMENT;
    if (game->position.board.width != 3 || game->position.board.height != 3)
        return TTT_E_UNSUPPORTED;
    return mark == TTT_NONE ? ttt_game_empty_nine(game) : ttt_game_nine(game, mark);
}

int ttt_game_width(const ttt_game *game)
{
    return game ? game->position.board.width : TTT_E_ARGUMENT;
}

int ttt_game_height(const ttt_game *game)
{
    return game ? game->position.board.height : TTT_E_ARGUMENT;
}

int ttt_game_k(const ttt_game *game)
{
    return game ? game->position.k : TTT_E_ARGUMENT;
}

int ttt_game_rules(const ttt_game *game)
{
    return game ? game->position.rules : TTT_E_ARGUMENT;
}
