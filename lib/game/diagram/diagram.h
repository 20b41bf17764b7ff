/* A diagram: begin it, add any markup, and end it. */
#ifndef TTT_GAME_DIAGRAM_H
#define TTT_GAME_DIAGRAM_H

#include "canvas.h"

enum ttt_sign {
    TTT_SIGN_TRIANGLE,
    TTT_SIGN_SQUARE,
    TTT_SIGN_CIRCLE,
    TTT_SIGN_CROSS,
    TTT_SIGN_DOT,
    TTT_SIGNS
};

struct ttt_diagram {
    struct ttt_canvas canvas;
    int flags;
    struct ttt_cells with_text, with_sign[TTT_SIGNS];
};

/* Errors: ARGUMENT without a game, UNSUPPORTED for an unknown flag. */
int ttt_diagram_begin(struct ttt_diagram *diagram, struct ttt_text *out, const ttt_game *game,
                      int flags);

/* A line between two cells, with or without a head at `to`. */
void ttt_diagram_line(struct ttt_diagram *diagram, int from, int to, bool is_arrow);

/* A cell shows only the first text that it is given, and then no number. Any bytes will do. */
void ttt_diagram_label(struct ttt_diagram *diagram, int cell, const char *at, const char *end);

static inline void ttt_diagram_sign(struct ttt_diagram *diagram, int cell, enum ttt_sign sign)
{
    ttt_cells_add(&diagram->with_sign[sign], cell);
}

/* Returns as ttt_text_end. */
int ttt_diagram_end(struct ttt_diagram *diagram);

#endif
