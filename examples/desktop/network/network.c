#include "network.h"

#include "../game_text.h"

/* ---- The partner ----------------------------------------------------------------------------- */

static const char *explain_reason(const ttt_peer *peer)
{
    gboolean mine = ttt_peer_info(peer, TTT_PEER_REASON_MINE);

    switch (ttt_peer_info(peer, TTT_PEER_REASON)) {
    case TTT_REASON_DECLINED:
        return mine ? "You declined the game." : "The other player declined.";
    case TTT_REASON_BUSY:
        return "The host is busy with another game.";
    case TTT_REASON_UNSUPPORTED:
        return mine ? "The offered game is not one this program plays."
                    : "The other program cannot play that game.";
    case TTT_REASON_QUIT:
        return mine ? "You disconnected." : "The other player left.";
    case TTT_REASON_VERSION:
        return "Disconnected: the two programs’ versions do not match.";
    case TTT_REASON_PROTOCOL:
        return mine ? "Disconnected: the other side sent nonsense."
                    : "Disconnected: the other side did not understand us.";
    case TTT_REASON_OUT_OF_TURN:
        return "Disconnected: the other side moved out of turn.";
    case TTT_REASON_ILLEGAL_MOVE:
        return "Disconnected: the other side made an illegal move.";
    case TTT_REASON_LONG_LINE:
        return "Disconnected: the other side sent too long a line.";
    default:
        return "The connection was lost.";
    }
}

static void on_declined(Network *network)
{
    Connection *connection = network->partner;

    session_note(network->session, "%s", explain_reason(connection->peer));
    if (!network->has_played)
        connection_close(connection, TTT_REASON_QUIT);
}

static void on_disconnected(Network *network)
{
    const ttt_peer *peer = network->partner->peer;
    gboolean has_played = network->has_played;
    gboolean i_left = ttt_peer_info(peer, TTT_PEER_REASON) == TTT_REASON_QUIT &&
                      ttt_peer_info(peer, TTT_PEER_REASON_MINE);

    network->partner = NULL;
    network->has_played = FALSE;
    if (!network->service)
        g_clear_pointer(&network->address, g_free);
    if (has_played)
        session_interrupt(network->session);
    if (has_played || !i_left) /* or else keep the note that says why it was declined */
        session_note(network->session, "%s", explain_reason(peer));
}

/* Only the greeting tells whether the host has opening rules and clocks. */
static void on_greeted(Network *network)
{
    if (is_casual(network->proposed_terms))
        return;
    network_offer(network, network->proposal, network->proposed_terms, TTT_O);
    if (network_state(network) == TTT_STATE_IDLE)
        connection_close(network->partner, TTT_REASON_QUIT);
}

static void on_partner_event(Network *network, int event)
{
    Connection *connection = network->partner;

    connection_set_deadline(connection, 0);
    switch (event) {
    case TTT_EVENT_STARTED:
        network->has_played = TRUE;
        session_join(network->session, connection->peer, network->my_name.text);
        break;
    case TTT_EVENT_GREETED:
        on_greeted(network);
        break;
    case TTT_EVENT_MOVED:
    case TTT_EVENT_ACTED:
    case TTT_EVENT_ASKED:
    case TTT_EVENT_FINISHED:
        session_follow(network->session, connection->peer);
        break;
    case TTT_EVENT_REFUSED:
    case TTT_EVENT_TAKEN_BACK:
        session_follow(network->session, connection->peer);
        session_note(network->session, "%s",
                     event == TTT_EVENT_REFUSED ? "That is declined." : "The move is taken back.");
        break;
    case TTT_EVENT_DECLINED:
        on_declined(network);
        break;
    case TTT_EVENT_CLOSED:
        on_disconnected(network);
        break;
    default:
        break;
    }
    session_notify(network->session);
}

/* The first caller to make an offer becomes the partner, and the rest are told "busy". */
static void on_caller_event(Network *network, Connection *connection, int event)
{
    if (event == TTT_EVENT_CLOSED) {
        g_queue_remove(&network->callers, connection);
    } else if (event == TTT_EVENT_DECLINED) {
        connection_close(connection, TTT_REASON_QUIT);
    } else if (event == TTT_EVENT_OFFERED && network->partner) {
        ttt_peer_answer(connection->peer, TTT_ANSWER_BUSY);
    } else if (event == TTT_EVENT_OFFERED) {
        g_queue_remove(&network->callers, connection);
        network->partner = connection;
        on_partner_event(network, event);
    }
}

static void on_event(Connection *connection, int event, void *data)
{
    Network *network = data;

    if (connection == network->partner)
        on_partner_event(network, event);
    else
        on_caller_event(network, connection, event);
}

int network_state(const Network *network)
{
    return network->partner ? ttt_peer_info(network->partner->peer, TTT_PEER_STATE)
                            : TTT_STATE_CLOSED;
}

/* Reports the result of a call on the partner's peer, and sends what it had to say. */
static void finish_call(Network *network, int error)
{
    if (error == TTT_E_UNSUPPORTED)
        session_note(network->session,
                     "The other program is too old for opening rules and clocks.");
    else if (error)
        session_note(network->session, "%s", explain_refusal(network->session->game, error).text);
    connection_flush(network->partner);
    session_notify(network->session);
}

void network_offer(Network *network, struct settings settings, struct terms terms, int my_mark)
{
    g_autoptr(ttt_game) game = game_with(settings);

    if (!opening_suits(terms.opening, settings))
        terms.opening = TTT_OPENING_NONE;
    network->session->terms = terms_of(network->session->match); /* until the offer is accepted */
    finish_call(network, offer_terms(network->partner->peer, game, my_mark, terms));
}

