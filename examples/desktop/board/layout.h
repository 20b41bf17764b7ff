/* Where a game's cells lie in a widget. */
#ifndef DESKTOP_LAYOUT_H
#define DESKTOP_LAYOUT_H

#include <glib.h>
#include <ttt.h>

#include "../../common/small_boards.h"

typedef struct Point {
    double x, y;
} Point;

/* An orientation is a set of these, applied in this order. Only a square can be transposed. */
enum {
    TRANSPOSE = 1,
    FLIP_ROWS = 2,
    FLIP_COLUMNS = 4
};

typedef struct Layout {
    int columns, rows;
    gboolean stones; /* on wood */
    gboolean discs;  /* in a rack; with neither, marks on paper */
    gboolean nested; /* the paper has Ultimate's small boards */
    double cell;     /* the side of one */
    double margin;   /* from the cells to the board's edge */
    Point origin;    /* the top left corner of cell 0 */
    int orientation;
    gboolean coordinates;
} Layout;

/* Whether the game is played with black and white stones. */
gboolean uses_stones(const ttt_game *game);

/* The largest board that fits, centred and on whole pixels. A `thumbnail` has no coordinates. */
Layout layout_fit(const ttt_game *game, int width, int height, gboolean thumbnail);

/* An orientation after a quarter turn clockwise. */
int turned(int orientation);

/* The one in which each cell is where its image under a library's `symmetry` is in this one. */
int orientation_for_twin(const ttt_game *game, int orientation, int symmetry);

/* Where a direction on the upright board points in this layout. */
Point layout_direction(const Layout *layout, Point upright);

Point layout_centre(const Layout *layout, int cell);

/* The cell under `point`, or TTT_E_OFF_BOARD. */
int layout_cell_at(const Layout *layout, Point point);

#endif
