/* The pen strokes of a letter that is being written. */
#ifndef DESKTOP_STROKES_H
#define DESKTOP_STROKES_H

#include "layout.h"

#include <cairo.h>

enum {
    STROKES_MAX_POINTS = 4096,
    STROKES_MAX_STROKES = 16
};

/* All zero when empty. The arrays are as ttt_ink_recognize takes them. */
typedef struct Strokes {
    int32_t xy[2 * STROKES_MAX_POINTS];
    int32_t points_per_stroke[STROKES_MAX_STROKES];
    size_t points, strokes;
    gboolean overflowed; /* no letter takes so much ink */
} Strokes;

void strokes_clear(Strokes *strokes);
void strokes_begin_stroke(Strokes *strokes, Point point);
void strokes_extend_stroke(Strokes *strokes, Point point);

/* The cell under the middle of the ink, or TTT_E_OFF_BOARD. */
int strokes_cell(const Strokes *strokes, const Layout *layout);

/* TTT_X, TTT_O, or TTT_NONE for anything else. */
int strokes_read(const Strokes *strokes, const Layout *layout);

void strokes_paint(const Strokes *strokes, const Layout *layout, cairo_t *cr);

#endif
