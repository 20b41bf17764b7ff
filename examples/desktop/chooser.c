#include "chooser.h"

static void add_filters(GtkFileChooser *chooser)
{
    static const char *const suffixes[] = {"sgf", "psq", "txt", "lib", "rec", "sav", "pos"};
    g_autoptr(GtkFileFilter) games = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(games, "Games");
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
        gtk_file_filter_add_suffix(games, suffixes[i]);
    gtk_file_filter_set_name(all, "All Files");
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, games);
    gtk_file_chooser_add_filter(chooser, all);
}

GtkFileChooserNative *file_chooser_new(GtkWindow *parent, const char *title,
                                       GtkFileChooserAction action, const char *beside)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(title, parent, action, NULL, NULL);
    g_autofree char *folder = beside ? g_path_get_dirname(beside) : g_get_current_dir();
    g_autoptr(GFile) start = g_file_new_for_path(folder);

    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), start, NULL);
    if (action == GTK_FILE_CHOOSER_ACTION_OPEN)
        add_filters(GTK_FILE_CHOOSER(chooser));
    return chooser;
}

struct phrase display_name(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    return safe_text(name);
}
