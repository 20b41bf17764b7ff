/* What a diagram shows on top of the position: numbers, labels, signs and lines. */
#include "diagram.h"

enum {
    EVERY_DIAGRAM_FLAG = TTT_DIAGRAM_COORDINATES | TTT_DIAGRAM_NUMBERS | TTT_DIAGRAM_LAST_MOVE,
    TEXT_SIZE = 20,
    CORNER_TEXT_SIZE = 9,
    LEAST_TEXT_SIZE = 11,
    TEXT_ROOM = 27,     /* on a piece */
    CORNER_OFFSET = 13, /* from a cell's centre, both ways */
    ARROW_HEAD = 14,
};

static const char markup_colour[] = "#0a7a55";

int ttt_diagram_begin(struct ttt_diagram *diagram, struct ttt_text *out, const ttt_game *game,
                      int flags)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (flags & ~EVERY_DIAGRAM_FLAG)
        return TTT_E_UNSUPPORTED;
    *diagram = (struct ttt_diagram){.canvas = ttt_canvas_draw(out, game, flags), .flags = flags};
    return TTT_OK;
}

/* A cross or a nought leaves room only in the corners of its square. */
static bool holds_letter(const struct ttt_canvas *canvas, int cell)
{
    return canvas->look->pieces == TTT_LETTERS && ttt_game_mark(canvas->game, cell) != TTT_NONE;
}

static const char *ink_for(const struct ttt_canvas *canvas, int cell)
{
    const ttt_game *game = canvas->game;
    return canvas->look
        ->on_piece[ttt_is_drawn_pale(game, cell) ? TTT_NONE : ttt_game_mark(game, cell)];
}

void ttt_diagram_line(struct ttt_diagram *diagram, int from, int to, bool is_arrow)
{
    const struct ttt_canvas *canvas = &diagram->canvas;
    int x = ttt_canvas_x(canvas, to), y = ttt_canvas_y(canvas, to);
    int dx = ttt_canvas_x(canvas, from) - x, dy = ttt_canvas_y(canvas, from) - y;
    ttt_svg(canvas->out, "<path fill='none' stroke='%s' stroke-width='4' d='M%d %dl%d %d",
            markup_colour, x, y, dx, dy);
    if (is_arrow) {
        int length = TTT_CELL_SIZE;
        while (length * length < dx * dx + dy * dy)
            length += 4;
        dx = dx * ARROW_HEAD / length;
        dy = dy * ARROW_HEAD / length;
        ttt_svg(canvas->out, "M%d %dL%d %dl%d %d", x + dx - dy / 2, y + dy + dx / 2, x, y,
                dx + dy / 2, dy - dx / 2);
    }
    ttt_svg(canvas->out, "'/>\n");
}

