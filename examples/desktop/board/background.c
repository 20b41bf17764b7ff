/* The empty board: a ruled sheet of paper, a wooden board, or a rack. */
#include "scene.h"
#include "shapes.h"

#include <math.h>
#include <pango/pangocairo.h>

static void trace_board(cairo_t *cr, const Layout *layout, double spread, double drop)
{
    double width = layout->columns * layout->cell, height = layout->rows * layout->cell;
    double border = 2 * (layout->margin + spread);
    Point centre = {layout->origin.x + width / 2, layout->origin.y + height / 2 + drop};

    trace_rounded(cr, centre, width + border, height + border,
                  fmin(layout->stones ? 8 : 16, width / 16) + spread);
}

static void paint_board(cairo_t *cr, const Layout *layout, Colour colour)
{
    for (int spread = 1; spread < 8; spread++) {
        set_colour(cr, COLOUR_SHADOW, 0.006 * (8 - spread));
        trace_board(cr, layout, spread, 2);
        cairo_fill(cr);
    }
    set_colour(cr, colour, 1);
    trace_board(cr, layout, 0, 0);
    cairo_fill(cr);
}

/* Faint streaks that sway together. The seed is fixed, so it is the same plank at every size. */
static void paint_grain(cairo_t *cr, const Layout *layout)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    double left, top, right, bottom;

    cairo_save(cr);
    trace_board(cr, layout, 0, 0);
    cairo_clip(cr);
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    cairo_translate(cr, left, top);
    cairo_scale(cr, fmax(right - left, bottom - top), fmax(right - left, bottom - top));
    for (int streak = 0; streak < 260; streak++) {
        double x = g_rand_double_range(random, -0.02, 1.02);
        double sway = 0.03 * sin(5 * x) + g_rand_double_range(random, -0.006, 0.006);
        gboolean broad = streak % 8 == 0;

        set_colour(cr, COLOUR_WOOD_GRAIN, g_rand_double_range(random, 0.01, broad ? 0.04 : 0.09));
        cairo_set_line_width(cr, g_rand_double_range(random, 0.3, 1) * (broad ? 0.05 : 0.003));
        cairo_move_to(cr, x, -0.01);
        cairo_curve_to(cr, x + sway, 0.3, x - sway, 0.65, x + sway / 3, 1.01);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

/* Stones stand where the lines cross. */
static void paint_crossings(cairo_t *cr, const Layout *layout)
{
    int columns = layout->columns, cells = columns * layout->rows;

    for (int top = 0; top < columns; top++)
        trace_line(cr, layout_centre(layout, top), layout_centre(layout, cells - columns + top), 1);
    for (int left = 0; left < cells; left += columns)
        trace_line(cr, layout_centre(layout, left), layout_centre(layout, left + columns - 1), 1);
    set_colour(cr, COLOUR_WOOD_GRID, 0.8);
    cairo_set_line_width(cr, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    cairo_stroke(cr);
}

static gboolean is_star_line(int line, int lines)
{
    int inset = lines >= 13 ? 3 : 2;
    return lines >= 8 && (line == inset || line == lines - 1 - inset);
}

static void paint_star_points(cairo_t *cr, const Layout *layout)
{
    for (int cell = 0; cell < layout->columns * layout->rows; cell++) {
        int row = cell / layout->columns, column = cell % layout->columns;
        gboolean middle = 2 * row + 1 == layout->rows && 2 * column + 1 == layout->columns;

        if (middle || (is_star_line(row, layout->rows) && is_star_line(column, layout->columns)))
            trace_circle(cr, layout_centre(layout, cell), 0.09 * layout->cell);
    }
    set_colour(cr, COLOUR_WOOD_GRID, 1);
    cairo_fill(cr);
}

static void paint_label(cairo_t *cr, PangoLayout *label, const char *text, double x, double y)
{
    int width, height;

    pango_layout_set_text(label, text, -1);
    pango_layout_get_pixel_size(label, &width, &height);
    cairo_move_to(cr, round(x - width / 2.0), round(y - height / 2.0));
    pango_cairo_show_layout(cr, label);
}

static void paint_coordinates(cairo_t *cr, const Layout *layout)
{
    g_autoptr(PangoLayout) label = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    gboolean paper = !layout->stones && !layout->discs && !layout->nested;
    double away = (paper ? 0.6 : 0.76) * layout->cell;
    double size = paper ? fmin(0.14 * layout->cell, 16) : 0.3 * layout->cell;
    Point below = layout_direction(layout, (Point){0, away});
    Point beside = layout_direction(layout, (Point){-away, 0});
    char text[12];

    pango_font_description_set_absolute_size(font, fmax(7, size) * PANGO_SCALE);
    pango_layout_set_font_description(label, font);
    set_colour(cr, layout->discs ? COLOUR_PAPER : COLOUR_WOOD_GRID, 0.8);
    for (int column = 0; column < layout->columns; column++) {
        Point at = layout_centre(layout, (layout->rows - 1) * layout->columns + column);
        g_snprintf(text, sizeof text, layout->discs ? "%d" : "%c",
                   (layout->discs ? 1 : 'a') + column);
        paint_label(cr, label, text, at.x + below.x, at.y + below.y);
    }
    for (int row = 0; row < layout->rows && !layout->discs; row++) {
        Point at = layout_centre(layout, row * layout->columns);
        g_snprintf(text, sizeof text, "%d", layout->rows - row);
        paint_label(cr, label, text, at.x + beside.x, at.y + beside.y);
    }
}

/* Marks stand between the lines, of which this draws one for each `step` cells. */
static void paint_squares(cairo_t *cr, const Layout *layout, int step, Colour colour, double width)
{
    double cell = layout->cell, left = layout->origin.x, top = layout->origin.y;
    double right = left + layout->columns * cell, bottom = top + layout->rows * cell;

    for (int i = step; i < layout->columns; i += step)
        trace_line(cr, (Point){left + i * cell, top}, (Point){left + i * cell, bottom}, 1);
    for (int i = step; i < layout->rows; i += step)
        trace_line(cr, (Point){left, top + i * cell}, (Point){right, top + i * cell}, 1);
    set_colour(cr, colour, 1);
    cairo_set_line_width(cr, 2 * ceil(width * cell / 2)); /* even, to cover whole pixels */
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static void paint_empty_board(cairo_t *cr, const Layout *layout)
{
    if (layout->stones) {
        paint_board(cr, layout, COLOUR_WOOD);
        paint_grain(cr, layout);
        paint_crossings(cr, layout);
        paint_star_points(cr, layout);
    } else if (layout->discs) {
        paint_board(cr, layout, COLOUR_RACK);
        trace_board(cr, layout, 0, 0);
        paint_sheen(cr, 0.16);
        paint_holes(cr, layout);
    } else {
        paint_board(cr, layout, COLOUR_PAPER);
        paint_squares(cr, layout, 1, COLOUR_PAPER_GRID, 0.025);
        if (layout->nested)
            paint_squares(cr, layout, 3, COLOUR_INK, 0.06);
    }
}

cairo_surface_t *render_background(const Layout *layout, int width, int height, int scale)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    paint_empty_board(cr, layout);
    if (layout->coordinates)
        paint_coordinates(cr, layout);
    cairo_destroy(cr);
    return image;
}
