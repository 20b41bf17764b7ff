/* The window. window.c keeps it up to date, and each file in actions/ serves some of its menus. */
#ifndef DESKTOP_WINDOW_H
#define DESKTOP_WINDOW_H

#include "autosave.h"
#include "board/view.h"
#include "music/music.h"
#include "network/network.h"
#include "turn_bar.h"

G_DECLARE_FINAL_TYPE(GameWindow, game_window, GAME, WINDOW, GtkApplicationWindow)

struct _GameWindow {
    GtkApplicationWindow parent;
    Session *session;
    Network *network;
    Music *music; /* NULL while it is off */
    const char *soundfont;
    gboolean pen;
    GtkBuilder *dialogs;
    char *path; /* the file last opened or chosen for saving */
    Autosave autosave;

    BoardView *board;
    TurnBar *bar;
    GtkLabel *heading, *subheading, *status, *note, *banner_text;
    GtkLabel *my_name, *their_name, *my_score, *their_score, *draw_score;
    GtkWidget *token, *banner, *resign_button, *disconnect_button, *stop_button;
};

/* `soundfont`, a file or NULL, must outlive the window. */
GameWindow *window_new(GtkApplication *application, const char *soundfont);

#endif
