/* What an opening adds to the board: where the stone may go, and the fifth moves on offer. */
#include "scene.h"
#include "shapes.h"

static void paint_region(cairo_t *cr, const Layout *layout, const ttt_opening *opening)
{
    gboolean confined = FALSE;

    for (int cell = 0; cell < layout->columns * layout->rows; cell++) {
        int error = ttt_opening_action_error(opening, cell);
        Point centre = layout_centre(layout, cell);

        confined |= error == TTT_E_REGION;
        if (error == TTT_OK)
            cairo_rectangle(cr, centre.x - layout->cell / 2, centre.y - layout->cell / 2,
                            layout->cell, layout->cell);
    }
    set_colour(cr, COLOUR_HINT, confined ? 0.3 : 0);
    cairo_fill(cr);
}

static void paint_offers(cairo_t *cr, const Layout *layout, const ttt_opening *opening)
{
    int32_t offers[TTT_MAX_CELLS];

    cairo_push_group(cr);
    for (int i = ttt_opening_offers(opening, offers, TTT_MAX_CELLS); i-- > 0;)
        draw_mark(cr, TTT_X, layout->stones, layout_centre(layout, offers[i]), 0.7 * layout->cell,
                  1);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.6);
}

void paint_opening(cairo_t *cr, const Layout *layout, const ttt_opening *opening)
{
    paint_region(cr, layout, opening);
    paint_offers(cr, layout, opening);
}
