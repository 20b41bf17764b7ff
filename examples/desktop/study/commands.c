/* The study's menus, buttons and keys. */
#include "window.h"

#include "../widgets.h"

/* When a command is enabled; and from STEPS on, what it does to the window. */
enum {
    IN_STUDY = 1 << 0,
    IN_SETUP = 1 << 1,
    IN_PUZZLE = 1 << 2,
    AFTER_START = 1 << 3,
    BEFORE_END = 1 << 4,
    IN_PLAY = 1 << 5,
    MAY_PASS = 1 << 6,
    IN_VARIATION = 1 << 7,
    MAY_UNDO = 1 << 8,
    MAY_REDO = 1 << 9,
    HAS_MOVES = 1 << 10,
    MAY_TURN = 1 << 11,
    PUZZLE_SET = 1 << 12,
    PUZZLE_TRIED = 1 << 13,
    UNCONVERTED = 1 << 14,
    HAS_THREATS = 1 << 15,

    STEPS = 1 << 16,
    EDITS = 1 << 17,
    CLOSES = 1 << 18, /* the window may be gone afterwards */
    STEP = IN_STUDY | STEPS,
    EDIT = IN_STUDY | EDITS
};

static void step(StudyWindow *window, int by)
{
    study_step_to(window->study, window->study->at + by);
}

static void switch_variation(StudyWindow *window, int by)
{
    Study *study = window->study;
    int node = study_sibling(study, study_node(study), by);

    if (node > 0 && study->at > 0)
        study_go_to(study, node);
}

static void switch_game(StudyWindow *window, int by)
{
    go_to_game(window, study_sibling(window->study, study_ply(window->study, 0)->node, by));
}

static void undo(StudyWindow *window)
{
    study_undo(window->study);
}

static void redo(StudyWindow *window)
{
    study_redo(window->study);
}

static void promote(StudyWindow *window)
{
    study_promote(window->study);
    study_toast(window, "This is now the main line.");
}

static void delete_branch(StudyWindow *window)
{
    const Study *study = window->study;

    show_toast(study_widget(window, "toasts"),
               make_phrase("Deleted the branch from %s.", describe_ply(study, study->at).text).text,
               "Undo", "study.undo");
    study_delete(window->study);
}

static void copy(StudyWindow *window, gboolean whole)
{
    g_autofree char *text = (whole ? whole_position_text : position_text)(game_in_view(window));

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window->frame)), text);
    study_toast(window, "Copied %s", text);
}

static void turn(StudyWindow *window)
{
    const ttt_game *game = window->study->game;

    window->orientation = turned(window->orientation);
    if (ttt_game_width(game) != ttt_game_height(game))
        window->orientation = turned(window->orientation);
    window->chosen_orientation = window->orientation;
}

static void mirror(StudyWindow *window)
{
    window->chosen_orientation = window->orientation ^= FLIP_COLUMNS;
}

static void stop(StudyWindow *window)
{
    if (window->mode == MODE_SETUP)
        withdraw_setup(window);
    if (window->mode != MODE_STUDY)
        study_set_mode(window, MODE_STUDY);
    gtk_widget_grab_focus(study_widget(window, "board"));
}

static void new_study(StudyWindow *window)
{
    leave_study(window, study_new(settings_of(window->study->game)));
}

static void close_window(StudyWindow *window)
{
    gtk_window_close(window->frame);
}

static void help(StudyWindow *window)
{
    gtk_window_present(study_widget(window, "help"));
}

