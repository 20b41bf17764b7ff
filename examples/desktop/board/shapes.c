#include "shapes.h"

void set_colour(cairo_t *cr, Colour colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, opacity);
}

Colour colour_of_mark(const Layout *layout, int mark)
{
    if (layout->stones)
        return mark == TTT_X ? COLOUR_INK : COLOUR_WHITE;
    if (layout->discs)
        return mark == TTT_X ? COLOUR_RED : COLOUR_LAST;
    return mark == TTT_X ? COLOUR_X : COLOUR_O;
}

void trace_line(cairo_t *cr, Point from, Point to, double part)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_rel_line_to(cr, (to.x - from.x) * part, (to.y - from.y) * part);
}

void trace_circle(cairo_t *cr, Point centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void trace_cross(cairo_t *cr, Point centre, double reach, double part)
{
    double left = centre.x - reach, right = centre.x + reach;
    double top = centre.y - reach, bottom = centre.y + reach;

    trace_line(cr, (Point){left, top}, (Point){right, bottom}, MIN(2 * part, 1));
    if (part > 0.5)
        trace_line(cr, (Point){right, top}, (Point){left, bottom}, 2 * part - 1);
}

void trace_rounded(cairo_t *cr, Point centre, double width, double height, double radius)
{
    double x = width / 2 - radius, y = height / 2 - radius;

    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x + x, centre.y + y, radius, 0, G_PI_2);
    cairo_arc(cr, centre.x - x, centre.y + y, radius, G_PI_2, G_PI);
    cairo_arc(cr, centre.x - x, centre.y - y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, centre.x + x, centre.y - y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

static void set_sheen(cairo_t *cr, double strength)
{
    double left, top, right, bottom, lit = strength > 0;

    cairo_path_extents(cr, &left, &top, &right, &bottom);

    cairo_pattern_t *sheen = cairo_pattern_create_linear(0, top, 0, bottom);
    cairo_pattern_add_color_stop_rgba(sheen, 0, lit, lit, lit, ABS(strength));
    cairo_pattern_add_color_stop_rgba(sheen, 0.5, lit, lit, lit, 0);
    cairo_pattern_add_color_stop_rgba(sheen, 0.5, 1 - lit, 1 - lit, 1 - lit, 0);
    cairo_pattern_add_color_stop_rgba(sheen, 1, 1 - lit, 1 - lit, 1 - lit, ABS(strength));
    cairo_set_source(cr, sheen);
    cairo_pattern_destroy(sheen);
}

void paint_sheen(cairo_t *cr, double strength)
{
    set_sheen(cr, strength);
    cairo_fill(cr);
}

void stroke_sheen(cairo_t *cr, double strength, double width)
{
    set_sheen(cr, strength);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void draw_letter(cairo_t *cr, int mark, Point centre, double size, double progress)
{
    if (mark == TTT_X)
        trace_cross(cr, centre, 0.225 * size, progress);
    else
        cairo_arc_negative(cr, centre.x, centre.y, 0.255 * size, -G_PI_2,
                           -G_PI_2 - 2 * G_PI * progress);
    set_colour(cr, mark == TTT_X ? COLOUR_X : COLOUR_O, 1);
    cairo_set_line_width(cr, 0.1 * size);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static void fill_disc(cairo_t *cr, Point centre, double radius, cairo_pattern_t *shading)
{
    cairo_set_source(cr, shading);
    trace_circle(cr, centre, radius);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);
}

/* Lit from the top left. It settles onto the board from a little above. */
static void draw_stone(cairo_t *cr, int mark, Point centre, double size, double progress)
{
    double radius = size * (0.47 + 0.1 * (1 - progress));
    Point below = {centre.x + 0.08 * radius, centre.y + 0.14 * radius};
    Point gleam = {centre.x - 0.35 * radius, centre.y - 0.4 * radius};
    double light = mark == TTT_X ? 0.45 : 1;
    double body = mark == TTT_X ? 0.13 : 0.94;
    double rim = mark == TTT_X ? 0.03 : 0.72;

    cairo_pattern_t *shadow =
        cairo_pattern_create_radial(below.x, below.y, 0.7 * radius, below.x, below.y, 1.1 * radius);
    cairo_pattern_add_color_stop_rgba(shadow, 0, 0.15, 0.08, 0, 0.55 * progress);
    cairo_pattern_add_color_stop_rgba(shadow, 1, 0.15, 0.08, 0, 0);
    fill_disc(cr, below, 1.1 * radius, shadow);

    cairo_pattern_t *face =
        cairo_pattern_create_radial(gleam.x, gleam.y, 0, gleam.x, gleam.y, 1.6 * radius);
    cairo_pattern_add_color_stop_rgba(face, 0, light, light, light, progress);
    cairo_pattern_add_color_stop_rgba(face, 0.45, body, body, body, progress);
    cairo_pattern_add_color_stop_rgba(face, 1, rim, rim, rim, progress);
    fill_disc(cr, centre, radius, face);
}

void draw_mark(cairo_t *cr, int mark, gboolean stone, Point centre, double size, double progress)
{
    (stone ? draw_stone : draw_letter)(cr, mark, centre, size, progress);
}

/* It has a raised rim. The ring tells the second player's discs apart without their colour. */
void draw_disc(cairo_t *cr, int mark, Point centre, double size, double opacity)
{
    trace_circle(cr, centre, 0.47 * size);
    set_colour(cr, mark == TTT_X ? COLOUR_RED : COLOUR_LAST, opacity);
    cairo_fill(cr);
    trace_circle(cr, centre, 0.38 * size);
    stroke_sheen(cr, 0.22 * opacity, 0.18 * size);
    trace_circle(cr, centre, 0.28 * size);
    stroke_sheen(cr, -0.35 * opacity, 0.03 * size);
    if (mark == TTT_O) {
        trace_circle(cr, centre, 0.235 * size);
        set_colour(cr, COLOUR_O, opacity);
        cairo_set_line_width(cr, 0.05 * size);
        cairo_stroke(cr);
    }
}
