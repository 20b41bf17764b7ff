#include <ttt.h>

#include "ink.h"

/* Ink smaller than this part of a cell is a slip of the pen. */
enum {
    INK_CELL_FRACTION = 6
};

static bool ink_counts_add_up(const int32_t *counts, size_t strokes, size_t points)
{
    for (size_t i = 0; i < strokes; i++) {
        if (counts[i] < 0 || (size_t)counts[i] > points)
            return false;
        points -= (size_t)counts[i];
    }
    return points == 0;
}

int ttt_ink_recognize(const int32_t *xy, size_t points, const int32_t *points_per_stroke,
                      size_t strokes, int cell_size)
{
    if ((!xy && points > 0) || (!points_per_stroke && strokes > 0) || cell_size < 0 ||
        !ink_counts_add_up(points_per_stroke, strokes, points))
        return TTT_E_ARGUMENT;

    const struct ink_input input = {xy, points_per_stroke, strokes};
    struct ink_trace trace;
    if (points == 0 || !ttt_ink_trace(&trace, &input, cell_size / INK_CELL_FRACTION))
        return TTT_NONE;
    if (ttt_ink_is_ring(&trace))
        return TTT_O;
    if (ttt_ink_is_cross(&trace))
        return TTT_X;
    return ttt_ink_cut_serifs(&trace) && ttt_ink_is_cross(&trace) ? TTT_X : TTT_NONE;
}
