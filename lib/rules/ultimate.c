#include "ultimate.h"

#include "../base/nine.h"
#include "lines.h"

/* A band is three small boards side by side, or 27 cells. The last runs on into a second block. */
int ttt_ultimate_nine(const struct ttt_board *board, int index, int side)
{
    uint64_t low = board->blocks[0].plane[side - TTT_X];
    uint64_t high = board->blocks[1].plane[side - TTT_X];
    uint64_t band = index < 6 ? low >> index / 3 * 27 : low >> 54 | high << 10;
    int rows = (int)(band >> index % 3 * 3 & 07007007);
    return (rows | rows >> 6 | rows >> 12) & TTT_NINE_ALL;
}

static uint16_t with_small_board(uint16_t set, int index, bool is_in)
{
    return (uint16_t)((set & ~(1U << index)) | (unsigned)is_in << index);
}

/* Only a set-up can give both sides a line there, and then it is nobody's. */
void ttt_ultimate_update(struct ttt_position *position, int index)
{
    struct ttt_small_boards *boards = &position->boards;
    int x = ttt_ultimate_nine(&position->board, index, TTT_X);
    int o = ttt_ultimate_nine(&position->board, index, TTT_O);
    bool x_has_line = ttt_nine_has_line(x), o_has_line = ttt_nine_has_line(o);
    boards->won[0] = with_small_board(boards->won[0], index, x_has_line && !o_has_line);
    boards->won[1] = with_small_board(boards->won[1], index, o_has_line && !x_has_line);
    boards->open = with_small_board(boards->open, index,
                                    !x_has_line && !o_has_line && (x | o) != TTT_NINE_ALL);
}

void ttt_ultimate_send(struct ttt_small_boards *boards, int last_move)
{
    int named = last_move == TTT_PASS ? 0 : boards->open & 1 << ttt_ultimate_place(last_move);
    boards->playable = named ? (uint16_t)named : boards->open;
}

static uint64_t cells_of_band(int boards)
{
    return (uint64_t)((boards & 1) | (boards & 2) << 2 | (boards & 4) << 4) * 07007007;
}

void ttt_ultimate_keep_playable(const struct ttt_small_boards *boards, struct ttt_cells *empty)
{
    int playable = boards->playable;
    uint64_t last = cells_of_band(playable >> 6);
    empty->words[0] &= cells_of_band(playable) | cells_of_band(playable >> 3) << 27 | last << 54;
    empty->words[1] &= last >> 10;
}

int ttt_ultimate_leader(const struct ttt_small_boards *boards)
{
    int lead = ttt_bit_count(boards->won[0]) - ttt_bit_count(boards->won[1]);
    if (lead == 0)
        return TTT_NONE;
    return lead > 0 ? TTT_X : TTT_O;
}

struct ttt_line ttt_ultimate_line(const struct ttt_small_boards *boards, int index)
{
    struct ttt_block won = {{boards->won[0], boards->won[1]}};
    struct ttt_line line = ttt_find_line(&(struct ttt_position){{3, 3, &won}, .k = 3}, index);
    int first = ttt_ultimate_cell(line.first, TTT_CENTRE_OF_NINE);
    int second = ttt_ultimate_cell(line.first + line.step, TTT_CENTRE_OF_NINE);
    return (struct ttt_line){first, second - first, line.length};
}
