/*
 * The board as a widget. It shows a game and reports what the player does, but plays no move.
 *
 * Signals:  played (int cell)           a click, a tap or a key chose a cell
 *           drawn (int cell, int mark)  the pen wrote TTT_X, TTT_O or, for a scribble, TTT_NONE
 */
#ifndef DESKTOP_VIEW_H
#define DESKTOP_VIEW_H

#include <gtk/gtk.h>
#include <ttt.h>

G_DECLARE_FINAL_TYPE(BoardView, board_view, BOARD, VIEW, GtkDrawingArea)

/* Shows a copy of `game`. `hint` is a cell or negative; `playable` previews the player's move. */
void board_view_show(BoardView *view, const ttt_game *game, int hint, gboolean playable);

/* The cursor goes to the next hint, unless the player has moved it by then. */
void board_view_await_hint(BoardView *view);

/* Shows where a copy of `opening` lets a stone go, and its offers; NULL shows neither. */
void board_view_set_opening(BoardView *view, const ttt_opening *opening);

/* In pen mode the pointer draws instead of clicking. */
void board_view_set_pen(BoardView *view, gboolean pen);

#endif
