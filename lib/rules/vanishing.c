#include "vanishing.h"

bool ttt_vanishing_repeats(const uint16_t *end, int k, int plies)
{
    int times = 1;
    for (int back = 2; back <= plies; back += 2) {
        int same = 0;
        while (same < 2 * k && end[-1 - same] == end[-1 - same - back])
            same++;
        times += same == 2 * k;
    }
    return times >= 3;
}

void ttt_vanishing_ages(const struct ttt_position *position, const uint16_t *end, uint8_t *ages)
{
    memset(ages, 0, (size_t)ttt_board_cells(&position->board));
    for (int back = 1; back <= 2 * position->k; back++)
        if (end[-back] != TTT_PASS)
            ages[end[-back]] = (uint8_t)((back + 1) / 2);
}

void ttt_vanishing_order(const struct ttt_board *board, const uint8_t *ages, int turn,
                         uint16_t *end)
{
    for (int cell = 0; cell < ttt_board_cells(board); cell++) {
        int side = ttt_board_at(board, cell), back = side == turn ? 2 : 1;
        if (side == TTT_NONE)
            continue;
        for (int other = 0; other < ttt_board_cells(board); other++) {
            int lead = ages ? ages[cell] - ages[other] : 0;
            if (ttt_board_holds(board, other, side) && (lead ? lead > 0 : other > cell))
                back += 2;
        }
        end[-back] = (uint16_t)cell;
    }
}
