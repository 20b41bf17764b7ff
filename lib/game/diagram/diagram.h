/* A diagram: begin it, add any markup, and end it. */
#ifndef TTT_GAME_DIAGRAM_H
#define TTT_GAME_DIAGRAM_H

#include "canvas.h"

struct ttt_diagram {
    struct ttt_canvas canvas;
    int flags;
    struct ttt_cells with_text;
    struct ttt_cells with_sign[TTT_SIGN_DOT + 1]; /* for the caller to fill in */
};

/* Errors: ARGUMENT without a game, UNSUPPORTED for an unknown flag. */
int ttt_diagram_begin(struct ttt_diagram *diagram, struct ttt_text *out, const ttt_game *game,
                      int flags);

/* A line between two different cells, with or without a head at `to`. */
void ttt_diagram_line(struct ttt_diagram *diagram, int from, int to, bool is_arrow);

/* A cell shows only the first text that it is given, and then no number. Any bytes will do. */
void ttt_diagram_label(struct ttt_diagram *diagram, int cell, const char *at, const char *end);

/* Returns as ttt_text_end. */
int ttt_diagram_end(struct ttt_diagram *diagram);

#endif
