#include "sketch.h"

#include "shapes.h"

#include <math.h>

/* A stylus is finer than the screen, and the library takes whole numbers. */
#define UNITS_A_PIXEL 16.0

/* In cells. Nobody keeps within the lines, least of all on a large board. */
#define WIDEST_LETTER 2.5

void sketch_clear(Sketch *sketch)
{
    sketch->points = sketch->strokes = 0;
    sketch->overflowed = FALSE;
}

void sketch_begin_stroke(Sketch *sketch, Point point)
{
    if (sketch->strokes == SKETCH_MAX_STROKES)
        sketch->overflowed = TRUE;
    else
        sketch->points_per_stroke[sketch->strokes++] = 0;
    sketch_extend_stroke(sketch, point);
}

void sketch_extend_stroke(Sketch *sketch, Point point)
{
    if (sketch->points == SKETCH_MAX_POINTS)
        sketch->overflowed = TRUE;
    if (sketch->overflowed || sketch->strokes == 0)
        return;
    sketch->xy[2 * sketch->points] = (int32_t)(point.x * UNITS_A_PIXEL);
    sketch->xy[2 * sketch->points + 1] = (int32_t)(point.y * UNITS_A_PIXEL);
    sketch->points++;
    sketch->points_per_stroke[sketch->strokes - 1]++;
}

static Point point_at(const Sketch *sketch, size_t index)
{
    return (Point){sketch->xy[2 * index] / UNITS_A_PIXEL,
                   sketch->xy[2 * index + 1] / UNITS_A_PIXEL};
}

static void find_corners(const Sketch *sketch, Point *low, Point *high)
{
    *low = *high = point_at(sketch, 0);
    for (size_t i = 1; i < sketch->points; i++) {
        Point point = point_at(sketch, i);
        *low = (Point){fmin(low->x, point.x), fmin(low->y, point.y)};
        *high = (Point){fmax(high->x, point.x), fmax(high->y, point.y)};
    }
}

int sketch_cell(const Sketch *sketch, const Layout *layout)
{
    Point low, high;

    find_corners(sketch, &low, &high);
    return layout_cell_at(layout, (Point){(low.x + high.x) / 2, (low.y + high.y) / 2});
}

int sketch_read(const Sketch *sketch, const Layout *layout)
{
    Point low, high;

    find_corners(sketch, &low, &high);
    if (sketch->overflowed || fmax(high.x - low.x, high.y - low.y) > WIDEST_LETTER * layout->cell)
        return TTT_NONE;
    int mark = ttt_ink_recognize(sketch->xy, sketch->points, sketch->points_per_stroke,
                                 sketch->strokes, (int)(layout->cell * UNITS_A_PIXEL));
    return MAX(mark, TTT_NONE);
}

void sketch_paint(const Sketch *sketch, const Layout *layout, cairo_t *cr)
{
    size_t next = 0;

    for (size_t stroke = 0; stroke < sketch->strokes; stroke++) {
        for (int32_t i = 0; i < sketch->points_per_stroke[stroke]; i++) {
            Point point = point_at(sketch, next++);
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
