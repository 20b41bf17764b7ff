/* A simulated hand: it draws shapes with the faults of real writers and devices. */
#ifndef PEN_H
#define PEN_H

#include <stddef.h>
#include <stdint.h>

enum {
    DRAWING_MAX_POINTS = 4096,
    DRAWING_MAX_STROKES = 64
};

struct drawing {
    int32_t xy[2 * DRAWING_MAX_POINTS];
    int32_t counts[DRAWING_MAX_STROKES];
    size_t points, strokes;
};

enum device {
    STYLUS,
    MOUSE,
    FINGER,
    DEVICES
};

/*
 * Draws an outline: strokes split by ';', each a list of points "xy" on a grid of digits with y
 * down. The pen curves past a point, but goes right to one that is followed by '!'.
 */
void draw_outline(struct drawing *drawing, const char *outline, enum device device, uint32_t seed);

/* Draws `turns` of an oval in equal arcs, from any starting point. */
void draw_oval(struct drawing *drawing, double turns, int arcs, enum device device, uint32_t seed);

/* Draws one to three strokes that wander at random. */
void draw_scribble(struct drawing *drawing, enum device device, uint32_t seed);

#endif
