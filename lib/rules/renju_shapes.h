/*
 * What a black stone would make along one direction, for many cells at once and without a branch.
 * Sections 3 and 9 of the Renju International Federation's rules: a four is one stone short of
 * exactly five, a straight four has two ways to it, and a three is one stone short of that.
 * All is inlined: the shapes cost several times as much if their parts pass through memory.
 */
#ifndef TTT_RULES_RENJU_SHAPES_H
#define TTT_RULES_RENJU_SHAPES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "../base/compiler.h"

/* A bit in each of four rows that share a word. */
#define RENJU_EACH_ROW UINT64_C(0x0001000100010001)

/* Rows of 16 cells: eight of them where the compiler has vectors, and four where it has not. */
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
typedef uint16_t renju_rows __attribute__((vector_size(16)));
#define RENJU_STAYING(columns) 0xffff
#else
typedef uint64_t renju_rows;
#define RENJU_STAYING(columns) (RENJU_EACH_ROW * (uint16_t)(columns))
#endif

enum {
    RENJU_COLUMNS = 16,
    RENJU_ROWS = sizeof(renju_rows) / sizeof(uint16_t),
    RENJU_REACH = 5, /* no stone further along a line bears on a move */
};

/* Where to find the rows, and which way to look. Cells off the board are in neither plane. */
struct renju_view {
    const uint16_t *black, *empty;
    int down, right;
};

/*
 * The stones next to a move, on one side of it. Entry n is for a run of exactly n: as it stands, or
 * once one gap in it is filled. An open run has room past its end for a stone that joins no others.
 */
struct renju_ray {
    renju_rows at_least[6];
    renju_rows run[5], filled[5];
    renju_rows open_run[4], open_filled[4];
};

struct renju_shapes {
    renju_rows five, overline, four, two_fours;
    renju_rows three[2]; /* by the end of the stone's run that makes it a straight four */
};

/* For each cell, its neighbour `steps` away. No bit may shift from one row into the next. */
TTT_INLINE renju_rows renju_neighbours(const uint16_t *plane, struct renju_view view, int steps)
{
    renju_rows rows;
    memcpy(&rows, plane + (ptrdiff_t)steps * view.down, sizeof rows);
    int shift = steps * view.right;
    return steps >= 0 ? (rows >> shift) & RENJU_STAYING(0xffff >> shift)
                      : (rows << -shift) & RENJU_STAYING(0xffff << -shift);
}

/* `sign` is 1 to look ahead and -1 to look back. Loops here would not be unrolled at -O2. */
TTT_INLINE struct renju_ray renju_ray(struct renju_view view, int sign)
{
    renju_rows b1 = renju_neighbours(view.black, view, sign);
    renju_rows b2 = renju_neighbours(view.black, view, 2 * sign);
    renju_rows b3 = renju_neighbours(view.black, view, 3 * sign);
    renju_rows b4 = renju_neighbours(view.black, view, 4 * sign);
    renju_rows b5 = renju_neighbours(view.black, view, 5 * sign);
    renju_rows e1 = renju_neighbours(view.empty, view, sign);
    renju_rows e2 = renju_neighbours(view.empty, view, 2 * sign);
    renju_rows e3 = renju_neighbours(view.empty, view, 3 * sign);
    renju_rows e4 = renju_neighbours(view.empty, view, 4 * sign);
    renju_rows none = {0};
    renju_rows s2 = b1 & b2, s3 = s2 & b3, s4 = s3 & b4;
    renju_rows g2 = (e1 & b2) | (b1 & e2), g3 = (g2 & b3) | (s2 & e3), g4 = (g3 & b4) | (s3 & e4);
    renju_rows r0 = e1 & ~b2, r1 = e2 & ~b3, r2 = e3 & ~b4, r3 = e4 & ~b5;
    return (struct renju_ray){
        .at_least = {~none, b1, s2, s3, s4, s4 & b5},
        .run = {~b1, b1 ^ s2, s2 ^ s3, s3 ^ s4, s4 & ~b5},
        .filled = {none, r0, g2 & ~b3, g3 & ~b4, g4 & ~b5},
        .open_run = {r0, b1 & r1, s2 & r2, s3 & r3},
        .open_filled = {none, e1 & r1, g2 & r2, g3 & r3},
    };
}

/* Where the runs on the two sides of a move add up to three stones, or to four. */
TTT_INLINE renju_rows renju_sum_3(const renju_rows *a, const renju_rows *b)
{
    return (a[0] & b[3]) | (a[1] & b[2]) | (a[2] & b[1]) | (a[3] & b[0]);
}

TTT_INLINE renju_rows renju_sum_4(const renju_rows *a, const renju_rows *b)
{
    return renju_sum_3(a, b + 1) | (a[4] & b[0]);
}

TTT_INLINE struct renju_shapes renju_shapes(struct renju_view view)
{
    struct renju_ray a = renju_ray(view, -1), b = renju_ray(view, 1);
    renju_rows four_back = renju_sum_4(a.filled, b.run), four_ahead = renju_sum_4(b.filled, a.run);
    return (struct renju_shapes){
        .five = renju_sum_4(a.run, b.run),
        .overline = renju_sum_4(a.at_least, b.at_least + 1) | a.at_least[5],
        .four = four_back | four_ahead,
        .two_fours = four_back & four_ahead & ~renju_sum_3(a.open_run, b.open_run),
        .three = {renju_sum_3(a.open_filled, b.open_run), renju_sum_3(b.open_filled, a.open_run)},
    };
}

#endif
