#include "overlay.h"

#include "../../board/shapes.h"

#include <math.h>
#include <pango/pangocairo.h>

#define COLOUR_LABEL ((Colour)0x17336B)
#define COLOUR_DRAWN ((Colour)0x5F6B73)

typedef struct Painter {
    cairo_t *cr;
    const Layout *layout;
    PangoLayout *text;
    gboolean letters; /* the marks are X and O, which leave no room for text in the middle */
    double unit;      /* the side of a cell, or less where cells are large */
} Painter;

/* Centred, at `height` or as much smaller as it takes to fit `width`; both are in units. */
static void write_at(const Painter *painter, Point at, const char *text, double height,
                     double width, Colour colour)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    PangoRectangle ink, box;

    pango_font_description_set_absolute_size(font, round(height * painter->unit) * PANGO_SCALE);
    pango_layout_set_font_description(painter->text, font);
    pango_layout_set_text(painter->text, text, -1);
    pango_layout_get_pixel_extents(painter->text, &ink, &box);
    if (ink.width > width * painter->unit) {
        double fitting = floor(height * painter->unit * width * painter->unit / ink.width);

        pango_font_description_set_absolute_size(font, MAX(fitting, 6) * PANGO_SCALE);
        pango_layout_set_font_description(painter->text, font);
        pango_layout_get_pixel_extents(painter->text, &ink, &box);
    }
    set_colour(painter->cr, colour, 1);
    cairo_move_to(painter->cr, round(at.x - box.width / 2.0), round(at.y - box.height / 2.0));
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

static void fill_circle(const Painter *painter, Point at, double radius, Colour colour,
                        double opacity)
{
    trace_circle(painter->cr, at, radius * painter->unit);
    set_colour(painter->cr, colour, opacity);
    cairo_fill(painter->cr);
}

static void stroke_with(const Painter *painter, Colour colour, double width)
{
    set_colour(painter->cr, colour, 1);
    cairo_set_line_width(painter->cr, width * painter->unit);
    cairo_stroke(painter->cr);
}

static Point offset_from(const Painter *painter, int cell, double right, double down)
{
    Point at = layout_centre(painter->layout, cell);
    return (Point){at.x + right * painter->layout->cell, at.y + down * painter->layout->cell};
}

static Colour colour_against(int mark)
{
    return mark == TTT_X ? COLOUR_WHITE : COLOUR_INK;
}

/* ---- What the record says -------------------------------------------------------------------- */

static gboolean is_struck_through(const ttt_game *game, int cell)
{
    int32_t line[TTT_MAX_SIDE];

    for (int i = 0, length; (length = ttt_game_winning_line(game, i, line, TTT_MAX_SIDE)) > 0; i++)
        while (length-- > 0)
            if (line[length] == cell)
                return TRUE;
    return FALSE;
}

static void write_on_mark(const Painter *painter, const ttt_game *game, int cell, const char *text,
                          gboolean last)
{
    int mark = ttt_game_mark(game, cell);
    Colour stress = mark == TTT_X ? COLOUR_LAST : COLOUR_RED;

    if (!painter->letters && is_struck_through(game, cell))
        fill_circle(painter, layout_centre(painter->layout, cell), 0.32,
                    colour_of_mark(painter->layout, mark), 1);

    if (painter->letters)
        write_at(painter, offset_from(painter, cell, 0.33, -0.33), text, 0.3, 0.5, COLOUR_INK);
    else
        write_at(painter, layout_centre(painter->layout, cell), text, 0.42, 0.74,
                 last ? stress : colour_against(mark));
}

/* A dot, or a ring if the cell has a label, so that it does not look like a numbered stone. */
static void paint_next_move(const Painter *painter, int cell, int turn, const CellOverlay *shown)
{
    Point at = layout_centre(painter->layout, cell);
    double radius = *shown->label ? 0.36 : 0.17;

    if (*shown->label && !painter->letters)
        fill_circle(painter, at, shown->next ? radius : 0.3,
                    painter->layout->stones ? COLOUR_WOOD : COLOUR_PAPER, 0.95);
    if (shown->next && !*shown->label)
        fill_circle(painter, at, radius, colour_of_mark(painter->layout, turn), 0.9);
    if (shown->next) {
        trace_circle(painter->cr, at, radius * painter->unit);
        stroke_with(painter,
                    shown->next == NEXT_MAIN ? COLOUR_CURSOR
                                             : colour_of_mark(painter->layout, turn),
                    shown->next == NEXT_MAIN ? 0.09 : 0.05);
    }
    if (*shown->label)
        write_at(painter, at, shown->label, 0.38, shown->next ? 0.6 : 0.9, COLOUR_LABEL);
}

struct phrase threat_sign(const ttt_game *game, int threat)
{
    int k = ttt_game_k(game);

