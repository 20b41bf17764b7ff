/* Sets of the nine cells of a 3x3 board: bit i for cell i, so that an octal digit is a row. */
#ifndef TTT_BASE_NINE_H
#define TTT_BASE_NINE_H

#include <stdbool.h>
#include <stdint.h>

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

/* Whether the set holds a line. Bit n of the table is the answer for set n. */
static inline bool ttt_nine_has_line(int cells)
{
    static const uint64_t table[8] = {
        0xff80808080808080, 0xfff0aa80faf0aa80, 0xffcc8080cccc8080, 0xfffcaa80fefcaa80,
        0xfffaf0f0aaaa8080, 0xfffafaf0fafaaa80, 0xfffef0f0eeee8080, 0xffffffffffffffff,
    };
    return table[cells >> 6] >> (cells & 63) & 1;
}

/* Adds to a list of `count` cells those of the row that begins at `start`. It fills three slots. */
static inline int ttt_nine_list_row(int set, int start, int32_t *cells, int count)
{
    static const struct {
        uint8_t count, first, second;
    } rows[8] = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {2, 0, 1},
                 {1, 2, 0}, {2, 0, 2}, {2, 1, 2}, {3, 0, 1}};
    int row = (set >> start) & TTT_NINE_TOP_ROW;
    cells[count] = start + rows[row].first;
    cells[count + 1] = start + rows[row].second;
    cells[count + 2] = start + 2;
    return count + rows[row].count;
}

/* Lists the set in ascending order without a branch, and returns how many cells it has. */
static inline int ttt_nine_list(int set, int32_t cells[9])
{
    int count = ttt_nine_list_row(set, 0, cells, 0);
    count = ttt_nine_list_row(set, 3, cells, count);
    return ttt_nine_list_row(set, 6, cells, count);
}

#endif
