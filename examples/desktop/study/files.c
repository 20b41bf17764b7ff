/* Opening, pasting, dropping and saving, and the question that guards unsaved work. */
#include "window.h"

#include "../chooser.h"

enum {
    DRAFT_PAUSE_MS = 300,
    DRAFT_SHARE = 10 /* a pause is also so many times as long as the last draft took */
};

struct phrase study_name(const Study *study)
{
    return study->origin.path ? display_name(study->origin.path) : safe_text("Untitled");
}

/* ---- Unsaved work ---------------------------------------------------------------------------- */

void flush_draft(StudyWindow *window)
{
    gint64 start = g_get_monotonic_time();
    struct phrase why;

    g_clear_handle_id(&window->draft_timer, g_source_remove);
    if (journal_is_saved(window->study->journal))
        return;
    window->drafted = window->study->revision;
    if (draft_write(&window->draft, window->study, &why))
        g_debug("draft: revision %u", window->drafted);
    else
        study_note(window, "This work would not outlive a crash: %s.", why.text);
    window->draft_cost = g_get_monotonic_time() - start;
}

static gboolean on_paused(void *window)
{
    flush_draft(window);
    study_refresh(window);
    return G_SOURCE_REMOVE;
}

void keep_draft(StudyWindow *window)
{
    if (journal_is_saved(window->study->journal))
        draft_discard(&window->draft);
    else if (window->drafted != window->study->revision && !window->draft_timer)
        window->draft_timer = g_timeout_add(
            DRAFT_PAUSE_MS + (guint)(DRAFT_SHARE * window->draft_cost / 1000), on_paused, window);
}

static void go_on(StudyWindow *window)
{
    window->leaving = FALSE;
    if (window->next_study)
        study_window_replace(window, g_steal_pointer(&window->next_study));
    else
        study_window_close(window);
}

static void stay(StudyWindow *window)
{
    window->leaving = FALSE;
    g_clear_pointer(&window->next_study, study_free);
    study_refresh(window);
}

void leave_study(StudyWindow *window, Study *next_study)
{
    struct phrase question =
        make_phrase("Save the changes to “%s”?", study_name(window->study).text);

    stop_review(window);
    g_clear_pointer(&window->next_study, study_free);
    window->next_study = next_study;
    if (journal_is_saved(window->study->journal)) {
        go_on(window);
        return;
    }
    g_debug("question: %s", question.text);
    g_object_set(study_widget(window, "unsaved"), "text", question.text, NULL);
    gtk_window_present(study_widget(window, "unsaved"));
}

static void on_unsaved_response(StudyWindow *window, int response)
{
    gtk_widget_hide(study_widget(window, "unsaved"));
    if (response == GTK_RESPONSE_YES) {
        window->leaving = TRUE;
        save_study(window);
    } else if (response == GTK_RESPONSE_NO) {
        go_on(window);
    } else {
        window->note = safe_text("");
        stay(window);
    }
}

/* ---- In -------------------------------------------------------------------------------------- */

static void take_up(StudyWindow *window, Study *study, const char *what, const char *remark)
{
    study_note(window, "%s%s%s.", what, *remark ? "; " : "", remark);
    leave_study(window, study);
}

void open_in_study(StudyWindow *window, const char *path)
{
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    gint64 start = g_get_monotonic_time();
    struct phrase read, why;
    gboolean loaded = load_record(record, TTT_FORMAT_AUTO, path, &read);
    Study *study =
        loaded ? study_open(make_origin(g_steal_pointer(&record), path), (struct settings){0}, &why)
               : NULL;

    if (!study) {
        study_show_failure(window, make_phrase("Cannot open “%s”", display_name(path).text).text,
                           loaded ? why.text : read.text);
        return;
    }
    window->draft_cost = g_get_monotonic_time() - start;
    take_up(window, study, make_phrase("Opened %s", display_name(path).text).text, read.text);
}

/* `message` is what reading had to tell, or else why there is no study. */
static Study *read_text(const char *text, struct settings assumed, struct phrase *message)
{
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    struct phrase why;

    if (!parse_record(record, TTT_FORMAT_AUTO, text, strlen(text), message))
        return NULL;

    Study *study = study_open(make_origin(g_steal_pointer(&record), NULL), assumed, &why);
    if (!study) {
        *message = why;
        return NULL;
    }
    study_step_to(study, study_last(study));
    return study;
}

