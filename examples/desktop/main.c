/* ttt-desktop: tic-tac-toe and its variants, gomoku, renju and four in a row in a libadwaita
 * window. */
#include "actions/actions.h"
#include "study/launch.h"
#include "widgets.h"

#include <glib-unix.h>

static const struct {
    const char *action, *key;
} shortcuts[] = {
    {"win.games", "<Control>g"},
    {"win.again", "F2"},
    {"win.new::me-first", "<Control>n"},
    {"win.new::computer-first", "<Control><Shift>n"},
    {"win.new::two-players", "<Control>t"},
    {"win.undo", "<Control>z"},
    {"win.hint", "<Control>h"},
    {"win.open", "<Control>o"},
    {"win.save", "<Control>s"},
    {"win.bring-back", "<Control><Shift>t"},
    {"win.study", "<Control>e"},
    {"win.review", "<Control><Shift>r"},
    {"app.quit", "<Control>q"},
    {"win.custom-rules", "<Control>r"},
    {"win.host", "<Control><Shift>h"},
    {"win.join", "<Control>j"},
    {"win.pen", "<Control>p"},
    {"win.music", "<Control>m"},
    {"win.help", "F1"},
};

typedef struct Options {
    char *soundfont, *game, *book;
    gboolean study, version;
} Options;

/* libadwaita loads the game's own by its name. */
static void add_style(const char *resource)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

    gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* A study with unsaved work asks first or, if there is nobody to `ask`, keeps it for next time. */
static void close_windows(GtkApplication *application, gboolean ask)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

    for (const GList *each = windows; each; each = each->next)
        if (ask || !suspend_study(each->data))
            gtk_window_close(each->data);
}

static void quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *none,
                 void *application)
{
    close_windows(application, TRUE);
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry actions[] = {{.name = "quit", .activate = quit}};

    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, 1, application);
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                              (const char *[]){shortcuts[i].key, NULL});
    g_type_ensure(board_view_get_type());
    add_style(RESOURCE("study/style.css"));
}

static int refuse_options(const char *why)
{
    g_printerr("ttt-desktop: %s\n", why);
    return 2;
}

static int on_options(G_GNUC_UNUSED GApplication *application, G_GNUC_UNUSED GVariantDict *rest,
                      const Options *options)
{
    struct phrase names = {""};

    for (int i = 0; i < PRESET_COUNT; i++)
        names = join_phrases(names, ", ", safe_text(presets[i].name));
    if (options->game && !find_preset(options->game))
        return refuse_options(make_phrase("--game takes one of %s", names.text).text);
    if (options->book && options->study)
        return refuse_options("--book is for a game; give --study the file itself");
    if (!options->version)
        return -1; /* carry on */
    g_print("ttt-desktop %s\n", ttt_version());
    return EXIT_SUCCESS;
}

/* All zero if none was named. */
static struct settings named_game(const Options *options)
{
    return options->game ? find_preset(options->game)->settings : (struct settings){0};
}

static GameWindow *open_window(GtkApplication *application, const Options *options)
{
    GameWindow *window = window_new(application, options->soundfont);

    if (options->game)
        play_again(window, named_game(options));
    if (options->book)
        open_book(window, options->book, (ReadOptions){.assumed = named_game(options)});
    show_autosave_reminder(window); /* last, since a new game takes a toast's button away */
    return window;
}

static void on_activate(GtkApplication *application, const Options *options)
{
    if (!options->study)
        open_window(application, options);
    if ((recover_studies(application) == 0 || options->game) && options->study)
        study_file(application, NULL, named_game(options));
}

static void on_open(GtkApplication *application, GFile **files, int count,
                    G_GNUC_UNUSED const char *hint, const Options *options)
{
    g_autofree char *uri = g_file_get_uri(files[0]);
    const char *path = g_file_peek_path(files[0]);

    if (count > 1)
        g_printerr("ttt-desktop: only the first file is opened\n");
    if (options->study)
        study_file(application, path ? path : uri, named_game(options));
    else
        open_game(open_window(application, options), path ? path : uri,
                  (ReadOptions){.assumed = named_game(options)});
    recover_studies(application);
}

/* Ctrl-C or a hang-up keeps the games, the drafts and the preferences, and tells a partner. */
static gboolean on_signal(void *application)
{
    close_windows(application, FALSE);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    Options options = {0};
    const GOptionEntry entries[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &options.game,
         "Begin with this game: gomoku, four, ultimate, vanishing, misere ...", "NAME"},
        {"book", 0, 0, G_OPTION_ARG_FILENAME, &options.book,
         "Have the computer follow this library or collection", "FILE"},
        {"soundfont", 0, 0, G_OPTION_ARG_FILENAME, &options.soundfont,
         "Play the music with this soundfont", "FILE"},
        {"study", 0, 0, G_OPTION_ARG_NONE, &options.study, "Open the study instead of a game",
         NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options.version, "Show the version", NULL},
        {0},
    };
    /* Not unique, so that two copies can play each other. */
    g_autoptr(AdwApplication) application = adw_application_new(
        "org.libttt.Desktop", G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
    GApplication *base = G_APPLICATION(application);

    g_application_add_main_option_entries(base, entries);
    g_application_set_option_context_parameter_string(base, "[FILE]");
    g_application_set_option_context_summary(
        base, "Play tic-tac-toe and its variants, gomoku, renju and four in a row.");
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), &options);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &options);
    g_signal_connect(application, "open", G_CALLBACK(on_open), &options);
    g_unix_signal_add(SIGHUP, on_signal, application);
    g_unix_signal_add(SIGINT, on_signal, application);
    g_unix_signal_add(SIGTERM, on_signal, application);

    int status = g_application_run(base, argc, argv);
    g_free(options.soundfont);
    g_free(options.game);
    g_free(options.book);
    return status;
}
