/*
 * Sets of cells on a board with gravity. Each column takes height + 1 bits, from the bottom up. The
 * spare bit keeps a shift from joining two columns.
 *
 * All that takes a shape is inlined into each copy of the search in solver.c. Where the shape is a
 * constant, so are the shifts; where it is not wide, the high words fold away.
 */
#ifndef TTT_ENGINE_CONNECT4_BITBOARD_H
#define TTT_ENGINE_CONNECT4_BITBOARD_H

#include <stdbool.h>

#include "../../../base/bits.h"

enum {
    C4_BITS = 128,
    C4_DIRECTIONS = 4,
};

typedef struct {
    uint64_t low, high;
} c4_bits;

struct c4_shape {
    int width, height;
    bool wide; /* it needs the high words */
    c4_bits bottom, board;
    c4_bits even; /* the top row and every second one below it: the even rows of 7x6 */
};

#define C4_BOTTOM_7X6 UINT64_C(0x40810204081)
#define C4_SHAPE_7X6                                                                               \
    {                                                                                              \
        7, 6, false, {C4_BOTTOM_7X6, 0}, {C4_BOTTOM_7X6 * 0x3f, 0},                                \
        {                                                                                          \
            C4_BOTTOM_7X6 * 0x2a, 0                                                                \
        }                                                                                          \
    }

TTT_INLINE bool c4_is_7x6(const struct c4_shape *shape)
{
    return shape->width == 7 && shape->height == 6;
}

#define C4_NONE ((c4_bits){0, 0})

TTT_INLINE c4_bits c4_or(c4_bits a, c4_bits b)
{
    return (c4_bits){a.low | b.low, a.high | b.high};
}

TTT_INLINE c4_bits c4_and(c4_bits a, c4_bits b)
{
    return (c4_bits){a.low & b.low, a.high & b.high};
}

TTT_INLINE c4_bits c4_xor(c4_bits a, c4_bits b)
{
    return (c4_bits){a.low ^ b.low, a.high ^ b.high};
}

TTT_INLINE c4_bits c4_without(c4_bits a, c4_bits b)
{
    return (c4_bits){a.low & ~b.low, a.high & ~b.high};
}

/* As 128-bit numbers. */
TTT_INLINE c4_bits c4_subtract(c4_bits a, c4_bits b)
{
    return (c4_bits){a.low - b.low, a.high - b.high - (a.low < b.low)};
}

/* The same set, in a form that tells the compiler when its high word is zero. */
TTT_INLINE c4_bits c4_fit(const struct c4_shape *shape, c4_bits a)
{
    return (c4_bits){a.low, shape->wide ? a.high : 0};
}

TTT_INLINE bool c4_any(const struct c4_shape *shape, c4_bits a)
{
    return (a.low | c4_fit(shape, a).high) != 0;
}

TTT_INLINE bool c4_meet(const struct c4_shape *shape, c4_bits a, c4_bits b)
{
    return c4_any(shape, c4_and(a, b));
}

TTT_INLINE int c4_count(const struct c4_shape *shape, c4_bits a)
{
    return ttt_bit_count(a.low) + ttt_bit_count(c4_fit(shape, a).high);
}

TTT_INLINE c4_bits c4_but_first(const struct c4_shape *shape, c4_bits a)
{
    return c4_fit(shape, c4_and(a, c4_subtract(a, (c4_bits){1, 0})));
}

TTT_INLINE c4_bits c4_first(const struct c4_shape *shape, c4_bits a)
{
    return c4_fit(shape, c4_xor(a, c4_but_first(shape, a)));
}

TTT_INLINE bool c4_several(const struct c4_shape *shape, c4_bits a)
{
    return c4_any(shape, c4_but_first(shape, a));
}

/* The number of the first bit, of which there must be one. */
TTT_INLINE int c4_index(const struct c4_shape *shape, c4_bits a)
{
    return !shape->wide || a.low ? ttt_lowest_bit(a.low) : 64 + ttt_lowest_bit(a.high);
}

TTT_INLINE c4_bits c4_bit(int index)
{
    uint64_t bit = UINT64_C(1) << (index & 63);
    return index < 64 ? (c4_bits){bit, 0} : (c4_bits){0, bit};
}

/* Shifts by 1 to 63 bits. */
TTT_INLINE c4_bits c4_up(const struct c4_shape *shape, c4_bits a, int by)
{
    return c4_fit(shape, (c4_bits){a.low << by, a.high << by | a.low >> (64 - by)});
}

TTT_INLINE c4_bits c4_down(const struct c4_shape *shape, c4_bits a, int by)
{
    a = c4_fit(shape, a);
    return (c4_bits){a.low >> by | a.high << (64 - by), a.high >> by};
}

/* ---- Columns --------------------------------------------------------------------------------- */

/* In each column, the cells below the lowest of `cells`; all of a column that has none. */
TTT_INLINE c4_bits c4_below_lowest(const struct c4_shape *shape, c4_bits cells)
{
    c4_bits stops = c4_or(cells, c4_up(shape, shape->bottom, shape->height));
    return c4_fit(shape, c4_without(c4_subtract(stops, shape->bottom), stops));
}

