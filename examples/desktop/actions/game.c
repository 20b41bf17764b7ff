/* The Game and Rules menus. */
#include "actions.h"

#include "../status_text.h"

static const struct {
    int rules;
    const char *name, *meaning;
} rule_choices[] = {
    {TTT_RULE_FREESTYLE, "Freestyle", "A longer row wins too"},
    {TTT_RULE_EXACT, "Exact", "A longer row does not win"},
    {TTT_RULE_RENJU, "Renju", "Black has forbidden moves"},
    {TTT_RULE_CARO, "Caro", "A row blocked at both ends does not win"},
    {TTT_RULE_EXACT | TTT_RULE_CARO, "Exact caro", "Exact and caro together"},
    {TTT_RULE_GRAVITY, "Gravity", "Discs drop down their columns"},
    {TTT_RULE_MISERE, "Misere", "Whoever makes a row loses"},
    {TTT_RULE_MISERE | TTT_RULE_GRAVITY, "Misere gravity", "Misere and gravity together"},
    {TTT_RULE_VANISHING, "Vanishing", "A side’s oldest mark goes"},
    {TTT_RULE_ULTIMATE, "Ultimate", "Nine small boards"},
    {TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS, "Most boards", "Ultimate, where they break a tie"},
};

static GVariant *settings_to_variant(struct settings settings)
{
    return g_variant_new("(iiii)", settings.width, settings.height, settings.k, settings.rules);
}

static gboolean is_playable(struct settings settings)
{
    g_autoptr(ttt_game) trial = allocated(ttt_game_create());
    return apply_settings(trial, settings) == TTT_OK;
}

/* ---- New games ------------------------------------------------------------------------------- */

/* `kind` is "me-first", "computer-first" or "two-players". */
static void new_game(G_GNUC_UNUSED GSimpleAction *action, GVariant *kind, void *window)
{
    Session *session = ((GameWindow *)window)->session;
    const char *name = g_variant_get_string(kind, NULL);

    session_start(session, settings_of(session->game),
                  g_str_equal(name, "two-players") ? OPPONENT_LOCAL : OPPONENT_COMPUTER,
                  !g_str_equal(name, "computer-first"));
}

void play_again(GameWindow *window, struct settings settings)
{
    Session *session = window->session;

    if (window->network && window->network->partner)
        network_offer(window->network, settings, session->terms,
                      rematch_mark(window->network->partner->peer));
    else if (session->opponent == OPPONENT_REMOTE)
        session_start(session, settings, OPPONENT_COMPUTER, TRUE);
    else
        session_start(session, settings, session->opponent, session->i_open);
}

void again(GameWindow *window)
{
    play_again(window, settings_of(window->session->game));
}

/* ---- Rules ----------------------------------------------------------------------------------- */

static void change_rules(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *window)
{
    struct settings settings;

    g_variant_get(value, "(iiii)", &settings.width, &settings.height, &settings.k, &settings.rules);
    play_again(window, is_playable(settings) ? settings : presets[PRESET_TICTACTOE].settings);
}

static void append_rules(GMenu *section, struct settings settings)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(game_title(settings).text, NULL);

    g_menu_item_set_action_and_target_value(item, "win.rules", settings_to_variant(settings));
    g_menu_append_item(section, item);
}

static void fill_rules_menu(GMenu *section)
{
    for (int i = 0; i < PRESET_COUNT; i++)
        append_rules(section, presets[i].settings);
    append_rules(section, NETWORK_GAME);
}

/* Before GTK 4.14, only the text within a spin button can pass Enter on to its dialog. */
static void let_enter_submit(GtkEditable *field)
{
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(field)), TRUE);
}

static void ask_for_rules(GameWindow *window)
{
    struct settings now = settings_of(window->session->game);

    gtk_spin_button_set_value(window_widget(window, "columns"), now.width);
    gtk_spin_button_set_value(window_widget(window, "rows"), now.height);
    gtk_spin_button_set_value(window_widget(window, "k"), now.k);
    gtk_switch_set_active(window_widget(window, "last_reply"),
                          (now.rules & TTT_RULE_LAST_REPLY) != 0);
    for (guint i = 0; i < G_N_ELEMENTS(rule_choices); i++)
        if (rule_choices[i].rules == (now.rules & ~TTT_RULE_LAST_REPLY))
            gtk_drop_down_set_selected(window_widget(window, "rule"), i);
    window_show_dialog(window, "rules");
}

static int spin_value(GtkSpinButton *field)
{
    gtk_spin_button_update(field); /* it may still be being typed */
    return gtk_spin_button_get_value_as_int(field);
}

static const char *settings_error(struct settings settings)
{
    if (!is_playable(settings))
        return settings.rules & TTT_RULE_RENJU ? "Renju is five in a row, with no last reply."
                                               : "Only freestyle and exact can have a last reply.";
    if (!line_fits(settings))
        return "A row that long does not fit on the board.";
    return NULL;
}

/* Ultimate has only one size. */
static void on_rule_chosen(GameWindow *window)
{
    static const struct {
        const char *id;
        int value;
    } fields[] = {{"columns", 9}, {"rows", 9}, {"k", 3}};
    guint chosen = gtk_drop_down_get_selected(window_widget(window, "rule"));
    int rules = rule_choices[chosen].rules;

    adw_action_row_set_subtitle(window_widget(window, "rule_row"), rule_choices[chosen].meaning);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (rules & TTT_RULE_ULTIMATE)
            gtk_spin_button_set_value(window_widget(window, fields[i].id), fields[i].value);
        gtk_widget_set_sensitive(window_widget(window, fields[i].id), !(rules & TTT_RULE_ULTIMATE));
    }
}

