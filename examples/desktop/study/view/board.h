/*
 * The study's board as a widget. It shows a picture and reports what the user does.
 *
 * Signals:  played (int cell)    a click or Enter chose a cell
 *           labelled (int cell)  a right click did
 *           stepped (int by)     the wheel turned
 */
#ifndef STUDY_BOARD_H
#define STUDY_BOARD_H

#include "overlay.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(StudyBoard, study_board, STUDY, BOARD, GtkDrawingArea)

/* Both are copied, but the picture's lines must last until the next call. */
void study_board_show(StudyBoard *board, const ttt_game *game, const Overlay *overlay);

/* The keyboard's cell, or negative while it is hidden. */
int study_board_cursor(StudyBoard *board);

#endif
