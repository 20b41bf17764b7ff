/* A cell's number, its row and column, and its name. */
#include "../base/text.h"
#include "game.h"

int ttt_game_cell(const ttt_game *game, int row, int column)
{
    if (!game)
        return TTT_E_ARGUMENT;
    const struct ttt_board *board = &game->position.board;
    return ttt_board_has_square(board, row, column) ? row * board->width + column : TTT_E_OFF_BOARD;
}

int ttt_game_drop_cell(const ttt_game *game, int column)
{
    return game ? ttt_drop_cell(&game->position, column) : TTT_E_ARGUMENT;
}

int ttt_game_parse_cell(const ttt_game *game, const char *name)
{
    if (!game || !name)
        return TTT_E_ARGUMENT;
    size_t length = ttt_trim(&name);

    if (ttt_spells(name, length, "pass"))
        return TTT_PASS;
    if (length < 2 || !ttt_is_letter(name[0]))
        return TTT_E_SYNTAX;
    int number = 0;
    for (size_t i = 1; i < length; i++) {
        if (!ttt_is_digit(name[i]))
            return TTT_E_SYNTAX;
        if (number <= TTT_MAX_SIDE) /* past that it is off every board, and must not overflow */
            number = number * 10 + (name[i] - '0');
    }
    return ttt_game_cell(game, game->position.board.height - number, ttt_to_lower(name[0]) - 'a');
}

int ttt_game_cell_name(const ttt_game *game, int cell, char *text, size_t size)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (cell == TTT_PASS)
        return ttt_text_copy(text, size, "pass");
    const struct ttt_board *board = &game->position.board;
    if (!ttt_board_has_cell(board, cell))
        return TTT_E_OFF_BOARD;
    struct ttt_text name = ttt_text_begin(text, size);
    ttt_text_char(&name, (char)('a' + cell % board->width));
    ttt_text_int(&name, board->height - cell / board->width);
    return ttt_text_end(&name);
}