/* `cells` with all that stand over them. */
TTT_INLINE c4_bits c4_upward(const struct c4_shape *shape, c4_bits cells)
{
    return c4_fit(shape, c4_without(shape->board, c4_below_lowest(shape, cells)));
}

/* `cells` with the empty ones that must be filled before them. */
TTT_INLINE c4_bits c4_downward(const struct c4_shape *shape, c4_bits cells, c4_bits empty)
{
    for (int by = 1; by < shape->height; by *= 2) {
        cells = c4_or(cells, c4_and(c4_down(shape, cells, by), empty));
        empty = c4_and(empty, c4_down(shape, empty, by));
    }
    return cells;
}

/* Row 0 is the bottom. */
TTT_INLINE c4_bits c4_cell(const struct c4_shape *shape, int column, int row)
{
    return c4_bit(column * (shape->height + 1) + row);
}

TTT_INLINE c4_bits c4_column(const struct c4_shape *shape, int column)
{
    return c4_upward(shape, c4_cell(shape, column, 0));
}

TTT_INLINE int c4_column_of(const struct c4_shape *shape, c4_bits cell)
{
    return c4_index(shape, cell) / (shape->height + 1);
}

static inline c4_bits c4_mirrored(const struct c4_shape *shape, c4_bits cells)
{
    c4_bits mirrored = C4_NONE;
    for (int column = 0; column < shape->width; column++) {
        mirrored = c4_up(shape, mirrored, shape->height + 1);
        mirrored.low |= cells.low & ttt_low_bits(shape->height);
        cells = c4_down(shape, cells, shape->height + 1);
    }
    return mirrored;
}

/* ---- Lines ----------------------------------------------------------------------------------- */

/* From one cell of a line to the next: upward, then along the row and the two diagonals. */
TTT_INLINE int c4_step(const struct c4_shape *shape, int direction)
{
    return direction == 0 ? 1 : shape->height + (direction == 1 ? 1 : direction == 2 ? 0 : 2);
}

/* The first cell of each four in `cells`, along one direction. */
TTT_INLINE c4_bits c4_starts(const struct c4_shape *shape, c4_bits cells, int step)
{
    c4_bits twos = c4_and(cells, c4_down(shape, cells, step));
    return c4_and(twos, c4_down(shape, c4_down(shape, twos, step), step));
}

/* The fours that begin at `starts`. */
TTT_INLINE c4_bits c4_spread(const struct c4_shape *shape, c4_bits starts, int step)
{
    c4_bits twos = c4_or(starts, c4_up(shape, starts, step));
    return c4_or(twos, c4_up(shape, c4_up(shape, twos, step), step));
}

TTT_INLINE c4_bits c4_fours_along(const struct c4_shape *shape, c4_bits cells, int step)
{
    return c4_spread(shape, c4_starts(shape, cells, step), step);
}

/* Those of `cells` that belong to a four among them. */
TTT_INLINE c4_bits c4_fours(const struct c4_shape *shape, c4_bits cells)
{
    return c4_or(c4_or(c4_fours_along(shape, cells, c4_step(shape, 0)),
                       c4_fours_along(shape, cells, c4_step(shape, 1))),
                 c4_or(c4_fours_along(shape, cells, c4_step(shape, 2)),
                       c4_fours_along(shape, cells, c4_step(shape, 3))));
}

TTT_INLINE bool c4_has_four(const struct c4_shape *shape, c4_bits cells)
{
    return c4_any(shape, c4_or(c4_or(c4_starts(shape, cells, c4_step(shape, 0)),
                                     c4_starts(shape, cells, c4_step(shape, 1))),
                               c4_or(c4_starts(shape, cells, c4_step(shape, 2)),
                                     c4_starts(shape, cells, c4_step(shape, 3)))));
}

TTT_INLINE c4_bits c4_gaps_along(const struct c4_shape *shape, c4_bits stones, int step)
{
    c4_bits before = c4_up(shape, stones, step), after = c4_down(shape, stones, step);
    c4_bits two_before = c4_and(before, c4_up(shape, before, step));
    c4_bits two_after = c4_and(after, c4_down(shape, after, step));
    return c4_or(c4_and(two_before, c4_or(after, c4_up(shape, two_before, step))),
                 c4_and(two_after, c4_or(before, c4_down(shape, two_after, step))));
}

/* The cells of `empty` that would make a four with `stones`. */
TTT_INLINE c4_bits c4_threats(const struct c4_shape *shape, c4_bits stones, c4_bits empty)
{
    c4_bits twos = c4_and(stones, c4_up(shape, stones, 1));
    c4_bits on_top = c4_up(shape, c4_and(twos, c4_up(shape, twos, 1)), 1);
    return c4_and(empty, c4_or(c4_or(on_top, c4_gaps_along(shape, stones, c4_step(shape, 1))),
                               c4_or(c4_gaps_along(shape, stones, c4_step(shape, 2)),
                                     c4_gaps_along(shape, stones, c4_step(shape, 3)))));
}

#endif