/* One without a function switches an option. A menu shows the first of the keys. */
static const struct Command {
    const char *name, *keys;
    int flags, argument;
    void (*run)(StudyWindow *window);
    void (*run_with)(StudyWindow *window, int argument);
} commands[] = {
    {"new", "<Control>n", EDITS, .run = new_study},
    {"open", "<Control>o", EDITS, .run = choose_study},
    {"save", "<Control>s", EDITS, .run = save_study},
    {"save-as", "<Control><Shift>s", EDITS, .run = save_study_as},
    {"export", "<Control><Shift>e", 0, .run = export_picture},
    {"close", "<Control>w", CLOSES, .run = close_window},
    {"help", "F1", 0, .run = help},

    {"undo", "<Control>z", EDIT | MAY_UNDO, .run = undo},
    {"redo", "<Control><Shift>z <Control>y", EDIT | MAY_REDO, .run = redo},
    {"copy", "<Control>c", 0, .run_with = copy, .argument = TRUE},
    {"copy-moves", "<Control><Shift>c", 0, .run_with = copy},
    {"paste", "<Control>v", EDITS, .run_with = paste_study},
    {"paste-from-zero", "", EDITS, .run_with = paste_study, .argument = TTT_READ_FROM_ZERO},
    {"charset", "", EDIT | UNCONVERTED, .run = ask_for_charset},
    {"pass", "", EDIT | MAY_PASS, .run_with = play_in_study, .argument = TTT_PASS},
    {"comment", "e", EDIT, .run = edit_comment},
    {"one-line", "<Shift>e", EDIT, .run = ask_for_one_line},
    {"details", "i", EDIT, .run = ask_for_details},
    {"label", "l", EDIT, .run = ask_for_label},
    {"promote", "p", EDIT | IN_VARIATION, .run = promote},
    {"delete", "Delete", EDIT | AFTER_START, .run = delete_branch},
    {"set-up", "s", EDIT, .run = begin_setup},
    {"clear", "", IN_SETUP | EDITS, .run = clear_setup},
    {"finish", "<Control>Return", IN_SETUP | EDITS, .run = finish_setup},

    {"back", "Left comma", STEP | AFTER_START, .run_with = step, .argument = -1},
    {"forward", "Right period", STEP | BEFORE_END, .run_with = step, .argument = 1},
    {"back-ten", "Page_Up", STEP | AFTER_START, .run_with = step, .argument = -10},
    {"forward-ten", "Page_Down", STEP | BEFORE_END, .run_with = step, .argument = 10},
    {"start", "Home", STEP | AFTER_START, .run_with = step, .argument = -G_MAXINT / 2},
    {"end", "End", STEP | BEFORE_END, .run_with = step, .argument = G_MAXINT / 2},
    {"previous-variation", "Up", STEP, .run_with = switch_variation, .argument = -1},
    {"next-variation", "Down", STEP, .run_with = switch_variation, .argument = 1},
    {"previous-game", "<Control>Page_Up", EDIT, .run_with = switch_game, .argument = -1},
    {"next-game", "<Control>Page_Down", EDIT, .run_with = switch_game, .argument = 1},
    {"explore", "x", IN_STUDY, .run = NULL},
    {"search", "<Control>f", IN_STUDY, .run = begin_search},
    {"join", "j", 0, .run = NULL},

    {"numbers", "n", 0, .run = NULL},
    {"coordinates", "c", 0, .run = NULL},
    {"turn", "bracketright", MAY_TURN, .run = turn},
    {"mirror", "m", 0, .run = mirror},

    {"analyse", "a", IN_STUDY, .run = NULL},
    {"ten-moves", "<Shift>a", IN_STUDY, .run = NULL},
    {"threats", "t", IN_STUDY | HAS_THREATS, .run = NULL},
    {"find-win", "w", EDIT | IN_PLAY, .run = find_win},
    {"defences", "d", EDIT | IN_PLAY | HAS_THREATS, .run = find_defences},
    {"review", "r", EDIT | HAS_MOVES, .run = start_review},
    {"stop", "Escape", EDITS, .run = stop},
    {"puzzle", "u", EDITS, .run = next_puzzle},
    {"new-puzzle", "", EDITS, .run_with = start_puzzles, .argument = PUZZLES_MADE},
    {"file-puzzles", "", EDITS, .run_with = start_puzzles, .argument = PUZZLES_FROM_FILE},
    {"missed-wins", "<Shift>u", EDIT | HAS_MOVES, .run = find_mistakes},
    {"retry", "BackSpace", IN_PUZZLE | EDITS | PUZZLE_TRIED, .run = retry_puzzle},
    {"solution", "<Shift>s", IN_PUZZLE | EDITS | PUZZLE_SET, .run = solve_puzzle},
};

static GAction *action_named(StudyWindow *window, const char *name)
{
    return g_action_map_lookup_action(G_ACTION_MAP(window->actions), name);
}

static void on_command(GSimpleAction *action, G_GNUC_UNUSED GVariant *none, StudyWindow *window)
{
    const struct Command *command = g_object_get_data(G_OBJECT(action), "command");

    window->study->typing = FALSE; /* so that undo brings back what has been typed so far */
    if (command->flags & EDITS)
        study_before_edit(window);
    else if (command->flags & STEPS)
        study_before_step(window);
    if (command->run)
        command->run(window);
    else if (command->run_with)
        command->run_with(window, command->argument);
    else
        g_simple_action_set_state(action, g_variant_new_boolean(!is_on(window, command->name)));
    if (!(command->flags & CLOSES))
        study_refresh(window);
}

