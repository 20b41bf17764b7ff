/* A game's threats, apart from its other queries so that a static program need not link them. */
#include "../rules/threats.h"
#include "../base/list.h"
#include "game.h"

int ttt_game_threats(const ttt_game *game, int mark, uint8_t *threats, size_t capacity)
{
    if (!game || !ttt_is_side(mark))
        return TTT_E_ARGUMENT;
    if (ttt_rules_are_variant(game->position.rules))
        return TTT_E_UNSUPPORTED;
    int length = ttt_list_result(threats, capacity, ttt_board_cells(&game->position.board));
    if (threats && length > 0)
        ttt_find_threats(&game->position, mark, threats);
    return length;
}
