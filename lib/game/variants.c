/* What only a game of vanishing or Ultimate can be asked. */
#include "../base/list.h"
#include "../rules/ultimate.h"
#include "../rules/vanishing.h"
#include "game.h"

static int variant_refusal(const ttt_game *game, int rule)
{
    if (!game)
        return TTT_E_ARGUMENT;
    return game->position.rules & rule ? TTT_OK : TTT_E_UNSUPPORTED;
}

int ttt_game_ages(const ttt_game *game, uint8_t *ages, size_t capacity)
{
    int error = variant_refusal(game, TTT_RULE_VANISHING);
    if (error)
        return error;
    int length = ttt_list_result(ages, capacity, ttt_board_cells(&game->position.board));
    if (ages && length > 0)
        ttt_vanishing_ages(&game->position, game->history + game->plies, ages);
    return length;
}

int ttt_game_next_to_vanish(const ttt_game *game, int mark)
{
    int error = ttt_is_side(mark) ? variant_refusal(game, TTT_RULE_VANISHING) : TTT_E_ARGUMENT;
    if (error)
        return error;
    int ply = game->plies + (mark != game->side);
    int cell = ttt_vanishing_oldest(game->history + ply, game->position.k);
    return cell == TTT_PASS ? TTT_E_STATE : cell;
}

int ttt_game_small_board(const ttt_game *game, int index)
{
    int error = index >= 0 && index < 9 ? variant_refusal(game, TTT_RULE_ULTIMATE) : TTT_E_ARGUMENT;
    if (error)
        return error;
    const struct ttt_small_boards *boards = &game->position.boards;
    if (boards->open >> index & 1)
        return game->state == TTT_OK && boards->playable >> index & 1 ? TTT_SMALL_PLAYABLE
                                                                      : TTT_SMALL_OPEN;
    if (boards->won[0] >> index & 1)
        return TTT_X;
    return boards->won[1] >> index & 1 ? TTT_O : TTT_SMALL_DRAWN;
}
