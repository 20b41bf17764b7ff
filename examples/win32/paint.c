#include "paint.h"

#define PAPER RGB(250, 248, 243)
#define GRID RGB(205, 200, 190)
#define X_INK RGB(40, 58, 90)
#define O_INK RGB(20, 140, 140)
#define FAINT_X_INK RGB(176, 182, 190)
#define FAINT_O_INK RGB(170, 210, 207)
#define PLAYABLE RGB(220, 240, 214)
#define DRAWN RGB(230, 227, 220)
#define WIN_INK RGB(220, 40, 40)

enum {
    SIDE = 3,
    /* GDI does not smooth edges, so shapes are drawn this many times too large and shrunk. */
    OVERSAMPLING = 2,
};

struct layout {
    POINT corner; /* the board's top left */
    int square;   /* the side of one cell, or in Ultimate of one small board */
};

/* In halves of a square, the board is 6 by 6, with margins and the status line around it. */
static struct layout lay_out(SIZE size)
{
    int half = max(1, min(size.cx / 7, size.cy / 8));
    return (struct layout){{size.cx / 2 - 3 * half, (size.cy - 7 * half) / 2}, 2 * half};
}

int cell_at(SIZE size, const ttt_game *game, POINT point)
{
    struct layout layout = lay_out(size);
    int x = point.x - layout.corner.x;
    int y = point.y - layout.corner.y;
    if (x < 0 || y < 0)
        return TTT_E_OFF_BOARD;
    int split = ttt_game_width(game) / SIDE;
    return ttt_game_cell(game, y * split / layout.square, x * split / layout.square);
}

static POINT centre_of(struct layout layout, int cell)
{
    return (POINT){layout.corner.x + cell % SIDE * layout.square + layout.square / 2,
                   layout.corner.y + cell / SIDE * layout.square + layout.square / 2};
}

static struct layout small_board(struct layout layout, int index)
{
    return (struct layout){{layout.corner.x + index % SIDE * layout.square,
                            layout.corner.y + index / SIDE * layout.square},
                           layout.square / SIDE};
}

/* Which of the nine squares holds a cell. */
static int square_of(const ttt_game *game, int cell)
{
    int width = ttt_game_width(game), split = width / SIDE;
    return cell / width / split * SIDE + cell % width / split;
}

/* ---- Shapes ---------------------------------------------------------------------------------- */

static void draw_line(HDC dc, POINT from, POINT to, int width, COLORREF colour)
{
    HGDIOBJ old_pen = SelectObject(dc, CreatePen(PS_SOLID, width, colour));
    Polyline(dc, (POINT[]){from, to}, 2);
    DeleteObject(SelectObject(dc, old_pen));
}

static void draw_ring(HDC dc, POINT at, int radius, int width, COLORREF colour)
{
    HGDIOBJ old_pen = SelectObject(dc, CreatePen(PS_SOLID, width, colour));
    SelectObject(dc, GetStockObject(NULL_BRUSH));
    Ellipse(dc, at.x - radius, at.y - radius, at.x + radius + 1, at.y + radius + 1);
    DeleteObject(SelectObject(dc, old_pen));
}

static void draw_mark(HDC dc, POINT at, int square, int mark, BOOL faint)
{
    int reach = square / 4;
    int width = square / 11;
    if (mark == TTT_X) {
        RECT box = {at.x - reach, at.y - reach, at.x + reach, at.y + reach};
        COLORREF ink = faint ? FAINT_X_INK : X_INK;
        draw_line(dc, (POINT){box.left, box.top}, (POINT){box.right, box.bottom}, width, ink);
        draw_line(dc, (POINT){box.left, box.bottom}, (POINT){box.right, box.top}, width, ink);
    } else if (mark == TTT_O) {
        draw_ring(dc, at, reach + width / 4, width, faint ? FAINT_O_INK : O_INK);
    }
}

static void draw_grid(HDC dc, struct layout layout, COLORREF colour)
{
    POINT corner = layout.corner;
    int length = SIDE * layout.square;
    int width = layout.square / 30;
    for (int offset = layout.square; offset < length; offset += layout.square) {
        draw_line(dc, (POINT){corner.x + offset, corner.y},
                  (POINT){corner.x + offset, corner.y + length}, width, colour);
        draw_line(dc, (POINT){corner.x, corner.y + offset},
                  (POINT){corner.x + length, corner.y + offset}, width, colour);
    }
}

/* The marks of a board that is decided are faint, under its winner's. */
static void draw_small_board(HDC dc, struct layout whole, const ttt_game *game, int index)
{
    struct layout layout = small_board(whole, index);
    int state = ttt_game_small_board(game, index);
    if (state == TTT_SMALL_PLAYABLE || state == TTT_SMALL_DRAWN) {
        POINT at = layout.corner;
        SetDCBrushColor(dc, state == TTT_SMALL_DRAWN ? DRAWN : PLAYABLE);
        FillRect(dc, &(RECT){at.x, at.y, at.x + whole.square, at.y + whole.square},
                 GetStockObject(DC_BRUSH));
    }
    draw_grid(dc, layout, GRID);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int cell =
            ttt_game_cell(game, index / SIDE * SIDE + i / SIDE, index % SIDE * SIDE + i % SIDE);
        draw_mark(dc, centre_of(layout, i), layout.square, ttt_game_mark(game, cell),
                  state != TTT_SMALL_OPEN && state != TTT_SMALL_PLAYABLE);
    }
    draw_mark(dc, centre_of(whole, index), whole.square, state, FALSE);
}

