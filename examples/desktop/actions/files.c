/* Opening and saving a game, bringing back an autosaved one, and handing one to the study. */
#include "actions.h"

#include "../book.h"
#include "../study/launch.h"
#include "../widgets.h"

static void set_path(GameWindow *window, const char *path)
{
    g_free(window->path);
    window->path = g_canonicalize_filename(path, NULL);
}

/* ---- Opening --------------------------------------------------------------------------------- */

/* Reads a file's first game. `message` is what reading had to tell, or else why it failed. */
static gboolean read_match(struct document *document, const char *path, ReadOptions options,
                           ttt_match *match, struct phrase *message)
{
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase replayed, resumed;

    if (!open_file(document, path, options, message))
        return FALSE;
    if (!replay_whole_game(document->record, 0, options.assumed, game, &replayed) ||
        !resume_match(document, game, match, &resumed)) {
        close_document(document);
        return fail(message, "%s", replayed.text);
    }
    *message = join_clauses(join_clauses(*message, replayed), resumed);
    return TRUE;
}

static gboolean resume(GameWindow *window, const char *path, ReadOptions options,
                       gboolean both_sides, struct phrase *message)
{
    g_autoptr(ttt_match) match = allocated(ttt_match_create());
    struct document document;

    if (!read_match(&document, path, options, match, message)) {
        show_file_failure(window->frame, "open", path, message->text);
        return FALSE;
    }
    session_resume(window->session, match, document, both_sides);
    set_action_state(window, "level", g_variant_new_int32(window->session->level));
    return TRUE;
}

void open_game(void *data, const char *path, ReadOptions options)
{
    GameWindow *window = data;
    Session *session = window->session;
    struct phrase message;

    /* A partner may have come while the chooser was open. */
    if (!path || window->network->partner ||
        !resume(window, path, options, session->opponent == OPPONENT_LOCAL, &message))
        return;

    int count = ttt_record_count(session->document.record);
    struct phrase name = display_name(path);
    if (count > 1)
        name = make_phrase("%s, the first of its %d games", name.text, count);
    set_path(window, path);
    window_toast(window, "Opened %s.", join_clauses(name, message).text);
}

static void choose_to_open(GameWindow *window)
{
    choose_file(window->frame, "Open a Game", window->path, NULL, open_game, window);
}

static void bring_back(GameWindow *window)
{
    struct document *document = &window->session->document;
    g_autofree char *path = autosave_previous(&window->autosave);
    struct phrase message;

    if (!path) {
        window_toast(window, "There is no earlier game.");
    } else if (resume(window, path, (ReadOptions){0}, TRUE, &message)) {
        /* The file is the autosave's to go on with, and not one for Save to offer. */
        window->autosave.file = document->file;
        window->autosave.brought_back = TRUE;
        document->file = (struct known_file){0};
        window_toast(window, "Brought back the game of %s.",
                     game_tag(document->record, 0, "DT").text);
    }
}

static void remind(GameWindow *window)
{
    show_toast(window_widget(window, "toasts"), "The last game is unfinished.", "Bring Back",
               "win.bring-back");
}

void show_autosave_reminder(GameWindow *window)
{
    g_autofree char *path = autosave_previous(&window->autosave);
    g_autoptr(ttt_match) match = allocated(ttt_match_create());
    struct document document = {0};
    struct phrase message;

    if (path && read_match(&document, path, (ReadOptions){0}, match, &message) &&
        ttt_match_actor(match) >= 0)
        remind(window);
    close_document(&document);
}

/* ---- A book for the computer ----------------------------------------------------------------- */

void open_book(GameWindow *window, const char *path, ReadOptions options)
{
    Session *session = window->session;
    struct settings settings;
    struct phrase why;
    ttt_book *book = read_book(path, options, &settings, &why);

    if (!book) {
        show_file_failure(window->frame, "open", path, why.text);
        return;
    }
    session_set_book(session, book, display_name(path).text);
    session_start(session, settings, OPPONENT_COMPUTER, session->i_open);
    if (ttt_book_info(book, session->game, TTT_BOOK_ANY_MOVE, TTT_BOOK_GAMES) == 0)
        session_note(session, "No line of that book starts from this board, under these rules.");
}

