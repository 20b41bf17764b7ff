/*
 * The board as a widget. It shows a game and reports what the player does, but plays no move.
 *
 * Signals:  played (int cell)           a click, a tap or a key chose a cell
 *           right-clicked (int cell)
 *           drawn (int cell, int mark)  the pen wrote TTT_X, TTT_O or, for a scribble, TTT_NONE
 */
#ifndef DESKTOP_VIEW_H
#define DESKTOP_VIEW_H

#include "scene.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(BoardView, board_view, BOARD, VIEW, GtkDrawingArea)

/* Shows a copy of `game`. `hint` is a cell or negative; `playable` previews the player's move. */
void board_view_show(BoardView *view, const ttt_game *game, int hint, gboolean playable);

/* The cursor goes to the next hint, unless the player has moved it by then. */
void board_view_await_hint(BoardView *view);

/* Shows where the match's opening lets a stone go, and the fifth moves on offer. */
void board_view_set_opening(BoardView *view, const ttt_match *match);

/* In pen mode the pointer draws instead of clicking. */
void board_view_set_pen(BoardView *view, gboolean pen);

/* These two are as in a Layout. */
void board_view_set_layout(BoardView *view, int orientation, gboolean coordinates);

/*
 * Makes it a study's board: `paint` stands in for paint_scene, moves are not animated, and the
 * arrows move the cursor only with Shift.
 */
typedef void PaintFunc(cairo_t *cr, const Layout *layout, Scene scene, const void *data);
void board_view_set_painter(BoardView *view, PaintFunc *paint, const void *data);

/* The keyboard's cell, or negative while it is hidden. */
int board_view_cursor(BoardView *view);

#endif
