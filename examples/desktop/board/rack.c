/* A game with gravity: discs that fall behind the holes of an upright rack. */
#include "../../common/games.h"
#include "scene.h"
#include "shapes.h"

#include <math.h>

static const double HOLE_RADIUS = 0.41; /* in cells */

static void trace_holes(cairo_t *cr, const Layout *layout)
{
    for (int cell = 0; cell < layout->columns * layout->rows; cell++)
        trace_circle(cr, layout_centre(layout, cell), HOLE_RADIUS * layout->cell);
}

/* They are bevelled, and the window shows through them. */
void paint_holes(cairo_t *cr, const Layout *layout)
{
    for (int cell = 0; cell < layout->columns * layout->rows; cell++) {
        trace_circle(cr, layout_centre(layout, cell), HOLE_RADIUS * layout->cell);
        stroke_sheen(cr, -0.45, 0.11 * layout->cell);
    }
    trace_holes(cr, layout);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

/* From just above the rack, ever faster. `progress` itself slows down towards its end. */
static Point falling_to(const Layout *layout, int cell, double progress)
{
    Point at = layout_centre(layout, cell);
    double start = layout->origin.y - layout->cell / 2, elapsed = 1 - sqrt(1 - progress);

    at.y = start + (at.y - start) * elapsed * elapsed;
    return at;
}

static void paint_discs(cairo_t *cr, const Layout *layout, const Scene *scene)
{
    int last = ttt_game_last_move(scene->game);

    for (int cell = 0; cell < layout->columns * layout->rows; cell++) {
        int mark = ttt_game_mark(scene->game, cell);
        Point at = falling_to(layout, cell, cell == last ? scene->progress : 1);

        if (mark != TTT_NONE)
            draw_disc(cr, mark, at, layout->cell, 1);
        if (cell == last && !scene->hides_last) {
            trace_circle(cr, at, 0.09 * layout->cell);
            set_colour(cr, COLOUR_INK, 1);
            cairo_fill(cr);
        }
    }
    int dropped = apply_gravity(scene->game, scene->preview);
    if (ttt_game_move_error(scene->game, dropped) == TTT_OK)
        draw_disc(cr, ttt_game_turn(scene->game), layout_centre(layout, dropped), layout->cell,
                  0.35);
}

static void paint_column_cursor(cairo_t *cr, const Layout *layout, int cell)
{
    double height = layout->rows * layout->cell;
    Point centre = {layout_centre(layout, cell).x, layout->origin.y + height / 2};

    trace_rounded(cr, centre, layout->cell, height + 0.06 * layout->cell, layout->cell / 2);
    set_colour(cr, COLOUR_PAPER, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
}

void paint_rack(cairo_t *cr, const Layout *layout, const Scene *scene)
{
    cairo_save(cr);
    trace_holes(cr, layout);
    cairo_clip(cr);
    paint_discs(cr, layout, scene);
    cairo_restore(cr);

    trace_holes(cr, layout);
    set_colour(cr, COLOUR_INK, 0.45);
    cairo_set_line_width(cr, 0.04 * layout->cell);
    cairo_stroke(cr);
    if (scene->hint >= 0) {
        trace_circle(cr, layout_centre(layout, scene->hint), 0.3 * layout->cell);
        set_colour(cr, COLOUR_HINT, 1);
        cairo_set_line_width(cr, 0.09 * layout->cell);
        cairo_stroke(cr);
    }
    if (scene->cursor >= 0)
        paint_column_cursor(cr, layout, scene->cursor);
}
