#include "canvas.h"

#include "../../rules/ultimate.h"
#include "../words.h"

enum {
    EDGE_MARGIN = 6,
    NAMES_MARGIN = 26,
    SMALL_BOARDS = 9,
    SMALL_BOARD_SIZE = 3 * TTT_CELL_SIZE,
    USUAL_PIXELS = 480, /* on the longer side, unless cells would then exceed the next */
    MOST_CELL_PIXELS = 64,
};

/* The pieces are those that the game's words name. */
static const struct ttt_look *look_of(const ttt_game *game)
{
    static const struct ttt_look letters = {TTT_LETTERS,
                                            .radius = 10,
                                            .highlight_radius = 17,
                                            .paper = "#fff",
                                            .lines = "#444",
                                            .highlight = "#ffe27a",
                                            .piece = {"#fff", "#17508f", "#c8401e"},
                                            .on_piece = {"#000", "#000", "#000"}};
    static const struct ttt_look stones = {TTT_STONES,
                                           .radius = 18,
                                           .highlight_radius = 23,
                                           .paper = "#f8ecd0",
                                           .lines = "#5c4a2a",
                                           .highlight = "#f0602e",
                                           .piece = {"#f8ecd0", "#1c1c1c", "#fff"},
                                           .on_piece = {"#000", "#fff", "#000"}};
    static const struct ttt_look discs = {TTT_DISCS,
                                          .radius = 16,
                                          .highlight_radius = 20,
                                          .paper = "#d3e3f6",
                                          .lines = "#2c5384",
                                          .highlight = "#17365e",
                                          .piece = {"#fff", "#c62828", "#fdd835"},
                                          .on_piece = {"#000", "#fff", "#000"}};
    const char *first = ttt_side_word(&game->position, TTT_X);
    return strcmp(first, "Black") == 0 ? &stones : strcmp(first, "Red") == 0 ? &discs : &letters;
}

static bool has_small_boards(const ttt_game *game)
{
    return game->position.rules & TTT_RULE_ULTIMATE;
}

static int small_board_centre(int index)
{
    return ttt_ultimate_cell(index, 4);
}

bool ttt_is_drawn_pale(const ttt_game *game, int cell)
{
    if (has_small_boards(game))
        return ttt_is_side(ttt_game_small_board(game, ttt_ultimate_board(cell)));
    int mark = ttt_game_mark(game, cell);
    return game->state == TTT_OK && ttt_game_next_to_vanish(game, mark) == cell;
}

/* ---- Under the pieces ---- */

/* The title is what a screen reader says. */
static void open_picture(const struct ttt_canvas *canvas)
{
    const ttt_game *game = canvas->game;
    int width = canvas->width, height = canvas->height, longer = width > height ? width : height;
    int pixels = longer * MOST_CELL_PIXELS / TTT_CELL_SIZE;
    pixels = pixels < USUAL_PIXELS ? pixels : USUAL_PIXELS;
    ttt_svg(canvas->out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "role='img' font-family='sans-serif' text-anchor='middle' stroke-linecap='round' "
            "stroke-linejoin='round'>\n<title>%dx%d board",
            width * pixels / longer, height * pixels / longer, width, height, ttt_game_width(game),
            ttt_game_height(game));
    char result[80];
    if (game->state == TTT_OK)
        ttt_svg(canvas->out, ". %s to move", ttt_side_word(&game->position, game->side));
    else if (ttt_game_describe_result(game, result, sizeof result) > 0)
        ttt_svg(canvas->out, ". %s", result);
    ttt_svg(canvas->out, "</title>\n<rect width='%d' height='%d' rx='8' fill='%s'/>\n", width,
            height, canvas->look->paper);
}

/* Columns in a rack go by number, and its rows by nothing. */
static void draw_names(const struct ttt_canvas *canvas)
{
    int columns = ttt_game_width(canvas->game), rows = ttt_game_height(canvas->game);
    bool is_rack = canvas->look->pieces == TTT_DISCS;
    ttt_svg(canvas->out, "<g font-size='%d' fill='%s'>", columns + rows > 16 ? 17 : 13,
            canvas->look->lines);
    for (int column = 0; column < columns; column++) {
        ttt_svg(canvas->out, "<text x='%d' y='%d'>", ttt_canvas_x(canvas, column),
                canvas->height - 9);
        if (is_rack)
            ttt_text_int(canvas->out, column + 1);
        else
            ttt_text_char(canvas->out, (char)('a' + column));
        ttt_svg(canvas->out, "</text>");
    }
    for (int row = 0; row < rows && !is_rack; row++)
        ttt_svg(canvas->out, "<text x='%d' y='%d'>%d</text>", canvas->left / 2 + 1,
                ttt_canvas_y(canvas, row * columns) + 5, rows - row);
    ttt_svg(canvas->out, "</g>\n");
}

