#include "inputs.h"

/* The empty cells with which one side would make a line, and those that would make a threat. */
struct uttt_chances {
    int lines, threats;
};

static struct uttt_chances uttt_chances_of(uint32_t marks, int side)
{
    int own = uttt_own(marks, side), lines = uttt_threats(marks, side), threats = 0;
    int rest = uttt_empty(marks) & ~lines;
    for (int cell = 0; cell < 9; cell++)
        threats |= ((ttt_uttt_completing[own | 1 << cell] & rest) != 0) << cell;
    return (struct uttt_chances){lines, threats & rest};
}

static int uttt_board_kind(uint32_t marks, int side)
{
    int needed = uttt_marks_needed(marks, side);
    return needed == UTTT_NEVER ? 3 : needed - 1;
}

static int uttt_cell_kind(struct uttt_chances chances, int cell)
{
    return (chances.lines >> cell & 1) * 2 + (chances.threats >> cell & 1);
}

static void uttt_add_feature(struct uttt_features *features, int feature)
{
    features->list[features->count++] = (uint16_t)feature;
}

void ttt_uttt_features(int board, uint32_t marks, int side, struct uttt_features *always,
                       struct uttt_features *target)
{
    struct uttt_chances own = uttt_chances_of(marks, side), other = uttt_chances_of(marks, !side);
    int kind =
        board * UTTT_BOARD_KINDS + uttt_board_kind(marks, side) * 4 + uttt_board_kind(marks, !side);
    always->count = target->count = 0;
    uttt_add_feature(always, UTTT_AT_BOARDS + kind);
    uttt_add_feature(target, UTTT_AT_TARGET_BOARDS + kind);

    for (int cells = uttt_empty(marks); cells; cells &= cells - 1) {
        int cell = ttt_lowest_bit((uint64_t)cells);
        kind = cell * UTTT_CELL_KINDS + uttt_cell_kind(own, cell) * 3 + uttt_cell_kind(other, cell);
        uttt_add_feature(always, UTTT_AT_CELLS + board * 9 * UTTT_CELL_KINDS + kind);
        uttt_add_feature(target,
                         UTTT_AT_TARGET_CELLS + (board == UTTT_BIG) * 9 * UTTT_CELL_KINDS + kind);
    }
    for (int cell = 0; board == UTTT_BIG && cell < 9; cell++) {
        kind = (uttt_own(marks, side) >> cell & 1) + (uttt_own(marks, !side) >> cell & 1) * 2;
        if (!(uttt_empty(marks) >> cell & 1))
            uttt_add_feature(always, UTTT_AT_CLOSED + cell * 3 + kind);
    }
}
