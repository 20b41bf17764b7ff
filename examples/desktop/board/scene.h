/* Paints a game: background.c the empty board, opening.c an opening's marks, scene.c the rest. */
#ifndef DESKTOP_SCENE_H
#define DESKTOP_SCENE_H

#include "layout.h"

#include <cairo.h>

/* A negative cell means that there is none. */
typedef struct Scene {
    const ttt_game *game;
    const ttt_opening *opening; /* NULL unless one is under way */
    int hint;
    int cursor;          /* the keyboard's cell */
    int preview;         /* where a click would play */
    gboolean hides_last; /* the last move is not marked */
    double progress;     /* of the last move's animation, 0 to 1 */
} Scene;

/* A position alone. */
#define STILL_SCENE(position)                                                                      \
    ((Scene){position, .hides_last = TRUE, .hint = -1, .cursor = -1, .preview = -1, .progress = 1})

/* An image of the empty board, in a widget of this size and scale. */
cairo_surface_t *render_background(const Layout *layout, int width, int height, int scale);

void paint_opening(cairo_t *cr, const Layout *layout, const ttt_opening *opening);
void paint_scene(cairo_t *cr, const Layout *layout, const Scene *scene);

/* For Ultimate, in small_boards.c: what lies under the marks, and what over them. */
void paint_playable_boards(cairo_t *cr, const Layout *layout, const ttt_game *game);
void paint_decided_boards(cairo_t *cr, const Layout *layout, const ttt_game *game);

/* For a game with gravity, in rack.c: the empty holes, and the discs. */
void paint_holes(cairo_t *cr, const Layout *layout);
void paint_rack(cairo_t *cr, const Layout *layout, const Scene *scene);

#endif
