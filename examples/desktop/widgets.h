/* What the game's window and the study's both do with GTK and libadwaita. */
#ifndef DESKTOP_WIDGETS_H
#define DESKTOP_WIDGETS_H

#include <adwaita.h>

#define RESOURCE(name) "/org/libttt/Desktop/" name

/* With G_MESSAGES_DEBUG=ttt-desktop, all that a window says through these is also logged. */
void set_label(GtkLabel *label, const char *text);
void set_heading(AdwWindowTitle *heading, const char *title, const char *detail);

/* Shows plain text in place of the last toast. `button` may be NULL. */
void show_toast(AdwToastOverlay *toasts, const char *text, const char *button, const char *action);

/* Takes its button away, once the user has gone on and it would do something else. */
void outdate_toast(AdwToastOverlay *toasts);

/* Sets up the builder's "frame", with its "board", "toasts", "menu_button" and "main_menu". */
void prepare_window(GtkBuilder *builder);

/* Loads these files of markup, which end with NULL, from the program's resources. */
GtkBuilder *load_builder(const char *const *files);

/* Frees a builder and its windows. No signal handler is called with `data` any more. */
void destroy_builder(GtkBuilder *builder, void *data);

#endif