static void fill_square(const struct ttt_canvas *canvas, int centre, int size, const char *colour)
{
    ttt_svg(canvas->out, "<rect x='%d' y='%d' width='%d' height='%d' rx='5' fill='%s'/>\n",
            ttt_canvas_x(canvas, centre) - size / 2, ttt_canvas_y(canvas, centre) - size / 2, size,
            size, colour);
}

/* Every `step`th line between the squares. */
static void draw_dividers(const struct ttt_canvas *canvas, int step, int thickness)
{
    int columns = ttt_game_width(canvas->game), rows = ttt_game_height(canvas->game);
    ttt_svg(canvas->out, "<path stroke='%s' stroke-width='%d' d='", canvas->look->lines, thickness);
    for (int column = step; column < columns; column += step)
        ttt_svg(canvas->out, "M%d %dv%d", canvas->left + column * TTT_CELL_SIZE, canvas->top,
                rows * TTT_CELL_SIZE);
    for (int row = step; row < rows; row += step)
        ttt_svg(canvas->out, "M%d %dh%d", canvas->left, canvas->top + row * TTT_CELL_SIZE,
                columns * TTT_CELL_SIZE);
    ttt_svg(canvas->out, "'/>\n");
}

static void shade_small_boards(const struct ttt_canvas *canvas)
{
    for (int index = 0; index < SMALL_BOARDS; index++) {
        int centre = small_board_centre(index), state = ttt_game_small_board(canvas->game, index);
        if (state == TTT_SMALL_DRAWN)
            fill_square(canvas, centre, SMALL_BOARD_SIZE, "#ddd");
        if (state != TTT_SMALL_PLAYABLE)
            continue;
        /* The frame shows in grey too. */
        ttt_svg(canvas->out, "<g stroke='#23803c' stroke-width='3'>");
        fill_square(canvas, centre, SMALL_BOARD_SIZE - 7, "#e0f4e0");
        ttt_svg(canvas->out, "</g>");
    }
}

static void draw_star(const struct ttt_canvas *canvas, int row, int column)
{
    int cell = ttt_game_cell(canvas->game, row, column);
    ttt_svg(canvas->out, "<circle cx='%d' cy='%d' r='4' fill='%s'/>", ttt_canvas_x(canvas, cell),
            ttt_canvas_y(canvas, cell), canvas->look->lines);
}

static void draw_crossings(const struct ttt_canvas *canvas)
{
    int columns = ttt_game_width(canvas->game), rows = ttt_game_height(canvas->game);
    int x = ttt_canvas_x(canvas, 0), y = ttt_canvas_y(canvas, 0);
    int across = (columns - 1) * TTT_CELL_SIZE, down = (rows - 1) * TTT_CELL_SIZE;
    ttt_svg(canvas->out, "<g fill='none' stroke='%s'><path d='", canvas->look->lines);
    for (int column = 1; column < columns - 1; column++)
        ttt_svg(canvas->out, "M%d %dv%d", x + column * TTT_CELL_SIZE, y - 4 * !down,
                down ? down : 8);
    for (int row = 1; row < rows - 1; row++)
        ttt_svg(canvas->out, "M%d %dh%d", x - 4 * !across, y + row * TTT_CELL_SIZE,
                across ? across : 8);
    ttt_svg(canvas->out, "'/><path stroke-width='2' d='M%d %dh%dv%dh%dz'/></g>\n", x, y, across,
            down, -across);

    int shorter = columns < rows ? columns : rows, inset = shorter < 13 ? 2 : 3;
    if (shorter < 9)
        return;
    for (int corner = 0; corner < 4; corner++)
        draw_star(canvas, corner / 2 ? rows - 1 - inset : inset,
                  corner % 2 ? columns - 1 - inset : inset);
    if (columns % 2 && rows % 2)
        draw_star(canvas, rows / 2, columns / 2);
}

/* A band behind each line, and a spot behind the last move. */
static void draw_highlights(const struct ttt_canvas *canvas)
{
    const struct ttt_look *look = canvas->look;
    int size = 2 * look->highlight_radius, length;
    int32_t line[TTT_MAX_SIDE];
    for (int i = 0; (length = ttt_game_winning_line(canvas->game, i, line, TTT_MAX_SIDE)) > 0; i++)
        ttt_svg(canvas->out,
                "<path d='M%d %dL%d %d' stroke='%s' stroke-width='%d' opacity='.5'/>\n",
                ttt_canvas_x(canvas, line[0]), ttt_canvas_y(canvas, line[0]),
                ttt_canvas_x(canvas, line[length - 1]), ttt_canvas_y(canvas, line[length - 1]),
                look->highlight, has_small_boards(canvas->game) ? 3 * size : size);

    int last = ttt_game_last_move(canvas->game);
    if (last < 0 || last == TTT_PASS)
        return;
    if (look->pieces == TTT_LETTERS)
        fill_square(canvas, last, size, look->highlight);
    else
        ttt_svg(canvas->out, "<circle cx='%d' cy='%d' r='%d' fill='%s'/>\n",
                ttt_canvas_x(canvas, last), ttt_canvas_y(canvas, last), look->highlight_radius,
                look->highlight);
}

