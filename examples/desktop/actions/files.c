/* Opening and saving games. */
#include "actions.h"

#include "../../common/origin.h"
#include "../chooser.h"
#include "../handles.h"

static void remember(GameWindow *window, const char *path)
{
    g_free(window->path);
    window->path = g_canonicalize_filename(path, NULL);
}

/* "Opened game.sgf; left out: comments." */
static void add_clause(GString *note, const char *clause)
{
    if (*clause)
        g_string_append_printf(note, "; %s", clause);
}

void open_game(GameWindow *window, const char *path)
{
    ttt_record *record = allocated(ttt_record_create());
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase read, replayed;
    gboolean loaded = load_record(record, TTT_FORMAT_AUTO, path, &read);
    struct origin origin = make_origin(record, path);

    if (!loaded || !replay_whole_game(record, 0, (struct settings){0}, game, &replayed)) {
        window_show_failure(window, make_phrase("Cannot open “%s”", display_name(path).text).text,
                            loaded ? replayed.text : read.text);
        close_origin(&origin);
        return;
    }

    g_autoptr(GString) note = g_string_new(display_name(path).text);
    if (ttt_record_count(record) > 1)
        g_string_append_printf(note, ", the first of its %d games", ttt_record_count(record));
    add_clause(note, read.text);
    add_clause(note, replayed.text);
    remember(window, path);
    add_clause(note, session_resume(window->session, game, record,
                                    window->session->opponent == OPPONENT_LOCAL)
                         .text);
    origin.node = ttt_record_leaf(record, 0);
    origin.names[0] = session_recorded_name(window->session, TTT_X);
    origin.names[1] = session_recorded_name(window->session, TTT_O);
    close_origin(&window->origin);
    window->origin = origin;
    set_action_state(window, "level", g_variant_new_int32(window->session->level));
    session_note(window->session, "Opened %s.", note->str);
}

static void save_to(GameWindow *window, const char *path)
{
    Session *session = window->session;
    struct origin *origin = session->from_file ? &window->origin : NULL;
    struct phrase message;

    if (!may_replace(path, save_format(path), origin, &message) ||
        !save_game(path, origin, session->game, session->contest,
                   session_recorded_name(session, TTT_X).text,
                   session_recorded_name(session, TTT_O).text, &message)) {
        window_show_failure(window, make_phrase("Cannot save “%s”", display_name(path).text).text,
                            message.text);
        return;
    }

    g_autoptr(GString) note = g_string_new(display_name(path).text);
    add_clause(note, message.text);
    remember(window, path);
    session_note(session, "Saved %s.", note->str);
}

static void on_chosen(GameWindow *window, int response)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(window->chooser);

    if (response != GTK_RESPONSE_ACCEPT)
        return;

    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    const char *path = file ? g_file_peek_path(file) : NULL;
    if (!path)
        window_show_failure(window, "Cannot use that file", "It is not on this computer.");
    else if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
        save_to(window, path);
    else if (!window->network->partner) /* one may have come while the chooser was open */
        open_game(window, path);
}

static GtkFileChooser *new_chooser(GameWindow *window, const char *title,
                                   GtkFileChooserAction action)
{
    g_clear_object(&window->chooser);
    window->chooser = file_chooser_new(GTK_WINDOW(window), title, action, window->path);
    g_signal_connect_swapped(window->chooser, "response", G_CALLBACK(on_chosen), window);
    return GTK_FILE_CHOOSER(window->chooser);
}

static void choose_to_open(GameWindow *window)
{
    GtkFileChooser *chooser = new_chooser(window, "Open a Game", GTK_FILE_CHOOSER_ACTION_OPEN);

    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* It offers the opened file, unless saving would change its format. */
static void choose_to_save(GameWindow *window)
{
    GtkFileChooser *chooser = new_chooser(window, "Save the Game", GTK_FILE_CHOOSER_ACTION_SAVE);
    const struct origin *origin = &window->origin;
    gboolean goes_back = window->session->from_file && origin->path &&
                         save_format(origin->path) == ttt_record_format(origin->record);

    gtk_file_chooser_set_current_name(chooser,
                                      goes_back ? display_name(window->path).text : "game.sgf");
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void add_file_actions(GameWindow *window)
{
    static const Command commands[] = {{"open", choose_to_open}, {"save", choose_to_save}};
    add_commands(window, commands, G_N_ELEMENTS(commands));
}

void refresh_file_actions(GameWindow *window)
{
    enable_action(window, "open", !window->network->partner);
}