static int conditions_met(const StudyWindow *window)
{
    const Study *study = window->study;
    const Puzzle *puzzle = &window->puzzle;

    return (IN_STUDY << window->mode) | STEPS | EDITS | CLOSES | (study->at > 0 ? AFTER_START : 0) |
           (study->at < study_last(study) ? BEFORE_END : 0) |
           (ttt_game_is_finished(study->game) ? 0 : IN_PLAY) |
           (ttt_game_move_error(study->game, TTT_PASS) ? 0 : MAY_PASS) |
           (study_is_main_line(study) ? 0 : IN_VARIATION) |
           (ttt_record_info(study->record, TTT_RECORD_UNDOS) ? MAY_UNDO : 0) |
           (ttt_record_info(study->record, TTT_RECORD_REDOS) ? MAY_REDO : 0) |
           (study_last(study) > 0 ? HAS_MOVES : 0) | (has_gravity(study->game) ? 0 : MAY_TURN) |
           (ttt_record_charset_state(study->record, study_node(study)) ? UNCONVERTED : 0) |
           (ttt_game_threats(study->game, TTT_X, NULL, 0) < 0 ? 0 : HAS_THREATS) |
           (puzzle->exercise.answer.length > 0 ? PUZZLE_SET : 0) |
           (moves_played(puzzle->game) > puzzle->start ? PUZZLE_TRIED : 0);
}

void enable_study_commands(StudyWindow *window)
{
    int met = conditions_met(window);

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action_named(window, commands[i].name)),
                                    (commands[i].flags & ~met) == 0);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action_named(window, "rules")), met & IN_STUDY);
    g_simple_action_set_state(G_SIMPLE_ACTION(action_named(window, "rules")),
                              g_variant_new_int32(ttt_game_rules(window->study->game)));
}

/* ---- The commands that take an argument ------------------------------------------------------ */

static void new_of_kind(G_GNUC_UNUSED GSimpleAction *action, GVariant *preset, void *window)
{
    study_before_edit(window);
    leave_study(window, study_new(presets[g_variant_get_int32(preset)].settings));
}

static void change_rules(G_GNUC_UNUSED GSimpleAction *action, GVariant *rules, void *data)
{
    StudyWindow *window = data;

    study_before_edit(window);
    if (study_set_rules(window->study, g_variant_get_int32(rules)) != TTT_OK)
        study_note(window, "Those rules do not suit this game.");
    study_refresh(window);
}

static void list_presets(GMenu *menu)
{
    for (int i = 0; i < PRESET_COUNT; i++)
        g_menu_append(menu, game_title(presets[i].settings).text,
                      make_phrase("study.new-of-kind(%d)", i).text);
}

static void add_keys(GtkShortcutController *keys, const struct Command *command)
{
    g_auto(GStrv) names = g_strsplit(command->keys, " ", -1);
    struct phrase action = make_phrase("study.%s", command->name);

    for (guint i = g_strv_length(names); i-- > 0;)
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(names[i]),
                                   gtk_named_action_new(action.text)));
}

/* An arrow with nowhere to step must not wander off the board instead. */
static void keep_focus_on_board(GtkWindow *frame, GtkDirectionType direction)
{
    if (direction > GTK_DIR_TAB_BACKWARD && BOARD_IS_VIEW(gtk_window_get_focus(frame)))
        g_signal_stop_emission_by_name(frame, "move-focus");
}

/* Home, End and the page keys step through the game, also while the focus is in the pane. */
static gboolean refuse_to_scroll(GtkScrolledWindow *scroller)
{
    g_signal_stop_emission_by_name(scroller, "scroll-child");
    return FALSE;
}

void add_study_commands(StudyWindow *window)
{
    static const GActionEntry entries[] = {
        {.name = "new-of-kind", .parameter_type = "i", .activate = new_of_kind},
        {.name = "rules", .parameter_type = "i", .state = "0", .change_state = change_rules},
    };
    GtkEventController *keys = gtk_shortcut_controller_new();

    window->actions = g_simple_action_group_new();
    for (const struct Command *command = commands; command < commands + G_N_ELEMENTS(commands);
         command++) {
        gboolean on = !(command->flags & IN_STUDY); /* the engine's options wait to be asked for */
        g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
            command->name, NULL,
            command->run || command->run_with ? NULL : g_variant_new_boolean(on));

        g_object_set_data(G_OBJECT(action), "command", (void *)command);
        g_signal_connect(action, "activate", G_CALLBACK(on_command), window);
        g_action_map_add_action(G_ACTION_MAP(window->actions), G_ACTION(action));
        add_keys(GTK_SHORTCUT_CONTROLLER(keys), command);
    }
    g_action_map_add_action_entries(G_ACTION_MAP(window->actions), entries, G_N_ELEMENTS(entries),
                                    window);
    gtk_widget_insert_action_group(GTK_WIDGET(window->frame), "study",
                                   G_ACTION_GROUP(window->actions));
    gtk_widget_add_controller(GTK_WIDGET(window->frame), keys);
    g_signal_connect(window->frame, "move-focus", G_CALLBACK(keep_focus_on_board), NULL);
    g_signal_connect(study_widget(window, "pane_scroller"), "scroll-child",
                     G_CALLBACK(refuse_to_scroll), NULL);
    list_presets(study_widget(window, "kinds"));
}