/* ---- The pieces ---- */

/* Leaves the element open for more attributes. */
static void begin_piece(const struct ttt_canvas *canvas, int cell, bool is_cross, int radius)
{
    int x = ttt_canvas_x(canvas, cell), y = ttt_canvas_y(canvas, cell), side = 2 * (radius - 1);
    if (is_cross)
        ttt_svg(canvas->out, "<path d='M%d %dl%d %dm0 %dl%d %d'", x - side / 2, y - side / 2, side,
                side, -side, -side, side);
    else
        ttt_svg(canvas->out, "<circle cx='%d' cy='%d' r='%d'", x, y, radius);
}

/* All the pieces of one side or, for TTT_NONE, the holes of a rack. */
static void draw_pieces(const struct ttt_canvas *canvas, int mark)
{
    const struct ttt_look *look = canvas->look;
    const struct ttt_board *board = &canvas->game->position.board;
    bool is_letter = look->pieces == TTT_LETTERS;
    if (is_letter)
        ttt_svg(canvas->out, "<g fill='none' stroke='%s' stroke-width='4'>", look->piece[mark]);
    else
        ttt_svg(canvas->out, "<g fill='%s' stroke='%s' stroke-width='1.5'>", look->piece[mark],
                mark == TTT_NONE ? "#9db7d8" : "#1c1c1c");
    for (int cell = 0; cell < ttt_board_cells(board); cell++) {
        if (ttt_board_at(board, cell) != mark)
            continue;
        begin_piece(canvas, cell, is_letter && mark == TTT_X, look->radius);
        if (ttt_is_drawn_pale(canvas->game, cell))
            ttt_svg(canvas->out,
                    is_letter ? " opacity='.3'" : " fill-opacity='.3' stroke-dasharray='3 5'");
        ttt_svg(canvas->out, "/>");
    }
    ttt_svg(canvas->out, "</g>\n");
}

static void draw_small_board_winners(const struct ttt_canvas *canvas)
{
    for (int index = 0; index < SMALL_BOARDS; index++) {
        int centre = small_board_centre(index), winner = ttt_game_small_board(canvas->game, index);
        if (!ttt_is_side(winner))
            continue;
        begin_piece(canvas, centre, winner == TTT_X, 4 * canvas->look->radius);
        ttt_svg(canvas->out, " fill='none' stroke='%s' stroke-width='11' opacity='.85'/>\n",
                canvas->look->piece[winner]);
    }
}

struct ttt_canvas ttt_canvas_draw(struct ttt_text *out, const ttt_game *game, int flags)
{
    const struct ttt_look *look = look_of(game);
    int names = flags & TTT_DIAGRAM_COORDINATES ? NAMES_MARGIN : EDGE_MARGIN;
    int left = look->pieces == TTT_DISCS ? EDGE_MARGIN : names;
    struct ttt_canvas canvas = {
        .out = out,
        .game = game,
        .look = look,
        .left = left,
        .top = EDGE_MARGIN,
        .width = left + ttt_game_width(game) * TTT_CELL_SIZE + EDGE_MARGIN,
        .height = EDGE_MARGIN + ttt_game_height(game) * TTT_CELL_SIZE + names,
    };
    open_picture(&canvas);
    if (flags & TTT_DIAGRAM_COORDINATES)
        draw_names(&canvas);
    if (has_small_boards(game))
        shade_small_boards(&canvas);
    if (look->pieces == TTT_STONES)
        draw_crossings(&canvas);
    if (flags & TTT_DIAGRAM_LAST_MOVE)
        draw_highlights(&canvas);
    if (look->pieces == TTT_LETTERS)
        draw_dividers(&canvas, 1, has_small_boards(game) ? 1 : 2);

    for (int mark = look->pieces == TTT_DISCS ? TTT_NONE : TTT_X; mark <= TTT_O; mark++)
        draw_pieces(&canvas, mark);
    if (has_small_boards(game)) {
        draw_small_board_winners(&canvas);
        draw_dividers(&canvas, 3, 4);
    }
    return canvas;
}
