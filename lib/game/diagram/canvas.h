/* The board and its pieces, on which a diagram's numbers and markup are then drawn. */
#ifndef TTT_GAME_CANVAS_H
#define TTT_GAME_CANVAS_H

#include "../game.h"
#include "svg.h"

enum {
    TTT_CELL_SIZE = 40 /* in the picture's own units, like every length here */
};

enum ttt_pieces {
    TTT_LETTERS, /* crosses and noughts in squares */
    TTT_STONES,  /* on the crossings of lines */
    TTT_DISCS,   /* in a rack */
};

/* How one kind of game is drawn. The sides differ in lightness or shape too, for printing. */
struct ttt_look {
    enum ttt_pieces pieces;
    int radius, highlight_radius;
    const char *paper, *lines, *highlight;
    const char *piece[3], *on_piece[3]; /* by mark: its colour, and that of text on it */
};

struct ttt_canvas {
    struct ttt_text *out;
    const ttt_game *game;
    const struct ttt_look *look;
    int left, top;     /* the corner of the first cell */
    int width, height; /* of the whole picture */
};

/* The centre of a cell. */
static inline int ttt_canvas_x(const struct ttt_canvas *canvas, int cell)
{
    return canvas->left + cell % canvas->game->position.board.width * TTT_CELL_SIZE +
           TTT_CELL_SIZE / 2;
}

static inline int ttt_canvas_y(const struct ttt_canvas *canvas, int cell)
{
    return canvas->top + cell / canvas->game->position.board.width * TTT_CELL_SIZE +
           TTT_CELL_SIZE / 2;
}

/* Opens the svg element, and draws all that `flags` ask for but the numbers. */
struct ttt_canvas ttt_canvas_draw(struct ttt_text *out, const ttt_game *game, int flags);

/* So is a mark that vanishes with its side's next move, or that lies in a small board that is won.
 */
bool ttt_is_drawn_pale(const ttt_game *game, int cell);

#endif
