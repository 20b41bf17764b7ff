/* Opening study windows. Each frees itself when it is closed. */
#ifndef STUDY_LAUNCH_H
#define STUDY_LAUNCH_H

#include "../../common/document.h"

#include <gtk/gtk.h>

/*
 * Opens a window on an empty board, or on the file at `path` if that is not NULL. `assumed` is the
 * game to take where none is stated, or all zero.
 */
void study_file(GtkApplication *application, const char *path, struct settings assumed);

/* Opens one at the document's node, and takes the document over. It may `review` that line. */
void study_document(GtkApplication *application, struct document document, gboolean review);

/* Has files and text that are dropped on `window` open in a study. */
void accept_drops_for_study(GtkWindow *window);

/* Opens a window for each piece of work that was left unsaved, and returns how many. */
int recover_studies(GtkApplication *application);

/* Closes a study's window without a question, for the next run to recover. FALSE if it is none. */
gboolean suspend_study(GtkWindow *window);

#endif