static void on_rules_response(GameWindow *window, const char *response)
{
    struct settings settings = {
        spin_value(window_widget(window, "columns")), spin_value(window_widget(window, "rows")),
        spin_value(window_widget(window, "k")),
        rule_choices[gtk_drop_down_get_selected(window_widget(window, "rule"))].rules};

    if (gtk_switch_get_active(window_widget(window, "last_reply")))
        settings.rules |= TTT_RULE_LAST_REPLY;

    const char *problem = is_accepted(response) ? settings_error(settings) : NULL;
    window_finish_form(window, "rules", problem);
    if (is_accepted(response) && !problem)
        g_action_group_activate_action(G_ACTION_GROUP(window->frame), "rules",
                                       settings_to_variant(settings));
}

/* ---- Moves ----------------------------------------------------------------------------------- */

static gboolean is_remote(const GameWindow *window)
{
    return window->session->opponent == OPPONENT_REMOTE;
}

void play(GameWindow *window, int action)
{
    if (!session_allows(window->session, action))
        return;
    if (is_remote(window))
        network_call(window->network, ttt_peer_move, action);
    else
        session_play(window->session, action);
}

static void act(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *window)
{
    play(window, g_variant_get_int32(value));
}

static void pass(GameWindow *window)
{
    play(window, TTT_PASS);
}

static void undo(GameWindow *window)
{
    if (is_remote(window))
        network_call(window->network, ttt_peer_ask, TTT_REQUEST_TAKEBACK);
    else
        session_undo(window->session);
}

static void offer_draw(GameWindow *window)
{
    if (is_remote(window))
        network_call(window->network, ttt_peer_ask, TTT_REQUEST_DRAW);
    else
        session_offer_draw(window->session);
}

static void answer(G_GNUC_UNUSED GSimpleAction *action, GVariant *accept, void *data)
{
    GameWindow *window = data;
    int reply = g_variant_get_boolean(accept) ? TTT_ANSWER_ACCEPT : TTT_ANSWER_DECLINE;

    if (is_remote(window))
        network_call(window->network, ttt_peer_answer, reply);
    else
        session_answer(window->session, reply);
}

static gboolean can_resign(const GameWindow *window)
{
    return is_remote(window) ? network_state(window->network) == TTT_STATE_PLAYING
                             : session_is_playing(window->session);
}

static void on_resign_response(void *data, const char *response)
{
    GameWindow *window = data;

    if (!is_accepted(response) || !can_resign(window)) /* it may have ended meanwhile */
        return;
    if (is_remote(window))
        network_resign(window->network);
    else
        session_resign(window->session);
}

static void resign(GameWindow *window)
{
    const Session *session = window->session;
    int winner =
        session->opponent == OPPONENT_LOCAL ? !ttt_match_actor(session->match) : !session->my_seat;

    ask_to_confirm(window->frame, "Resign this game?",
                   make_phrase("%s will win.", player_label(session, winner)).text, "_Resign",
                   on_resign_response, window);
}

static void hint(GameWindow *window)
{
    board_view_await_hint(window_widget(window, "board"));
    session_ask_hint(window->session);
}

void add_game_actions(GameWindow *window)
{
    static const Command commands[] = {
        {"again", again}, {"custom-rules", ask_for_rules}, {"pass", pass},     {"undo", undo},
        {"hint", hint},   {"offer-draw", offer_draw},      {"resign", resign},
    };
    static const GActionEntry entries[] = {
        {.name = "rules",
         .parameter_type = "(iiii)",
         .state = "(3, 3, 3, 0)",
         .change_state = change_rules},
        {.name = "new", .parameter_type = "s", .activate = new_game},
        {.name = "act", .parameter_type = "i", .activate = act},
        {.name = "answer", .parameter_type = "b", .activate = answer},
    };

    add_commands(window, commands, G_N_ELEMENTS(commands));
    g_action_map_add_action_entries(G_ACTION_MAP(window->frame), entries, G_N_ELEMENTS(entries),
                                    window);
    fill_rules_menu(window_widget(window, "presets"));
    for (size_t i = 0; i < G_N_ELEMENTS(rule_choices); i++)
        gtk_string_list_append(window_widget(window, "rule_names"), rule_choices[i].name);
    on_rule_chosen(window);
    window_connect(window, "rules", "response", G_CALLBACK(on_rules_response));
    window_connect(window, "rule", "notify::selected", G_CALLBACK(on_rule_chosen));
    let_enter_submit(window_widget(window, "columns"));
    let_enter_submit(window_widget(window, "rows"));
    let_enter_submit(window_widget(window, "k"));
}

void refresh_game_actions(GameWindow *window)
{
    const Session *session = window->session;
    const ttt_match *match = session->match;
    gboolean can_ask = network_can_ask(window->network);
    gboolean alone = !window->network->partner;
    gboolean can_start = alone || network_state(window->network) == TTT_STATE_IDLE;
    gboolean my_turn = session_is_my_turn(session);

    set_action_state(window, "rules", settings_to_variant(settings_of(session->game)));
    enable_action(window, "new", alone);
    enable_action(window, "again", can_start);
    enable_action(window, "rules", can_start);
    enable_action(window, "custom-rules", can_start);
    enable_action(window, "pass",
                  my_turn &&
                      ttt_match_action_error(match, ttt_match_actor(match), TTT_PASS) == TTT_OK);
    enable_action(window, "undo",
                  session_can_undo(session) ||
                      (can_ask && ttt_match_info(match, session->my_seat, TTT_MATCH_TAKEBACK) > 0));
    enable_action(window, "hint", my_turn && !is_remote(window));
    enable_action(
        window, "offer-draw",
        can_ask || (session->opponent == OPPONENT_LOCAL && my_turn && session_asker(session) < 0));
    enable_action(window, "resign", can_resign(window));
}
