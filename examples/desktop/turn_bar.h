/* The strip under the board: the opening's step with its buttons, a request, and the clocks. */
#ifndef DESKTOP_TURN_BAR_H
#define DESKTOP_TURN_BAR_H

#include "session.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(TurnBar, turn_bar, TURN, BAR, GtkBox)

/*
 * It hides itself in a casual game. Its buttons run win.act and win.answer. While a
 * clock runs it keeps `session`, which must outlast it, and emits "tick" before it reads the
 * clocks.
 */
void turn_bar_show(TurnBar *bar, const Session *session);

#endif
