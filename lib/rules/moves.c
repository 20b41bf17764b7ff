#include "moves.h"

#include "gravity.h"
#include "renju.h"
#include "ultimate.h"

int ttt_cell_error(const struct ttt_position *position, int cell, int side)
{
    if (position->rules & TTT_RULE_GRAVITY)
        return ttt_gravity_floats(&position->board, cell) ? TTT_E_FLOATING : TTT_OK;
    if (ttt_rules_have_fouls(position->rules, side))
        return ttt_renju_foul(&position->board, cell);
    if (position->rules & TTT_RULE_ULTIMATE)
        return position->boards.playable >> ttt_ultimate_board(cell) & 1 ? TTT_OK
                                                                         : TTT_E_WRONG_BOARD;
    return TTT_OK;
}

void ttt_legal_cells(const struct ttt_position *position, int side, struct ttt_cells *legal)
{
    ttt_board_find_empty(&position->board, legal);
    if (position->rules & TTT_RULE_GRAVITY)
        ttt_gravity_remove_floating(&position->board, legal);
    else if (ttt_rules_have_fouls(position->rules, side))
        ttt_renju_remove_fouls(&position->board, legal);
    else if (position->rules & TTT_RULE_ULTIMATE)
        ttt_ultimate_keep_playable(&position->boards, legal);
}

int ttt_set_up_error(const struct ttt_position *position)
{
    const struct ttt_board *board = &position->board;
    int stones[TTT_O + 1] = {0};
    for (int cell = 0; cell < ttt_board_cells(board); cell++) {
        int mark = ttt_board_at(board, cell);
        if (mark == TTT_NONE)
            continue;
        if ((position->rules & TTT_RULE_GRAVITY) && ttt_gravity_floats(board, cell))
            return TTT_E_FLOATING;
        if ((position->rules & TTT_RULE_VANISHING) && ++stones[mark] > position->k)
            return TTT_E_LIMIT;
    }
    return TTT_OK;
}

int ttt_recent_move(const struct ttt_position *position, const uint16_t *end, int back)
{
    if (!(position->rules & TTT_RULE_ULTIMATE))
        return end[-back];
    int board = ttt_ultimate_next_board(&position->boards);
    return board == TTT_ANY_BOARD ? TTT_PASS : ttt_ultimate_cell(TTT_CENTRE_OF_NINE, board);
}

int ttt_drop_cell(const struct ttt_position *position, int column)
{
    if (!(position->rules & TTT_RULE_GRAVITY))
        return TTT_E_UNSUPPORTED;
    if (!ttt_board_has_square(&position->board, 0, column))
        return TTT_E_OFF_BOARD;
    return ttt_gravity_drop(&position->board, column);
}
