/* Keeps the states of a window's actions, which are its menus' ticks, from one run to the next. */
#ifndef DESKTOP_PREFERENCES_H
#define DESKTOP_PREFERENCES_H

#include <gio/gio.h>

/*
 * Sets each action to its saved state or, failing that, to its default, so that it takes effect.
 * Returns whether a kind of game was saved.
 */
gboolean preferences_restore(GActionGroup *actions);

void preferences_save(GActionGroup *actions);

#endif