static int clamped(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

/* Text shrinks to fit its piece. What is still too long gets a plate, and stays in the picture. */
void ttt_diagram_label(struct ttt_diagram *diagram, int cell, const char *at, const char *end)
{
    const struct ttt_canvas *canvas = &diagram->canvas;
    if (at == end || ttt_cells_hold(&diagram->with_text, cell))
        return;
    ttt_cells_add(&diagram->with_text, cell);

    bool in_corner = holds_letter(canvas, cell);
    int x = ttt_canvas_x(canvas, cell), y = ttt_canvas_y(canvas, cell);
    int hundredths = ttt_svg_text_width(at, end);
    int size = in_corner ? CORNER_TEXT_SIZE
                         : clamped(100 * TEXT_ROOM / hundredths, LEAST_TEXT_SIZE, TEXT_SIZE);
    if (size * hundredths / 100 > canvas->width)
        size = clamped(100 * canvas->width / hundredths, 1, size);
    int half = size * hundredths / 200 + 1;
    if (in_corner) {
        x += clamped(TTT_CELL_SIZE / 2 - 2 - half, 0, CORNER_OFFSET);
        y += CORNER_OFFSET + 1;
    }

    const char *ink = ink_for(canvas, cell);
    bool is_on_lines =
        canvas->look->pieces == TTT_STONES && ttt_game_mark(canvas->game, cell) == TTT_NONE;
    if (is_on_lines || 2 * half > TEXT_ROOM + 6) {
        if (2 * half < canvas->width)
            x = clamped(x, half, canvas->width - half);
        ttt_svg(canvas->out, "<rect x='%d' y='%d' width='%d' height='%d' rx='4' fill='%s'/>",
                x - half, y - size / 2, 2 * half, size, canvas->look->piece[TTT_NONE]);
        ink = canvas->look->on_piece[TTT_NONE];
    }
    ttt_svg(canvas->out, "<text x='%d' y='%d' font-size='%d' font-weight='bold' fill='%s'>", x,
            y + (size * 36 + 50) / 100, size, ink);
    ttt_svg_escape(canvas->out, at, end);
    ttt_svg(canvas->out, "</text>\n");
}

/* From the last move back, since under vanishing a cell may have had several. */
static void draw_numbers(struct ttt_diagram *diagram)
{
    const ttt_game *game = diagram->canvas.game;
    for (int ply = game->plies; ply-- > 0;) {
        char digits[sizeof "1354"];
        struct ttt_text number = ttt_text_begin(digits, sizeof digits);
        ttt_text_int(&number, ply + 1);
        if (ttt_game_mark(game, game->history[ply]) > TTT_NONE)
            ttt_diagram_label(diagram, game->history[ply], digits, digits + number.length);
    }
}

/* Where a cell's centre is in use, the sign goes small into a corner. */
static void draw_sign(const struct ttt_diagram *diagram, int cell, int sign)
{
    static const char *const outlines[] = {
        [TTT_SIGN_TRIANGLE] = "M0-11 10 7H-10z",
        [TTT_SIGN_SQUARE] = "M-8-8H8V8H-8z",
        [TTT_SIGN_CIRCLE] = "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0-9 0",
        [TTT_SIGN_CROSS] = "M-8-8 8 8M8-8-8 8",
        [TTT_SIGN_DOT] = "M-3-3H3V3H-3zM-1-1H1V1H-1z",
    };
    const struct ttt_canvas *canvas = &diagram->canvas;
    int x = ttt_canvas_x(canvas, cell), y = ttt_canvas_y(canvas, cell);
    bool is_empty = ttt_game_mark(canvas->game, cell) == TTT_NONE;
    bool in_corner = holds_letter(canvas, cell) || ttt_cells_hold(&diagram->with_text, cell);
    if (in_corner)
        ttt_svg(canvas->out, "<g transform='translate(%d %d) scale(.55)'>", x + CORNER_OFFSET,
                y - CORNER_OFFSET);
    else if (canvas->look->pieces == TTT_LETTERS) /* so that it is not taken for a move */
        ttt_svg(canvas->out, "<g transform='translate(%d %d) scale(.6)'>", x, y);
    else
        ttt_svg(canvas->out, "<g transform='translate(%d %d)'>", x, y);
    if (in_corner || is_empty)
        ttt_svg(canvas->out, "<circle r='14' fill='%s'/>", canvas->look->piece[TTT_NONE]);
    ttt_svg(canvas->out, "<path d='%s' fill='none' stroke='%s' stroke-width='3'/></g>\n",
            outlines[sign], in_corner || is_empty ? markup_colour : ink_for(canvas, cell));
}

int ttt_diagram_end(struct ttt_diagram *diagram)
{
    if (diagram->flags & TTT_DIAGRAM_NUMBERS)
        draw_numbers(diagram);
    for (int sign = TTT_SIGN_TRIANGLE; sign <= TTT_SIGN_DOT; sign++)
        for (int cell = 0; cell < ttt_board_cells(&diagram->canvas.game->position.board); cell++)
            if (ttt_cells_hold(&diagram->with_sign[sign], cell))
                draw_sign(diagram, cell, sign);
    ttt_svg(diagram->canvas.out, "</svg>\n");
    return ttt_text_end(diagram->canvas.out);
}

int ttt_game_diagram(const ttt_game *game, int flags, char *svg, size_t size)
{
    struct ttt_text out = ttt_text_begin(svg, size);
    struct ttt_diagram diagram;
    int error = ttt_diagram_begin(&diagram, &out, game, flags);
    return error ? error : ttt_diagram_end(&diagram);
}