void network_pass_time(Network *network)
{
    checked(ttt_peer_copy_match(connection_peer(network->partner), network->session->match));
    connection_flush(network->partner);
}

void network_call(Network *network, int (*call)(ttt_peer *peer, int argument), int argument)
{
    finish_call(network, call(connection_peer(network->partner), argument));
}

void network_resign(Network *network)
{
    finish_call(network, ttt_peer_resign(connection_peer(network->partner)));
}

gboolean network_can_ask(const Network *network)
{
    return network_state(network) == TTT_STATE_PLAYING && session_asker(network->session) < 0 &&
           ttt_peer_info(network->partner->peer, TTT_PEER_VERSION) >= 2;
}

/* ---- Hosting --------------------------------------------------------------------------------- */

static gboolean on_incoming(Network *network, GSocketConnection *stream)
{
    if (network->callers.length == MAX_CALLERS)
        connection_close(g_queue_peek_head(&network->callers), TTT_REASON_QUIT);

    Connection *connection =
        connection_new(stream, FALSE, network->my_name.text, on_event, network);
    g_queue_push_tail(&network->callers, connection);
    connection_set_deadline(connection, PATIENCE_SECONDS);
    connection_flush(connection);
    return TRUE;
}

/* These two return where they listen, in words. */
static char *listen_everywhere(GSocketListener *listener, guint16 port, GError **error)
{
    if (port == 0)
        port = g_socket_listener_add_any_inet_port(listener, NULL, error);
    else if (!g_socket_listener_add_inet_port(listener, port, NULL, error))
        return NULL;
    return port ? g_strdup_printf("%s:%d", g_get_host_name(), port) : NULL;
}

static char *listen_at(GSocketListener *listener, const char *address, guint16 port, GError **error)
{
    const char *number = g_str_equal(address, "localhost") ? "127.0.0.1" : address;
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string(number, port);
    g_autoptr(GSocketAddress) bound = NULL;

    if (!wanted)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    "“%s” is not an IPv4 or IPv6 address.", address);
    else if (g_socket_listener_add_address(listener, wanted, G_SOCKET_TYPE_STREAM,
                                           G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
        return g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(bound));
    return NULL;
}

gboolean network_host(Network *network, const char *address, guint16 port, GError **error)
{
    g_autoptr(GSocketService) service = g_socket_service_new();
    GSocketListener *listener = G_SOCKET_LISTENER(service);

    network->address = *address ? listen_at(listener, address, port, error)
                                : listen_everywhere(listener, port, error);
    if (!network->address) {
        g_socket_service_stop(service);
        return FALSE;
    }
    g_signal_connect_swapped(service, "incoming", G_CALLBACK(on_incoming), network);
    network->service = g_steal_pointer(&service);
    session_notify(network->session);
    return TRUE;
}

/* ---- Joining --------------------------------------------------------------------------------- */

static void on_dialed(GObject *client, GAsyncResult *result, void *data)
{
    Network *network = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocketConnection) stream =
        g_socket_client_connect_finish(G_SOCKET_CLIENT(client), result, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_clear_object(&network->dialing);
    if (!stream) {
        g_clear_pointer(&network->address, g_free);
        session_note(network->session, "%s.", error->message);
        return;
    }
    /* The time-out was for connecting; a player may think for longer. */
    g_socket_set_timeout(g_socket_connection_get_socket(stream), 0);
    network->partner = connection_new(stream, TRUE, network->my_name.text, on_event, network);
    if (is_casual(network->proposed_terms)) {
        network_offer(network, network->proposal, network->proposed_terms, TTT_O);
    } else {
        connection_set_deadline(network->partner, PATIENCE_SECONDS);
        finish_call(network, TTT_OK);
    }
}

gboolean network_join(Network *network, const char *address, struct settings settings,
                      struct terms terms, GError **error)
{
    g_autoptr(GSocketConnectable) host = g_network_address_parse(address, DEFAULT_PORT, error);
    if (!host)
        return FALSE;
    if (!*g_network_address_get_hostname(G_NETWORK_ADDRESS(host))) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    "Type the host’s name or address.");
        return FALSE;
    }

    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_enable_proxy(client, FALSE);
    g_socket_client_set_timeout(client, PATIENCE_SECONDS);
    network->proposal = settings;
    network->proposed_terms = terms;
    network->address = g_strdup(address);
    network->dialing = g_cancellable_new();
    g_socket_client_connect_async(client, host, network->dialing, on_dialed, network);
    session_notify(network->session);
    return TRUE;
}

/* ---- Leaving --------------------------------------------------------------------------------- */

void network_disconnect(Network *network)
{
    if (network->partner)
        connection_close(network->partner, TTT_REASON_QUIT);
}

void network_stop(Network *network)
{
    network_disconnect(network);
    while (network->callers.length > 0)
        connection_close(g_queue_peek_head(&network->callers), TTT_REASON_QUIT);
    if (network->service) {
        g_signal_handlers_disconnect_by_data(network->service, network);
        g_socket_service_stop(network->service);
        g_socket_listener_close(G_SOCKET_LISTENER(network->service));
        g_clear_object(&network->service);
    }
    g_cancellable_cancel(network->dialing);
    g_clear_object(&network->dialing);
    g_clear_pointer(&network->address, g_free);
    session_notify(network->session);
}

Network *network_new(Session *session)
{
    Network *network = g_new(Network, 1);

    *network = (Network){.session = session};
    return network;
}

void network_free(Network *network)
{
    network_stop(network);
    g_free(network);
}
