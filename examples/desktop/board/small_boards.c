/* Ultimate's small boards: where one may play, and which are won or drawn. */
#include "scene.h"
#include "shapes.h"

static void trace_small_board(cairo_t *cr, const Layout *layout, int index)
{
    double side = 2.8 * layout->cell;

    trace_rounded(cr, layout_centre(layout, centre_of_small_board(index)), side, side,
                  0.12 * layout->cell);
}

/* The frame tells them apart without their colour. */
void paint_playable_boards(cairo_t *cr, const Layout *layout, const ttt_game *game)
{
    for (int index = 0; index < SMALL_BOARDS; index++)
        if (ttt_game_small_board(game, index) == TTT_SMALL_PLAYABLE)
            trace_small_board(cr, layout, index);
    set_colour(cr, COLOUR_HINT, 0.1);
    cairo_fill_preserve(cr);
    set_colour(cr, COLOUR_HINT, 0.7);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

void paint_decided_boards(cairo_t *cr, const Layout *layout, const ttt_game *game)
{
    for (int index = 0; index < SMALL_BOARDS; index++) {
        int state = ttt_game_small_board(game, index);
        gboolean won = state == TTT_X || state == TTT_O;

        if (!won && state != TTT_SMALL_DRAWN)
            continue;
        trace_small_board(cr, layout, index);
        set_colour(cr, won ? COLOUR_PAPER : COLOUR_PAPER_GRID, 0.72);
        cairo_fill(cr);
        if (won)
            draw_mark(cr, state, FALSE, layout_centre(layout, centre_of_small_board(index)),
                      3.6 * layout->cell, 1);
    }
}
