#include "strokes.h"

#include "shapes.h"

#include <math.h>

/* A stylus is finer than the screen, and the library takes whole numbers. */
#define UNITS_A_PIXEL 16.0

/* In cells. People write larger than a cell, above all on a large board. */
#define WIDEST_LETTER 2.5

void strokes_clear(Strokes *strokes)
{
    strokes->points = strokes->strokes = 0;
    strokes->overflowed = FALSE;
}

void strokes_begin_stroke(Strokes *strokes, Point point)
{
    if (strokes->strokes == STROKES_MAX_STROKES)
        strokes->overflowed = TRUE;
    else
        strokes->points_per_stroke[strokes->strokes++] = 0;
    strokes_extend_stroke(strokes, point);
}

void strokes_extend_stroke(Strokes *strokes, Point point)
{
    if (strokes->points == STROKES_MAX_POINTS)
        strokes->overflowed = TRUE;
    if (strokes->overflowed || strokes->strokes == 0)
        return;
    strokes->xy[2 * strokes->points] = (int32_t)(point.x * UNITS_A_PIXEL);
    strokes->xy[2 * strokes->points + 1] = (int32_t)(point.y * UNITS_A_PIXEL);
    strokes->points++;
    strokes->points_per_stroke[strokes->strokes - 1]++;
}

static Point point_at(const Strokes *strokes, size_t index)
{
    return (Point){strokes->xy[2 * index] / UNITS_A_PIXEL,
                   strokes->xy[2 * index + 1] / UNITS_A_PIXEL};
}

static void find_corners(const Strokes *strokes, Point *low, Point *high)
{
    *low = *high = point_at(strokes, 0);
    for (size_t i = 1; i < strokes->points; i++) {
        Point point = point_at(strokes, i);
        *low = (Point){fmin(low->x, point.x), fmin(low->y, point.y)};
        *high = (Point){fmax(high->x, point.x), fmax(high->y, point.y)};
    }
}

int strokes_cell(const Strokes *strokes, const Layout *layout)
{
    Point low, high;

    find_corners(strokes, &low, &high);
    return layout_cell_at(layout, (Point){(low.x + high.x) / 2, (low.y + high.y) / 2});
}

int strokes_read(const Strokes *strokes, const Layout *layout)
{
    Point low, high;

    find_corners(strokes, &low, &high);
    if (strokes->overflowed || fmax(high.x - low.x, high.y - low.y) > WIDEST_LETTER * layout->cell)
        return TTT_NONE;
    int mark = ttt_ink_recognize(strokes->xy, strokes->points, strokes->points_per_stroke,
                                 strokes->strokes, (int)(layout->cell * UNITS_A_PIXEL));
    return MAX(mark, TTT_NONE);
}

void strokes_paint(const Strokes *strokes, const Layout *layout, cairo_t *cr)
{
    size_t next = 0;

    for (size_t stroke = 0; stroke < strokes->strokes; stroke++) {
        for (int32_t i = 0; i < strokes->points_per_stroke[stroke]; i++) {
            Point point = point_at(strokes, next++);
            if (i == 0)
                cairo_move_to(cr, point.x, point.y);
            cairo_line_to(cr, point.x, point.y);
        }
    }
    set_colour(cr, COLOUR_INK, 0.9);
    cairo_set_line_width(cr, fmax(2.5, 0.035 * layout->cell));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}
