#include "book.h"

static uint32_t code_from_side(const struct c4_position *position, bool right)
{
    const struct c4_shape shape = C4_SHAPE_7X6;
    uint32_t code = 0;
    for (int i = 0; i < shape.width; i++) {
        code *= 3;
        for (int row = 0; row < shape.height; row++) {
            c4_bits cell = c4_cell(&shape, right ? shape.width - 1 - i : i, row);
            if (!c4_meet(&shape, cell, position->empty))
                code = code * 3 + (c4_meet(&shape, cell, position->own.stones) ? 1 : 2);
        }
    }
    return code;
}

uint32_t ttt_c4_book_code(const struct c4_position *position, bool *mirrored)
{
    uint32_t plain = code_from_side(position, false), mirror = code_from_side(position, true);
    *mirrored = mirror < plain;
    return *mirrored ? mirror : plain;
}

bool ttt_c4_book_probe(const struct c4_position *position, struct c4_book_move *move)
{
    if (7 * 6 - position->left > C4_BOOK_STONES)
        return false;
    bool mirrored;
    uint32_t code = ttt_c4_book_code(position, &mirrored);
    for (int low = 0, high = ttt_c4_book_size; low < high;) {
        int middle = (low + high) / 2;
        uint32_t found = ttt_c4_book[middle] / C4_BOOK_MOVES;
        if (found == code) {
            *move = c4_book_move_of(ttt_c4_book[middle], mirrored);
            return true;
        }
        if (found < code)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}