    switch (threat) {
    case TTT_THREAT_THREE:
        return make_phrase("%d", k - 2);
    case TTT_THREAT_DOUBLE_THREE:
        return make_phrase("%d%d", k - 2, k - 2);
    case TTT_THREAT_FOUR:
        return make_phrase("%d", k - 1);
    case TTT_THREAT_FOUR_THREE:
        return make_phrase("%d%d", k - 1, k - 2);
    case TTT_THREAT_OPEN_FOUR:
        return make_phrase("%d+", k - 1);
    default:
        return make_phrase("%d", k);
    }
}

static void paint_threat(const Painter *painter, const ttt_game *game, int cell, int mark,
                         int threat)
{
    double corner = mark == TTT_X ? -0.26 : 0.26;
    Point at = offset_from(painter, cell, corner, corner);

    trace_rounded(painter->cr, at, 0.46 * painter->unit, 0.36 * painter->unit, 0.1 * painter->unit);
    set_colour(painter->cr, colour_of_mark(painter->layout, mark), 0.92);
    cairo_fill_preserve(painter->cr);
    stroke_with(painter, COLOUR_RED, threat >= TTT_THREAT_FOUR_THREE ? 0.06 : 0);
    write_at(painter, at, threat_sign(game, threat).text, 0.27, 0.4, colour_against(mark));
}

/* On a cell with text, it is small and in a corner. */
static void paint_sign(const Painter *painter, int cell, int sign, gboolean aside)
{
    cairo_t *cr = painter->cr;
    Point at = offset_from(painter, cell, aside ? -0.3 : 0, aside ? -0.3 : 0);
    double reach = (aside ? 0.14 : 0.22) * painter->unit;

    if (sign == TTT_SIGN_TRIANGLE) {
        cairo_move_to(cr, at.x, at.y - 1.2 * reach);
        cairo_line_to(cr, at.x + 1.1 * reach, at.y + 0.7 * reach);
        cairo_line_to(cr, at.x - 1.1 * reach, at.y + 0.7 * reach);
        cairo_close_path(cr);
    } else if (sign == TTT_SIGN_SQUARE) {
        trace_rounded(cr, at, 1.8 * reach, 1.8 * reach, 0);
    } else if (sign == TTT_SIGN_CROSS) {
        trace_cross(cr, at, 0.9 * reach, 1);
    } else {
        trace_circle(cr, at, sign == TTT_SIGN_DOT ? 0.04 * painter->unit : reach);
    }
    set_colour(cr, COLOUR_WHITE, 1);
    cairo_set_line_width(cr, 0.15 * painter->unit);
    cairo_stroke_preserve(cr);
    stroke_with(painter, COLOUR_LABEL, 0.08);
}

static void paint_arrow(const Painter *painter, int start, int end, gboolean has_head)
{
    Point from = layout_centre(painter->layout, start);
    Point to = layout_centre(painter->layout, end);
    double back = atan2(from.y - to.y, from.x - to.x), barb = 0.35 * painter->unit;

    trace_line(painter->cr, from, to, 1);
    for (int side = -1; side <= 1 && has_head; side += 2)
        trace_line(
            painter->cr, to,
            (Point){to.x + barb * cos(back + side * 0.5), to.y + barb * sin(back + side * 0.5)}, 1);
    stroke_with(painter, COLOUR_CURSOR, 0.09);
}

static void paint_arrows(const Painter *painter, const Study *study)
{
    int count = ttt_record_arrows(study->record, study_node(study), study->game, NULL, 0);
    g_autofree int32_t *numbers = g_new(int32_t, count);

    ttt_record_arrows(study->record, study_node(study), study->game, numbers, (size_t)count);
    for (int i = 0; i < count; i += 3)
        paint_arrow(painter, numbers[i], numbers[i + 1], numbers[i + 2]);
}

static void paint_record(const Painter *painter, const ttt_game *game, const Overlay *overlay)
{
    for (int cell = 0; cell < painter->layout->columns * painter->layout->rows; cell++) {
        const CellOverlay *shown = &overlay->cells[cell];
        int mark = ttt_game_mark(game, cell);

        if (mark == TTT_NONE && shown->offered)
            draw_mark(painter->cr, TTT_X, painter->layout->stones,
                      layout_centre(painter->layout, cell), 0.6 * painter->layout->cell, 1);
        if (mark != TTT_NONE && (shown->number || *shown->label))
            write_on_mark(painter, game, cell,
                          *shown->label ? shown->label : make_phrase("%d", shown->number).text,
                          cell == ttt_game_last_move(game));
        else if (shown->next || *shown->label)
            paint_next_move(painter, cell, ttt_game_turn(game), shown);
        if (overlay->signs[cell])
            paint_sign(painter, cell, overlay->signs[cell],
                       *shown->label || shown->next || (mark != TTT_NONE && shown->number));
        if (shown->defends) {
            trace_circle(painter->cr, layout_centre(painter->layout, cell), 0.43 * painter->unit);
            stroke_with(painter, COLOUR_HINT, 0.12);
        }
    }
    if (overlay->with_arrows)
        paint_arrows(painter, overlay->with_arrows);
}

