/* The ways to turn and mirror a game that its rules allow. */
#include "game.h"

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
