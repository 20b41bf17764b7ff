/* A cell's number, its row and column, its name, and its mirror images. */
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

int ttt_game_symmetries(const ttt_game *game)
{
    return game ? ttt_position_symmetries(&game->position) : TTT_E_ARGUMENT;
}

bool ttt_game_is_symmetric(const ttt_game *game, int symmetry)
{
    const struct ttt_position *position = &game->position;
    for (int back = ttt_rules_look_back(position->rules, position->k); back > 0; back--) {
        int cell = ttt_recent_move(position, game->history + game->plies, back);
        if (ttt_game_image(game, symmetry, cell) != cell)
            return false;
    }
    return ttt_board_maps_to(&position->board, symmetry, &position->board);
}

int ttt_game_image(const ttt_game *game, int symmetry, int cell)
{
    if (!game || symmetry < 0 || symmetry >= ttt_game_symmetries(game))
        return TTT_E_ARGUMENT;
    if (cell == TTT_PASS)
        return cell;
    const struct ttt_board *board = &game->position.board;
    return ttt_board_has_cell(board, cell) ? ttt_board_image(board, symmetry, cell)
                                           : TTT_E_OFF_BOARD;
}
