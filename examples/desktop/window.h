/* The game's window. window.c keeps it up to date, and the files in actions/ serve its menus. */
#ifndef DESKTOP_WINDOW_H
#define DESKTOP_WINDOW_H

#include "autosave.h"
#include "board/view.h"
#include "music/music.h"
#include "network/network.h"

typedef struct GameWindow {
    GtkWindow *frame;
    Session *session;
    Network *network;
    Music *music; /* NULL while it is off */
    const char *soundfont;
    gboolean pen;
    GtkBuilder *builder;
    char *path; /* the file last opened or chosen for saving */
    Autosave autosave;
    guint choosing_after; /* the serial of the game that the first screen lies over, if it does */
    guint ticker;         /* while a clock runs */
} GameWindow;

/* It is shown, and frees itself when it is closed. `soundfont`, a file or NULL, must outlive it. */
GameWindow *window_new(GtkApplication *application, const char *soundfont);

#endif
