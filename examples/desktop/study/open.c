/* Opening, pasting and dropping files and text. */
#include "window.h"

static void switch_to(StudyWindow *window, Study *study, struct phrase what, struct phrase remark)
{
    if (*remark.text)
        study_note(window, "%s; %s.", what.text, remark.text);
    leave_study(window, study);
}

void open_in_study(void *data, const char *path, ReadOptions options)
{
    StudyWindow *window = data;
    gint64 start = g_get_monotonic_time();
    struct document document;
    struct phrase message;

    if (!path)
        return;

    Study *study = open_file(&document, path, options, &message)
                       ? study_open(document, options.assumed, &message)
                       : NULL;
    if (!study) {
        show_file_failure(window->frame, "open", path, message.text);
        return;
    }
    window->draft_cost = g_get_monotonic_time() - start;
    switch_to(window, study, make_phrase("Opened %s", display_name(path).text), message);
}

void choose_study(StudyWindow *window)
{
    choose_file(window->frame, "Open a Game or Library", window->study->file.path, NULL,
                open_in_study, window);
}

/* `message` is what reading had to tell, or else why there is no study. */
static Study *read_text(const char *text, int flags, struct settings assumed,
                        struct phrase *message)
{
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    int count = ttt_record_read_with(record, TTT_FORMAT_AUTO, flags, NULL, text, strlen(text));

    *message = count == TTT_E_FROM_ZERO
                   ? safe_text("Its columns count from 0, so use Edit, Paste Columns from 0.")
                   : record_message(record);

    Study *study = count > 0 ? study_open((struct document){.record = g_steal_pointer(&record)},
                                          assumed, message)
                             : NULL;
    if (study)
        study_step_to(study, study_last(study));
    return study;
}

/* Moves are taken for the kind of game that is on the board, if they are legal there. */
static void open_text(StudyWindow *window, const char *text, int flags)
{
    struct phrase message;
    Study *study = read_text(text ? text : "", flags, settings_of(window->study->game), &message);

    if (study && *study->violation.text)
        g_clear_pointer(&study, study_free);
    if (!study)
        study = read_text(text ? text : "", flags, (struct settings){0}, &message);
    if (study)
        switch_to(window, study, safe_text("Pasted"), message);
    else
        show_failure(window->frame, "Cannot read that text", message.text);
}

static void open_with_flags(StudyWindow *window, const GValue *value, int flags)
{
    study_before_edit(window);
    if (G_VALUE_HOLDS_STRING(value))
        open_text(window, g_value_get_string(value), flags);
    else
        open_in_study(window, local_path(window->frame, g_value_get_object(value)),
                      (ReadOptions){.flags = flags});
}

gboolean open_value(StudyWindow *window, const GValue *value)
{
    open_with_flags(window, value, 0);
    return TRUE;
}

void accept_drops(GtkWindow *target, GCallback dropped, void *data)
{
    GtkDropTarget *drops = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

    gtk_drop_target_set_gtypes(drops, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(drops, "drop", dropped, data);
    gtk_widget_add_controller(GTK_WIDGET(target), GTK_EVENT_CONTROLLER(drops));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    StudyWindow *window = data;
    g_autoptr(GError) error = NULL;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, &error);

    if (value)
        open_with_flags(window, value, window->paste_flags);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        show_failure(window->frame, "Cannot paste", "The clipboard holds neither text nor a file.");
}

void paste_study(StudyWindow *window, int flags)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window->frame));
    gboolean file = gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard),
                                                          "text/uri-list");

    window->paste_flags = flags;
    gdk_clipboard_read_value_async(clipboard, file ? G_TYPE_FILE : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, window->closed, on_pasted, window);
}
