/* The Tournament menu. Choosing an opening rule or a clock begins a new game. */
#include "actions.h"

static void change_opening(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *data)
{
    GameWindow *window = data;
    struct settings settings = settings_of(window->session->game);
    int rule = MAX(ttt_opening_parse_rule(g_variant_get_string(value, NULL)), TTT_OPENING_NONE);

    window->session->terms.opening = rule;
    play_again(window, opening_suits(rule, settings) ? settings : usual_game_for(rule));
}

static void change_clock(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *data)
{
    GameWindow *window = data;

    parse_clock(g_variant_get_string(value, NULL), &window->session->terms.clock);
    again(window);
}

static void ask_for_clock(GameWindow *window)
{
    struct time_control clock = window->session->terms.clock;

    gtk_editable_set_text(window_widget(window, "clock_text"),
                          is_timed(clock) ? clock_name(clock).text : "10+5");
    window_show_dialog(window, "clock");
}

static void on_clock_response(GameWindow *window, const char *response)
{
    const char *text = gtk_editable_get_text(window_widget(window, "clock_text"));
    struct time_control clock;
    gboolean faulty = is_accepted(response) && !parse_clock(text, &clock);

    window_finish_form(window, "clock", faulty ? "Type " CLOCK_FORMS "." : NULL);
    if (is_accepted(response) && !faulty)
        g_action_group_activate_action(G_ACTION_GROUP(window->frame), "clock",
                                       g_variant_new_string(text));
}

void add_tournament_actions(GameWindow *window)
{
    static const Command custom_clock = {"custom-clock", ask_for_clock};
    static const GActionEntry entries[] = {
        {.name = "opening",
         .parameter_type = "s",
         .state = "'none'",
         .change_state = change_opening},
        {.name = "clock", .parameter_type = "s", .state = "'none'", .change_state = change_clock},
    };

    add_commands(window, &custom_clock, 1);
    g_action_map_add_action_entries(G_ACTION_MAP(window->frame), entries, G_N_ELEMENTS(entries),
                                    window);
    window_connect(window, "clock", "response", G_CALLBACK(on_clock_response));
}

void refresh_tournament_actions(GameWindow *window)
{
    const Session *session = window->session;
    gboolean can_start = g_action_group_get_action_enabled(G_ACTION_GROUP(window->frame), "again");

    set_action_state(window, "opening",
                     g_variant_new_string(opening_rule_name(session->terms.opening).text));
    set_action_state(window, "clock", g_variant_new_string(clock_name(session->terms.clock).text));
    enable_action(window, "opening", can_start);
    enable_action(window, "clock", can_start);
    enable_action(window, "custom-clock", can_start);
}
