/* The opening's step with its buttons, under the board; and the clocks, over it. */
#include "actions.h"

#include "../status_text.h"
#include "../widgets.h"

enum {
    TICK_MS = 100,
    SHORT_OF_TIME_MS = 10000,
    MAX_DECLARED = 12
};

static void show_clock(GtkLabel *label, const Session *session, int seat)
{
    int ms = ttt_match_info(session->match, seat, TTT_MATCH_TURN_LEFT_MS);
    gboolean running = ttt_match_actor(session->match) == seat;

    set_label(label, describe_time(ms).text);
    gtk_widget_set_visible(GTK_WIDGET(label), is_timed(terms_of(session->match).clock));
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"clock", "title-4", "numeric",
                                                running ? "running" : "stopped",
                                                ms < SHORT_OF_TIME_MS ? "short" : NULL, NULL});
}

static void show_clocks(GameWindow *window)
{
    show_clock(window_widget(window, "my_clock"), window->session, window->session->my_seat);
    show_clock(window_widget(window, "their_clock"), window->session, !window->session->my_seat);
}

static gboolean on_tick(void *data)
{
    GameWindow *window = data;

    if (window->session->opponent == OPPONENT_REMOTE)
        network_pass_time(window->network);
    else
        session_pass_time(window->session);
    show_clocks(window);
    return G_SOURCE_CONTINUE;
}

static struct phrase describe_turn(const Session *session)
{
    const ttt_match *match = session->match;
    struct phrase name = name_of_opening(session->game);

    if (step_of(match) != TTT_STEP_OVER)
        return make_phrase("%s%s%s, as %s, must %s.", name.text, *name.text ? ". " : "",
                           player_label(session, ttt_match_actor(match)),
                           mark_to_act(match) == TTT_X ? "Black" : "White",
                           describe_step(match).text);
    if (terms_of(match).opening == TTT_OPENING_NONE)
        return safe_text("");
    return join_phrases(make_phrase("Played under %s", describe_terms(terms_of(match)).text), " · ",
                        name);
}

static void show_choices(GameWindow *window, gboolean wanted)
{
    const ttt_match *match = window->session->match;

    for (GtkWidget *button = gtk_widget_get_first_child(window_widget(window, "choices")); button;
         button = gtk_widget_get_next_sibling(button)) {
        int action =
            g_variant_get_int32(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));

        gtk_widget_set_visible(
            button,
            wanted && ttt_match_action_error(match, ttt_match_actor(match), action) == TTT_OK);
    }
}

/* It stays for the whole of a game with an opening rule, so that the board does not move. */
void show_turn_bar(GameWindow *window)
{
    const Session *session = window->session;
    struct terms terms = terms_of(session->match);
    int asker = session_asker(session);
    gboolean asked = asker >= 0 && !is_me(session, asker);

    window_set_visible(window, "turn_bar", terms.opening != TTT_OPENING_NONE);
    window_set_text(window, "task", describe_turn(session).text);
    show_choices(window, session_is_my_turn(session) && !asked);
    show_clocks(window);

    if (!is_timed(terms.clock) || !session_is_playing(session))
        g_clear_handle_id(&window->ticker, g_source_remove);
    else if (!window->ticker)
        window->ticker = g_timeout_add(TICK_MS, on_tick, window);
}

static void add_choice(GtkBox *choices, const char *label, int action)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.act");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", action);
    gtk_widget_set_focus_on_click(button, FALSE);
    if (action > TTT_ACTION_DECLARE)
        gtk_widget_add_css_class(button, "number");
    else
        gtk_widget_add_css_class(button, "suggested-action");
    gtk_box_append(choices, button);
}

/* The second click of a double one would land on the next step's button. */
static void ignore_second_click(GtkGesture *click, int count)
{
    if (count > 1)
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

void connect_turn_bar(GameWindow *window)
{
    GtkBox *choices = window_widget(window, "choices");

    g_signal_connect(window_widget(window, "choice_click"), "pressed",
                     G_CALLBACK(ignore_second_click), NULL);
    add_choice(choices, "_Keep", TTT_ACTION_KEEP);
    add_choice(choices, "_Swap", TTT_ACTION_SWAP);
    add_choice(choices, "_Extend", TTT_ACTION_EXTEND);
    add_choice(choices, "O_ffer", TTT_ACTION_OFFER);
    for (int number = 1; number <= MAX_DECLARED; number++)
        add_choice(choices, make_phrase("%s%d", number < 10 ? "_" : "", number).text,
                   TTT_ACTION_DECLARE + number);
}