static void on_book_chosen(void *data, const char *path, ReadOptions options)
{
    GameWindow *window = data;

    if (path && !window->network->partner)
        open_book(window, path, options);
}

static void switch_book(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, void *data)
{
    GameWindow *window = data;

    if (g_variant_get_boolean(on))
        choose_file(window->frame, "Open a Book", window->path, NULL, on_book_chosen, window);
    else
        session_set_book(window->session, NULL, "");
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static void on_replace_response(void *window, const char *response);

static void save(GameWindow *window, gboolean force)
{
    Session *session = window->session;
    struct phrase message;
    enum save_result result = save_match(&session->document, session->match,
                                         RECORDED_NAMES(session), window->path, force, &message);
    if (result == SAVED)
        window_toast(window, "Saved %s.", join_clauses(display_name(window->path), message).text);
    else if (result == SAVE_NEEDS_CONSENT)
        ask_to_replace(window->frame, window->path, message.text, on_replace_response, window);
    else
        show_file_failure(window->frame, "save", window->path, message.text);
}

static void on_replace_response(void *window, const char *response)
{
    if (is_accepted(response))
        save(window, TRUE);
}

static void on_save_chosen(void *window, const char *path, G_GNUC_UNUSED ReadOptions options)
{
    if (path) {
        set_path(window, path);
        save(window, FALSE);
    }
}

/* It offers the opened file, unless saving would change its format. */
static void choose_to_save(GameWindow *window)
{
    const struct document *document = &window->session->document;
    const char *opened = document->file.path;
    gboolean goes_back = *opened && save_format(opened) == ttt_record_format(document->record);

    choose_file(window->frame, "Save the Game", goes_back ? opened : window->path,
                goes_back ? display_name(opened).text : "game.sgf", on_save_chosen, window);
}

/* The study gets the whole file that the game came from, and saves to that file. */
static void hand_to_study(GameWindow *window, gboolean review)
{
    const Session *session = window->session;
    struct document copy = {.record = allocated(ttt_record_create()),
                            .file = session->document.file};
    struct phrase why;

    copy.node =
        add_match(copy.record, &session->document, session->match, RECORDED_NAMES(session), &why);
    if (copy.node > 0) {
        study_document(gtk_window_get_application(window->frame), copy, review);
    } else {
        show_failure(window->frame, "Cannot study this game", why.text);
        close_document(&copy);
    }
}

static void study_game(GameWindow *window)
{
    hand_to_study(window, FALSE);
}

static void review_game(GameWindow *window)
{
    hand_to_study(window, TRUE);
}

void add_file_actions(GameWindow *window)
{
    static const Command commands[] = {{"open", choose_to_open},
                                       {"save", choose_to_save},
                                       {"bring-back", bring_back},
                                       {"study", study_game},
                                       {"review", review_game}};
    static const GActionEntry book = {
        .name = "book", .state = "false", .change_state = switch_book};

    add_commands(window, commands, G_N_ELEMENTS(commands));
    g_action_map_add_action_entries(G_ACTION_MAP(window->frame), &book, 1, window);
    accept_drops_for_study(window->frame);
}

void refresh_file_actions(GameWindow *window)
{
    gboolean alone = !window->network->partner;
    gboolean may_study = network_state(window->network) != TTT_STATE_PLAYING;

    enable_action(window, "open", alone);
    enable_action(window, "bring-back", alone);
    enable_action(window, "book", alone);
    set_action_state(window, "book", g_variant_new_boolean(window->session->book != NULL));
    enable_action(window, "study", may_study);
    enable_action(window, "review", may_study && moves_played(window->session->game) > 0);
    if (window->autosave.serial != window->session->serial)
        outdate_toast(window_widget(window, "toasts"));
    if (autosave_update(&window->autosave, window->session) && alone)
        remind(window);
}