/* ---- What the engine says -------------------------------------------------------------------- */

/* Estimates are round and proofs are square, so that colour is not all that tells them apart. */
static void paint_candidate(const Painter *painter, struct ranked_move move, gboolean best)
{
    static const Colour colours[] = {[TTT_OUTCOME_UNKNOWN] = COLOUR_X,
                                     [TTT_OUTCOME_LOSS] = COLOUR_RED,
                                     [TTT_OUTCOME_DRAW] = COLOUR_DRAWN,
                                     [TTT_OUTCOME_WIN] = COLOUR_HINT};
    Point at = layout_centre(painter->layout, move.cell);
    double side = 0.88 * painter->unit;
    struct phrase text = move.outcome == TTT_OUTCOME_DRAW ? safe_text("=") : describe_worth(move);

    if (move.outcome == TTT_OUTCOME_WIN || move.outcome == TTT_OUTCOME_LOSS)
        text =
            make_phrase("%c%d", move.outcome == TTT_OUTCOME_WIN ? 'W' : 'L', winning_moves(move));
    trace_rounded(painter->cr, at, side, side, move.outcome ? side / 8 : side / 2);
    set_colour(painter->cr, colours[move.outcome], 1);
    cairo_fill_preserve(painter->cr);
    stroke_with(painter, painter->layout->stones ? COLOUR_WHITE : COLOUR_LAST, best ? 0.07 : 0);
    write_at(painter, at, text.text, 0.32, 0.72, COLOUR_WHITE);
}

static void paint_line(const Painter *painter, const ttt_game *game, const Line *line)
{
    g_autoptr(ttt_game) end = copy_of_game(game);
    int length = line->move.outcome ? line->length : MIN(line->length, SHOWN_PLIES);
    int numbers[TTT_MAX_CELLS] = {0};

    for (int i = 0; i < length; i++)
        if (ttt_game_move(end, line->cells[i]) == TTT_OK && line->cells[i] != TTT_PASS)
            numbers[line->cells[i]] = i + 1;
    cairo_push_group(painter->cr);
    paint_scene(painter->cr, painter->layout, &STILL_SCENE(end));
    cairo_pop_group_to_source(painter->cr);
    cairo_paint_with_alpha(painter->cr, 0.7);
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        if (numbers[cell] && ttt_game_mark(end, cell) != TTT_NONE)
            write_on_mark(painter, end, cell, make_phrase("%d", numbers[cell]).text,
                          numbers[cell] == 1);
}

static void paint_analysis(const Painter *painter, const ttt_game *game, const Overlay *overlay)
{
    for (int rank = 0; rank < overlay->count; rank++) {
        int cell = overlay->lines[rank].move.cell;

        if (cell == TTT_PASS)
            continue;
        paint_candidate(painter, overlay->lines[rank].move, rank == 0);
        if (overlay->cells[cell].next == NEXT_MAIN) { /* the score hides its ring */
            fill_circle(painter, offset_from(painter, cell, 0.32, -0.32), 0.15, COLOUR_WHITE, 1);
            fill_circle(painter, offset_from(painter, cell, 0.32, -0.32), 0.1, COLOUR_CURSOR, 1);
        }
    }
    for (int cell = 0; cell < painter->layout->columns * painter->layout->rows; cell++)
        for (int mark = TTT_X; mark <= TTT_O; mark++)
            if (overlay->cells[cell].threats[mark])
                paint_threat(painter, game, cell, mark, overlay->cells[cell].threats[mark]);
    if (overlay->wrong >= 0 && overlay->wrong != TTT_PASS) {
        trace_circle(painter->cr, layout_centre(painter->layout, overlay->wrong),
                     0.47 * painter->layout->cell);
        stroke_with(painter, COLOUR_RED, 0.1);
    }
}

void paint_overlay(cairo_t *cr, const Layout *layout, Scene scene, const void *data)
{
    const Overlay *overlay = data;
    const Line *previewed = overlay->previewed;
    const ttt_game *game = scene.game;
    g_autoptr(PangoLayout) text = pango_cairo_create_layout(cr);
    gboolean letters = !layout->stones && !layout->discs;
    Painter painter = {cr, layout, text, letters,
                       MIN((layout->stones ? 1 : 0.72) * layout->cell, 64)};
    int last = ttt_game_last_move(game);

    for (int rank = 0; rank < overlay->count; rank++)
        if (overlay->lines[rank].move.cell == apply_gravity(game, scene.preview))
            previewed = &overlay->lines[rank];
    if (!letters && last >= 0 && last != TTT_PASS && overlay->cells[last].number && !previewed)
        scene.hides_last = TRUE; /* the dot that marks it would hide its number */
    if (previewed)
        scene.preview = -1;
    paint_scene(cr, layout, &scene);
    if (previewed) {
        paint_line(&painter, game, previewed);
    } else {
        paint_record(&painter, game, overlay);
        paint_analysis(&painter, game, overlay);
    }
}
