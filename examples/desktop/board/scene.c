/* What lies on the board: marks, highlights, forbidden cells and the winning line. */
#include "scene.h"
#include "../../common/games.h"
#include "shapes.h"

static void trace_cell(cairo_t *cr, const Layout *layout, int cell)
{
    double side = (layout->stones ? 1 : 0.88) * layout->cell;
    trace_rounded(cr, layout_centre(layout, cell), side, side, 0.12 * side);
}

static void paint_last_move(cairo_t *cr, const Layout *layout, int cell, double progress)
{
    if (layout->stones)
        trace_circle(cr, layout_centre(layout, cell), 0.14 * layout->cell);
    else
        trace_cell(cr, layout, cell);
    set_colour(cr, layout->stones ? COLOUR_O : COLOUR_LAST, (layout->stones ? 1 : 0.25) * progress);
    cairo_fill(cr);
}

static void paint_faint_mark(cairo_t *cr, const Layout *layout, int cell, int mark, double opacity)
{
    cairo_push_group(cr);
    draw_mark(cr, mark, layout->stones, layout_centre(layout, cell), layout->cell, 1);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity);
}

/* It is faint, and has a dashed ring if it goes with the very next move. */
static void paint_vanishing(cairo_t *cr, const Layout *layout, const ttt_game *game, int cell)
{
    int mark = ttt_game_mark(game, cell);
    double dash = 0.09 * layout->cell;

    paint_faint_mark(cr, layout, cell, mark, layout->stones ? 0.6 : 0.4);
    if (mark != ttt_game_turn(game))
        return;
    cairo_save(cr);
    trace_circle(cr, layout_centre(layout, cell), 0.42 * layout->cell);
    cairo_set_dash(cr, &dash, 1, 0);
    set_colour(cr, COLOUR_INK, 0.6);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_marks(cairo_t *cr, const Layout *layout, const Scene *scene)
{
    int last = scene->hides_last ? -1 : ttt_game_last_move(scene->game);

    for (int cell = 0; cell < layout->columns * layout->rows; cell++) {
        int mark = ttt_game_mark(scene->game, cell);
        if (mark == TTT_NONE)
            continue;
        /* The highlight lies under a letter but on top of a stone. */
        if (cell == last && !layout->stones)
            paint_last_move(cr, layout, cell, scene->progress);
        if (!ttt_game_is_finished(scene->game) &&
            cell == ttt_game_next_to_vanish(scene->game, mark))
            paint_vanishing(cr, layout, scene->game, cell);
        else
            draw_mark(cr, mark, layout->stones, layout_centre(layout, cell), layout->cell,
                      cell == last ? scene->progress : 1);
        if (cell == last && layout->stones)
            paint_last_move(cr, layout, cell, scene->progress);
    }
}

static void paint_forbidden(cairo_t *cr, const Layout *layout, const ttt_game *game)
{
    for (int cell = 0; cell < layout->columns * layout->rows; cell++)
        if (is_foul(ttt_game_move_error(game, cell)))
            trace_cross(cr, layout_centre(layout, cell), MAX(0.17 * layout->cell, 3.5), 1);
    set_colour(cr, COLOUR_RED, 1);
    cairo_set_line_width(cr, MAX(0.09 * layout->cell, 2));
    cairo_stroke(cr);
}

static void paint_hint(cairo_t *cr, const Layout *layout, int cell)
{
    if (layout->stones)
        trace_circle(cr, layout_centre(layout, cell), 0.4 * layout->cell);
    else
        trace_cell(cr, layout, cell);
    set_colour(cr, COLOUR_HINT, layout->stones ? 0.4 : 0.16);
    cairo_fill_preserve(cr);
    set_colour(cr, COLOUR_HINT, 1);
    cairo_set_line_width(cr, 2.5);
    cairo_stroke(cr);
}

static void paint_cursor(cairo_t *cr, const Layout *layout, int cell)
{
    trace_cell(cr, layout, cell);
    set_colour(cr, COLOUR_CURSOR, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
}

static void paint_winning_lines(cairo_t *cr, const Layout *layout, const Scene *scene)
{
    int32_t line[TTT_MAX_SIDE];
    int length;

    for (int i = 0; (length = ttt_game_winning_line(scene->game, i, line, TTT_MAX_SIDE)) > 0; i++) {
        Point from = layout_centre(layout, line[0]);
        Point to = layout_centre(layout, line[length - 1]);
        double beyond = 0.38 / MAX(length - 1, 1);
        Point overhang = {beyond * (to.x - from.x), beyond * (to.y - from.y)};

        trace_line(cr, (Point){from.x - overhang.x, from.y - overhang.y},
                   (Point){to.x + overhang.x, to.y + overhang.y}, scene->progress);
    }
    set_colour(cr, layout->discs ? COLOUR_INK : COLOUR_RED, 1);
    cairo_set_line_width(cr, (layout->stones || layout->discs || layout->nested ? 0.14 : 0.06) *
                                 layout->cell);
    cairo_stroke(cr);
}

void paint_scene(cairo_t *cr, const Layout *layout, const Scene *scene)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (layout->discs) {
        paint_rack(cr, layout, scene);
        if (scene->progress == 1) /* the disc has landed */
            paint_winning_lines(cr, layout, scene);
        return;
    }
    if (scene->opening)
        paint_opening(cr, layout, scene->opening);
    if (scene->hint >= 0 && scene->hint != TTT_PASS)
        paint_hint(cr, layout, scene->hint);
    paint_playable_boards(cr, layout, scene->game);
    paint_marks(cr, layout, scene);
    paint_decided_boards(cr, layout, scene->game);
    paint_forbidden(cr, layout, scene->game);
    if ((scene->opening ? ttt_opening_action_error(scene->opening, scene->preview)
                        : ttt_game_move_error(scene->game, scene->preview)) == TTT_OK)
        paint_faint_mark(cr, layout, scene->preview, ttt_game_turn(scene->game),
                         layout->stones ? 0.45 : 0.2);
    paint_winning_lines(cr, layout, scene);
    if (scene->cursor >= 0)
        paint_cursor(cr, layout, scene->cursor);
}
