/* What the game's window and the study's both do with GTK. */
#ifndef DESKTOP_WIDGETS_H
#define DESKTOP_WIDGETS_H

#include <gtk/gtk.h>

#define RESOURCE(name) "/org/libttt/Desktop/" name

/* Sets a label. With G_MESSAGES_DEBUG=ttt-desktop, all that a window says is also logged. */
void set_label(GtkLabel *label, const char *text);

/* For a window with a menu bar and a board, before it is shown. */
void prepare_window(GtkWindow *frame, GtkWidget *board);

/* Loads these files of markup, which end with NULL, from the program's resources. */
GtkBuilder *load_builder(const char *const *files);

/* Frees a builder and its windows. No signal handler is called with `data` any more. */
void destroy_builder(GtkBuilder *builder, void *data);

#endif
