/* The colours and the figures that boards are drawn with. */
#ifndef DESKTOP_SHAPES_H
#define DESKTOP_SHAPES_H

#include "layout.h"

#include <cairo.h>

typedef enum Colour {
    COLOUR_SHADOW = 0x000000,
    COLOUR_WHITE = 0xFFFFFF,
    COLOUR_PAPER = 0xF8F4EA,
    COLOUR_PAPER_GRID = 0xCFC7B5,
    COLOUR_WOOD = 0xE3B873,
    COLOUR_WOOD_GRAIN = 0x9A6428,
    COLOUR_WOOD_GRID = 0x4A3014,
    COLOUR_RACK = 0x2458A6,
    COLOUR_X = 0x2B5F9E,
    COLOUR_O = 0xE0922F,
    COLOUR_INK = 0x23283A,
    COLOUR_LAST = 0xF5CE4E,
    COLOUR_HINT = 0x17885A,
    COLOUR_CURSOR = 0x2F7DE1,
    COLOUR_RED = 0xDC2626
} Colour;

void set_colour(cairo_t *cr, Colour colour, double opacity);

/* These add to the path. */
void trace_line(cairo_t *cr, Point from, Point to, double part);
void trace_circle(cairo_t *cr, Point centre, double radius);
void trace_cross(cairo_t *cr, Point centre, double reach, double part);
void trace_rounded(cairo_t *cr, Point centre, double width, double height, double radius);

/* Fills or strokes the path with light at its top and shade at its foot; negative for a hollow. */
void paint_sheen(cairo_t *cr, double strength);
void stroke_sheen(cairo_t *cr, double strength, double width);

/* Draws a stone or a letter for a cell of side `size`, as it appears from `progress` 0 to 1. */
void draw_mark(cairo_t *cr, int mark, gboolean stone, Point centre, double size, double progress);

/* That of a side's stones, discs or letters. */
Colour colour_of_mark(const Layout *layout, int mark);

void draw_disc(cairo_t *cr, int mark, Point centre, double size, double opacity);

#endif