/* Under vanishing, the mark that a side loses next is faint. */
static void draw_board(HDC dc, struct layout layout, const ttt_game *game)
{
    BOOL ultimate = (ttt_game_rules(game) & TTT_RULE_ULTIMATE) != 0;
    for (int square = 0; square < SIDE * SIDE; square++) {
        int mark = ttt_game_mark(game, square);
        if (ultimate)
            draw_small_board(dc, layout, game, square);
        else
            draw_mark(dc, centre_of(layout, square), layout.square, mark,
                      !ttt_game_is_finished(game) && square == ttt_game_next_to_vanish(game, mark));
    }
    draw_grid(dc, layout, ultimate ? X_INK : GRID);
}

static void draw_winning_lines(HDC dc, struct layout layout, const ttt_game *game)
{
    int32_t cells[SIDE];
    for (int index = 0; ttt_game_winning_line(game, index, cells, SIDE) == SIDE; index++) {
        POINT from = centre_of(layout, square_of(game, cells[0]));
        POINT to = centre_of(layout, square_of(game, cells[SIDE - 1]));
        POINT overhang = {(to.x - from.x) / 5, (to.y - from.y) / 5};
        draw_line(dc, (POINT){from.x - overhang.x, from.y - overhang.y},
                  (POINT){to.x + overhang.x, to.y + overhang.y}, layout.square / 16, WIN_INK);
    }
}

static void draw_status(HDC dc, SIZE size, const char *status)
{
    struct layout layout = lay_out(size);
    RECT area = {0, layout.corner.y + SIDE * layout.square, size.cx,
                 layout.corner.y + SIDE * layout.square + layout.square * 3 / 4};
    LOGFONTA font = {.lfHeight = -layout.square / 6,
                     .lfQuality = CLEARTYPE_QUALITY,
                     .lfPitchAndFamily = FF_SWISS,
                     .lfFaceName = "Tahoma"};
    HGDIOBJ old_font = SelectObject(dc, CreateFontIndirectA(&font));
    SetBkMode(dc, TRANSPARENT);
    SetTextColor(dc, X_INK);
    DrawTextA(dc, status, -1, &area, DT_CENTER | DT_VCENTER | DT_SINGLELINE);
    DeleteObject(SelectObject(dc, old_font));
}

/* ---- Off-screen buffers ---------------------------------------------------------------------- */

struct buffer {
    HDC dc;
    HBITMAP bitmap;
    SIZE size;
};

static struct buffer open_buffer(HDC screen, SIZE size, int scale)
{
    struct buffer buffer = {.size = {size.cx * scale, size.cy * scale}};
    buffer.dc = CreateCompatibleDC(screen);
    buffer.bitmap = CreateCompatibleBitmap(screen, buffer.size.cx, buffer.size.cy);
    SelectObject(buffer.dc, buffer.bitmap);
    SetDCBrushColor(buffer.dc, PAPER);
    FillRect(buffer.dc, &(RECT){0, 0, buffer.size.cx, buffer.size.cy}, GetStockObject(DC_BRUSH));
    return buffer;
}

static void close_buffer(struct buffer buffer)
{
    DeleteDC(buffer.dc);
    DeleteObject(buffer.bitmap);
}

/* Trades an oversampled buffer for a smooth one of the true size. */
static struct buffer shrink(HDC screen, struct buffer large)
{
    SIZE size = {large.size.cx / OVERSAMPLING, large.size.cy / OVERSAMPLING};
    struct buffer smooth = open_buffer(screen, size, 1);
    SetStretchBltMode(smooth.dc, HALFTONE);
    SetBrushOrgEx(smooth.dc, 0, 0, NULL);
    StretchBlt(smooth.dc, 0, 0, size.cx, size.cy, large.dc, 0, 0, large.size.cx, large.size.cy,
               SRCCOPY);
    close_buffer(large);
    return smooth;
}

void paint_game(HDC screen, SIZE size, const ttt_game *game, const char *status)
{
    struct layout layout = lay_out(size);
    layout.corner.x *= OVERSAMPLING;
    layout.corner.y *= OVERSAMPLING;
    layout.square *= OVERSAMPLING;

    struct buffer buffer = open_buffer(screen, size, OVERSAMPLING);
    draw_board(buffer.dc, layout, game);
    draw_winning_lines(buffer.dc, layout, game);

    buffer = shrink(screen, buffer);
    draw_status(buffer.dc, size, status);
    BitBlt(screen, 0, 0, size.cx, size.cy, buffer.dc, 0, 0, SRCCOPY);
    close_buffer(buffer);
}

HICON create_icon(int side)
{
    HDC screen = GetDC(NULL);
    struct buffer picture = open_buffer(screen, (SIZE){side, side}, OVERSAMPLING);
    int half = picture.size.cx / 2;
    draw_mark(picture.dc, (POINT){half, half}, 3 * half, TTT_O, FALSE);
    draw_mark(picture.dc, (POINT){half, half}, 3 * half / 2, TTT_X, FALSE);
    picture = shrink(screen, picture);
    ReleaseDC(NULL, screen);

    /* A black mask makes the icon opaque. */
    HBITMAP mask = CreateBitmap(side, side, 1, 1, NULL);
    SelectObject(picture.dc, mask);
    PatBlt(picture.dc, 0, 0, side, side, BLACKNESS);
    DeleteDC(picture.dc);

    HICON icon =
        CreateIconIndirect(&(ICONINFO){.fIcon = TRUE, .hbmMask = mask, .hbmColor = picture.bitmap});
    DeleteObject(mask);
    DeleteObject(picture.bitmap);
    return icon;
}
