#include "dialogs.h"

#include "game_text.h"

gboolean is_accepted(const char *response)
{
    return g_str_equal(response, "accept");
}

/* `refusal` names its default button. */
static AdwMessageDialog *new_message(GtkWindow *parent, const char *heading, const char *body,
                                     const char *refusal)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));

    adw_message_dialog_add_response(dialog, "cancel", refusal);
    adw_message_dialog_set_default_response(dialog, "cancel");
    return dialog;
}

void show_failure(GtkWindow *parent, const char *what, const char *why)
{
    g_debug("failure: %s: %s", what, why);
    gtk_window_present(GTK_WINDOW(new_message(parent, what, why, "_Close")));
}

void show_file_failure(GtkWindow *parent, const char *verb, const char *path, const char *why)
{
    show_failure(parent, make_phrase("Cannot %s “%s”", verb, display_name(path).text).text, why);
}

void ask_to_confirm(GtkWindow *parent, const char *question, const char *detail, const char *verb,
                    ResponseFunc *answered, void *data)
{
    AdwMessageDialog *dialog = new_message(parent, question, detail, "_Cancel");

    g_debug("question: %s %s", question, detail);
    adw_message_dialog_add_response(dialog, "accept", verb);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(answered), data);
    gtk_window_present(GTK_WINDOW(dialog));
}

void ask_to_replace(GtkWindow *parent, const char *path, const char *loss, ResponseFunc *answered,
                    void *data)
{
    ask_to_confirm(parent, make_phrase("Replace “%s”?", display_name(path).text).text,
                   as_sentence(loss).text, "_Replace", answered, data);
}

/* ---- Choosing a file ------------------------------------------------------------------------- */

const char *charset_names[] = {"",
                               "windows-1252",
                               "windows-1250",
                               "windows-1251",
                               "KOI8-R",
                               "windows-1253",
                               "windows-1254",
                               "windows-1255",
                               "windows-1256",
                               "windows-1257",
                               "windows-1258",
                               "CP874",
                               "GB18030",
                               "Big5",
                               "CP932",
                               "EUC-JP",
                               "CP949",
                               NULL};
const char *charset_titles[] = {"As the file says", "Western (1252)",    "Central European (1250)",
                                "Cyrillic (1251)",  "Cyrillic (KOI8-R)", "Greek (1253)",
                                "Turkish (1254)",   "Hebrew (1255)",     "Arabic (1256)",
                                "Baltic (1257)",    "Vietnamese (1258)", "Thai (874)",
                                "Chinese (GBK)",    "Chinese (Big5)",    "Japanese (Shift JIS)",
                                "Japanese (EUC)",   "Korean (949)",      NULL};

#define FROM_ZERO "Columns count from 0"
#define ANY_GM "Ignore SGF’s kind of game"

gboolean open_file(struct document *document, const char *path, ReadOptions options,
                   struct phrase *message)
{
    int count = open_document(document, path, options.flags, options.charset, message);

    if (count == TTT_E_FROM_ZERO)
        fail(message, "%s. Tick “" FROM_ZERO "” under Open.", message->text);
    if (count == TTT_E_UNSUPPORTED &&
        open_document(document, path, TTT_READ_ANY_GM, NULL, &(struct phrase){""}) > 0) {
        close_document(document);
        fail(message, "%s. If that is wrong, tick “" ANY_GM "” under Open.", message->text);
    }
    return count > 0;
}

typedef struct Choice {
    PathFunc *chosen;
    void *data;
} Choice;

const char *local_path(GtkWindow *parent, GFile *file)
{
    const char *path = file ? g_file_peek_path(file) : NULL;

    if (!path)
        show_failure(parent, "Cannot use that file", "It is not on this computer.");
    return path;
}

static gboolean is_ticked(GtkFileChooser *chooser, const char *id)
{
    return g_strcmp0(gtk_file_chooser_get_choice(chooser, id), "true") == 0;
}

static ReadOptions chosen_options(GtkFileChooser *chooser)
{
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
        return (ReadOptions){0};

    const char *charset = gtk_file_chooser_get_choice(chooser, "charset");
    return (ReadOptions){(is_ticked(chooser, "from-zero") ? TTT_READ_FROM_ZERO : 0) |
                             (is_ticked(chooser, "any-gm") ? TTT_READ_ANY_GM : 0),
                         .charset = charset && *charset ? charset : NULL};
}

static void on_chosen(GtkFileChooser *chooser, int response, const Choice *choice)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    GtkWindow *parent = gtk_native_dialog_get_transient_for(GTK_NATIVE_DIALOG(chooser));

    choice->chosen(choice->data, response == GTK_RESPONSE_ACCEPT ? local_path(parent, file) : NULL,
                   chosen_options(chooser));
}

static void add_open_options(GtkFileChooser *chooser)
{
    static const char *const suffixes[] = {"sgf", "psq", "txt", "lib", "rif", "rec", "sav", "pos"};
    g_autoptr(GtkFileFilter) games = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(games, "Games");
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
        gtk_file_filter_add_suffix(games, suffixes[i]);
    gtk_file_filter_set_name(all, "All Files");
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, games);
    gtk_file_chooser_add_filter(chooser, all);
    gtk_file_chooser_add_choice(chooser, "charset", "Charset", charset_names, charset_titles);
    gtk_file_chooser_add_choice(chooser, "from-zero", FROM_ZERO, NULL, NULL);
    gtk_file_chooser_add_choice(chooser, "any-gm", ANY_GM, NULL, NULL);
}

void choose_file(GtkWindow *parent, const char *title, const char *beside, const char *name,
                 PathFunc *chosen, void *data)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        title, parent, name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL));
    g_autofree char *folder = beside && *beside ? g_path_get_dirname(beside) : g_get_current_dir();
    g_autoptr(GFile) start = g_file_new_for_path(folder);
    Choice *choice = g_memdup2(&(Choice){chosen, data}, sizeof *choice);

    gtk_file_chooser_set_current_folder(chooser, start, NULL);
    if (name)
        gtk_file_chooser_set_current_name(chooser, name);
    else
        add_open_options(chooser);
    /* GTK keeps no reference to a native dialog, so the parent holds its latest. */
    g_object_set_data_full(G_OBJECT(parent), "chooser", chooser, g_object_unref);
    g_object_set_data_full(G_OBJECT(chooser), "choice", choice, g_free);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chosen), choice);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

struct phrase display_name(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    return safe_text(name);
}
