/* The pen strokes of a letter that is being written. */
#ifndef DESKTOP_SKETCH_H
#define DESKTOP_SKETCH_H

#include "layout.h"

#include <cairo.h>

enum {
    SKETCH_MAX_POINTS = 4096,
    SKETCH_MAX_STROKES = 16
};

/* All zero when empty. The arrays are as ttt_ink_recognize takes them. */
typedef struct Sketch {
    int32_t xy[2 * SKETCH_MAX_POINTS];
    int32_t points_per_stroke[SKETCH_MAX_STROKES];
    size_t points, strokes;
    gboolean overflowed; /* no letter takes so much ink */
} Sketch;

void sketch_clear(Sketch *sketch);
void sketch_begin_stroke(Sketch *sketch, Point point);
void sketch_extend_stroke(Sketch *sketch, Point point);

/* The cell under the middle of the ink, or TTT_E_OFF_BOARD. */
int sketch_cell(const Sketch *sketch, const Layout *layout);

/* TTT_X, TTT_O, or TTT_NONE for anything else. */
int sketch_read(const Sketch *sketch, const Layout *layout);

void sketch_paint(const Sketch *sketch, const Layout *layout, cairo_t *cr);

#endif
