/* The system's dialog for opening or saving a game. */
#ifndef DESKTOP_CHOOSER_H
#define DESKTOP_CHOOSER_H

#include "../common/phrase.h"

#include <gtk/gtk.h>

/* It starts in the folder of `beside`, or if that is NULL in the current one. */
GtkFileChooserNative *file_chooser_new(GtkWindow *parent, const char *title,
                                       GtkFileChooserAction action, const char *beside);

/* A file's name without its folder, safe to show. */
struct phrase display_name(const char *path);

#endif
