/* The dialogs that both windows use. Each is modal, and goes with its parent without an answer. */
#ifndef DESKTOP_DIALOGS_H
#define DESKTOP_DIALOGS_H

#include "../common/document.h"

#include <adwaita.h>

/* What the user says of a file to be opened. ttt_record_read_with takes the first two. */
typedef struct ReadOptions {
    int flags;
    const char *charset;
    struct settings assumed; /* as for replay_game */
} ReadOptions;

typedef void ResponseFunc(void *data, const char *response);

/* Whether a dialog's response is the one that goes ahead. */
gboolean is_accepted(const char *response);

/* `path` is NULL if the user cancelled. */
typedef void PathFunc(void *data, const char *path, ReadOptions options);

/* The charsets on offer, as iconv names them and as people do. The first is "", for no choice. */
extern const char *charset_names[], *charset_titles[];

void show_failure(GtkWindow *parent, const char *what, const char *why);

/* "Cannot open “game.sgf”", where `verb` is "open". */
void show_file_failure(GtkWindow *parent, const char *verb, const char *path, const char *why);

/* Offers Cancel, which is the default, and a button named `verb`. */
void ask_to_confirm(GtkWindow *parent, const char *question, const char *detail, const char *verb,
                    ResponseFunc *answered, void *data);

/* Asks whether to save to `path` in spite of the `loss`. */
void ask_to_replace(GtkWindow *parent, const char *path, const char *loss, ResponseFunc *answered,
                    void *data);

/*
 * Asks for a file to open or, if a `name` is suggested, for one to save to. It starts in the folder
 * of the file `beside`, or if that is NULL or "" in the current one.
 */
void choose_file(GtkWindow *parent, const char *title, const char *beside, const char *name,
                 PathFunc *chosen, void *data);

/* As open_document, but where an option of the chooser would help, the message names that. */
gboolean open_file(struct document *document, const char *path, ReadOptions options,
                   struct phrase *message);

/* The file's path, or NULL after telling the user that it has none. */
const char *local_path(GtkWindow *parent, GFile *file);

/* A file's name without its folder, safe to show. */
struct phrase display_name(const char *path);

#endif