/* Moves are taken for the kind of game that is on the board, if they are legal there. */
static void open_text(StudyWindow *window, const char *text)
{
    struct phrase message;
    Study *study = read_text(text, settings_of(window->study->game), &message);

    if (study && *study->violation.text)
        g_clear_pointer(&study, study_free);
    if (!study)
        study = read_text(text, (struct settings){0}, &message);
    if (study)
        take_up(window, study, "Pasted", message.text);
    else
        study_show_failure(window, "Cannot read that text", message.text);
}

static const char *local_path(StudyWindow *window, GFile *file)
{
    const char *path = file ? g_file_peek_path(file) : NULL;

    if (!path)
        study_show_failure(window, "Cannot use that file", "It is not on this computer.");
    return path;
}

void open_value(StudyWindow *window, const GValue *value)
{
    const char *path;

    study_before_edit(window);
    if (G_VALUE_HOLDS_STRING(value))
        open_text(window, g_value_get_string(value) ? g_value_get_string(value) : "");
    else if ((path = local_path(window, g_value_get_object(value))))
        open_in_study(window, path);
}

static gboolean on_dropped(StudyWindow *window, const GValue *value)
{
    open_value(window, value);
    return TRUE;
}

GtkEventController *new_drop_target(GCallback dropped, void *data)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", dropped, data);
    return GTK_EVENT_CONTROLLER(target);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *window)
{
    g_autoptr(GError) error = NULL;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, &error);

    if (value)
        open_value(window, value);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        study_show_failure(window, "Cannot paste", "The clipboard holds neither text nor a file.");
}

void paste_study(StudyWindow *window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window->frame));
    gboolean file = gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard),
                                                          "text/uri-list");

    gdk_clipboard_read_value_async(clipboard, file ? G_TYPE_FILE : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, window->closed, on_pasted, window);
}

/* ---- Out ------------------------------------------------------------------------------------- */

void copy_moves(StudyWindow *window)
{
    g_autofree char *text = position_text(game_in_view(window));

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window->frame)), text);
    study_note(window, "Copied %s", text);
}

/* The window may be gone afterwards, if it was leaving. */
static void save_to(StudyWindow *window, const char *path)
{
    struct phrase name = display_name(path), message;

    if (!study_save(window->study, path, &message)) {
        window->note = safe_text("");
        study_show_failure(window, make_phrase("Cannot save “%s”", name.text).text, message.text);
        stay(window);
    } else if (window->leaving && journal_is_saved(window->study->journal)) {
        go_on(window);
    } else {
        study_note(window, "Saved %s%s%s.", name.text, *message.text ? "; " : "", message.text);
        stay(window);
    }
}

static void on_chosen(StudyWindow *window, int response)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(window->chooser);
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    const char *path = response == GTK_RESPONSE_ACCEPT ? local_path(window, file) : NULL;

    if (!path) {
        window->note = safe_text("");
        stay(window);
    } else if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE) {
        save_to(window, path);
    } else {
        open_in_study(window, path);
    }
}

static GtkFileChooser *new_chooser(StudyWindow *window, const char *title,
                                   GtkFileChooserAction action)
{
    g_clear_object(&window->chooser);
    window->chooser = file_chooser_new(window->frame, title, action, window->study->origin.path);
    g_signal_connect_swapped(window->chooser, "response", G_CALLBACK(on_chosen), window);
    return GTK_FILE_CHOOSER(window->chooser);
}

void choose_study(StudyWindow *window)
{
    new_chooser(window, "Open a Game or Library", GTK_FILE_CHOOSER_ACTION_OPEN);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(window->chooser));
}

/* It offers SGF, which holds everything. */
void save_study_as(StudyWindow *window)
{
    GtkFileChooser *chooser = new_chooser(window, "Save the Study", GTK_FILE_CHOOSER_ACTION_SAVE);
    struct phrase name = study_name(window->study);
    char *dot = strrchr(name.text, '.');

    if (dot)
        *dot = '\0';
    gtk_file_chooser_set_current_name(chooser, make_phrase("%s.sgf", name.text).text);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void save_study(StudyWindow *window)
{
    if (study_fits_its_file(window->study))
        save_to(window, window->study->origin.path);
    else
        save_study_as(window);
}

void connect_files(StudyWindow *window)
{
    study_connect(window, "unsaved", "response", G_CALLBACK(on_unsaved_response));
    gtk_widget_add_controller(GTK_WIDGET(window->frame),
                              new_drop_target(G_CALLBACK(on_dropped), window));
}
