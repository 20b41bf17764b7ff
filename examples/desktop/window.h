/* The window. window.c keeps it up to date, and each file in actions/ serves some of its menus. */
#ifndef DESKTOP_WINDOW_H
#define DESKTOP_WINDOW_H

#include "../common/origin.h"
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
    GtkFileChooserNative *chooser;
    char *path;           /* the file last opened or saved */
    struct origin origin; /* of the match's game, if that is from a file */
    Autosave autosave;

    BoardView *board;
    TurnBar *bar;
    GtkLabel *heading, *subheading, *status, *note, *banner_text;
    GtkLabel *my_name, *their_name, *my_score, *their_score, *draw_score;
    GtkWidget *token, *banner, *resign_button, *disconnect_button, *stop_button;
};

/* `soundfont`, a file or NULL, must outlive the window. */
GameWindow *window_new(GtkApplication *application, const char *soundfont);

/* Brings every label, the board and the menus into line with the match and the network. */
void window_refresh(GameWindow *window);

/* An object from the dialogs' markup, by its id. */
void *window_widget(GameWindow *window, const char *id);

void window_show_dialog(GameWindow *window, const char *id);

/* Closes a form, or keeps it open to show the `problem` with what was entered. */
void window_finish_form(GameWindow *window, const char *id, const char *problem);

void window_show_failure(GameWindow *window, const char *what, const char *why);

#endif
