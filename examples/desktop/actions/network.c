/* The Network menu and its dialogs. */
#include "actions.h"

#include "../status_text.h"

static char *entry_text(GameWindow *window, const char *field)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(window_widget(window, field))));
}

static gboolean take_name(GameWindow *window, const char *field, GError **error)
{
    g_autofree char *name = entry_text(window, field);

    if (is_peer_name(name))
        window->network->my_name = safe_text(name);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    "A name is plain text, of at most 64 bytes.");
    return !*error;
}

static void host_as_typed(GameWindow *window, GError **error)
{
    g_autofree char *address = entry_text(window, "host_address");
    g_autofree char *digits = entry_text(window, "host_port");
    guint64 port;

    if (g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT16, &port, NULL))
        network_host(window->network, address, (guint16)port, error);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    "The port is a number up to %d. The usual one is %d.", G_MAXUINT16,
                    DEFAULT_PORT);
}

static void on_host_response(GameWindow *window, const char *response)
{
    g_autoptr(GError) error = NULL;

    if (is_accepted(response) && take_name(window, "host_name", &error))
        host_as_typed(window, &error);
    window_finish_form(window, "host", error ? error->message : NULL);
}

static void on_join_response(GameWindow *window, const char *response)
{
    g_autofree char *address = entry_text(window, "join_place");
    gboolean usual_game = gtk_drop_down_get_selected(window_widget(window, "join_game")) == 0;
    g_autoptr(GError) error = NULL;

    if (is_accepted(response) && take_name(window, "join_name", &error))
        network_join(window->network, address,
                     usual_game ? NETWORK_GAME : settings_of(window->session->game),
                     usual_game ? (struct terms){0} : window->session->terms, &error);
    window_finish_form(window, "join", error ? error->message : NULL);
}

static void ask_to_accept(GameWindow *window)
{
    const Connection *caller = window->network->partner;
    struct settings settings = offered_settings(caller->peer);
    g_autoptr(ttt_game) game = game_with(settings);
    int mark = ttt_peer_info(caller->peer, TTT_PEER_OFFER_MY_MARK);
    struct phrase question =
        make_phrase("Play %s with %s?", window->network->has_played ? "another game" : "a game",
                    caller_name(caller).text);
    struct terms offered = peer_terms(caller->peer);
    struct phrase terms =
        make_phrase("%s%s%s. You would %s %s and move %s.", game_title(settings).text,
                    is_casual(offered) ? "" : ", ", describe_terms(offered).text,
                    offered.opening ? "begin as" : "play", side_name(game, mark),
                    mark == TTT_X ? "first" : "second");

    g_debug("offer: %s %s", question.text, terms.text);
    g_object_set(window_widget(window, "offer"), "heading", question.text, "body", terms.text,
                 NULL);
    window_show_dialog(window, "offer");
}

static void on_offer_response(GameWindow *window, const char *response)
{
    if (network_state(window->network) == TTT_STATE_OFFERED)
        network_call(window->network, ttt_peer_answer,
                     is_accepted(response) ? TTT_ANSWER_ACCEPT : TTT_ANSWER_DECLINE);
}

static void stop(GameWindow *window)
{
    network_stop(window->network);
}

static void disconnect(GameWindow *window)
{
    (window->network->service ? network_disconnect : network_stop)(window->network);
}

void add_network_actions(GameWindow *window)
{
    static const Command commands[] = {
        {"host", NULL},         {"join", NULL}, {"rematch", again}, {"disconnect", disconnect},
        {"stop-hosting", stop},
    };

    add_commands(window, commands, G_N_ELEMENTS(commands));
    gtk_editable_set_text(window_widget(window, "host_port"), G_STRINGIFY(DEFAULT_PORT));
    window_connect(window, "host", "response", G_CALLBACK(on_host_response));
    window_connect(window, "join", "response", G_CALLBACK(on_join_response));
    window_connect(window, "offer", "response", G_CALLBACK(on_offer_response));
}

void refresh_network_actions(GameWindow *window)
{
    const Network *network = window->network;
    int state = network_state(network);
    GtkWidget *offer = window_widget(window, "offer");

    enable_action(window, "host", !network->address);
    enable_action(window, "join", !network->address);
    enable_action(window, "rematch", state == TTT_STATE_IDLE);
    enable_action(window, "disconnect", network->partner || network->dialing);
    enable_action(window, "stop-hosting", network->service != NULL);

    /* The dialog is up for just as long as the offer stands. */
    if (state != TTT_STATE_OFFERED)
        gtk_widget_set_visible(offer, FALSE);
    else if (!gtk_widget_get_visible(offer))
        ask_to_accept(window);
}
