/* Sets of the nine cells of a 3x3 board: bit i for cell i, so that an octal digit is a row. */
#ifndef TTT_BASE_NINE_H
#define TTT_BASE_NINE_H

enum {
    TTT_NINE_ALL = 0777,
    TTT_NINE_CENTRE = 0020,
    TTT_NINE_CORNERS = 0505,
    TTT_NINE_TOP_ROW = 0007,
    TTT_NINE_LEFT_COLUMN = 0111,
    TTT_NINE_FALLING = 0421,
    TTT_NINE_RISING = 0124,
};

/* The cells of the set that lie in a full line. */
static inline int ttt_nine_lines(int cells)
{
    int row_starts = cells & (cells >> 1) & (cells >> 2) & TTT_NINE_LEFT_COLUMN;
    int column_starts = cells & (cells >> 3) & (cells >> 6);
    int falling = (cells & TTT_NINE_FALLING) == TTT_NINE_FALLING;
    int rising = (cells & TTT_NINE_RISING) == TTT_NINE_RISING;
    return row_starts * TTT_NINE_TOP_ROW | column_starts * TTT_NINE_LEFT_COLUMN |
           falling * TTT_NINE_FALLING | rising * TTT_NINE_RISING;
}

#endif
