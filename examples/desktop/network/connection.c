#include "connection.h"

#include "../../common/peers.h"
#include "../handles.h"

#include <gio/gnetworking.h>

enum {
    CHUNK = 4096,
    LINGER_SECONDS = 2
};

static GSocket *socket_of(const Connection *connection)
{
    return g_socket_connection_get_socket(connection->stream);
}

/* Finds out within about a minute that the other machine has vanished without a word. */
static void enable_keepalive(GSocket *socket)
{
    g_socket_set_keepalive(socket, TRUE);
#if defined TCP_KEEPIDLE && defined TCP_USER_TIMEOUT
    g_socket_set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, 20, NULL);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 10, NULL);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 60 * 1000, NULL);
#endif
}

static char *remote_address(GSocketConnection *stream)
{
    static const char mapped[] = "::ffff:"; /* how an IPv6 socket shows an IPv4 caller */
    g_autoptr(GSocketAddress) remote = g_socket_connection_get_remote_address(stream, NULL);

    if (!G_IS_INET_SOCKET_ADDRESS(remote))
        return g_strdup("someone");
    g_autofree char *text =
        g_inet_address_to_string(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(remote)));
    return g_strdup(g_str_has_prefix(text, mapped) ? text + sizeof mapped - 1 : text);
}

/* The bytes read, 0 if there are none yet, or -1 at the end of the stream. */
static gssize read_chunk(GSocket *socket, char *bytes)
{
    g_autoptr(GError) error = NULL;
    gssize length = g_socket_receive(socket, bytes, CHUNK, NULL, &error);

    if (length > 0)
        return length;
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK) ? 0 : -1;
}

/* Replaces the connection's reader. */
static void read_with(Connection *connection, GSocketSourceFunc on_readable)
{
    g_clear_pointer(&connection->reader, g_source_destroy);
    connection->reader = g_socket_create_source(socket_of(connection), G_IO_IN, NULL);
    /* Behind input and painting, so that a flood of bytes cannot freeze the window. */
    g_source_set_priority(connection->reader, G_PRIORITY_DEFAULT_IDLE);
    g_source_set_callback(connection->reader, G_SOURCE_FUNC(on_readable), connection, NULL);
    g_source_attach(connection->reader, NULL);
    g_source_unref(connection->reader);
}

static gboolean connection_free(void *data)
{
    Connection *connection = data;

    g_source_destroy(connection->reader);
    connection_set_deadline(connection, 0);
    g_object_unref(connection->stream);
    ttt_peer_destroy(connection->peer);
    g_free(connection->address);
    g_free(connection);
    return G_SOURCE_REMOVE;
}

static gboolean discard(GSocket *socket, G_GNUC_UNUSED GIOCondition condition, void *connection)
{
    char bytes[CHUNK];
    return read_chunk(socket, bytes) < 0 ? connection_free(connection) : G_SOURCE_CONTINUE;
}

/* Closing with input unread resets the connection, which can cost the other side our BYE. */
static void linger(Connection *connection)
{
    g_clear_handle_id(&connection->silence, g_source_remove);
    g_socket_shutdown(socket_of(connection), FALSE, TRUE, NULL);
    read_with(connection, discard);
    connection_set_deadline(connection, 0);
    connection->deadline = g_timeout_add_seconds(LINGER_SECONDS, connection_free, connection);
}

/* A game's messages are tiny: if the system will not take one, the other side stopped reading. */
static void send_waiting(Connection *connection)
{
    char bytes[CHUNK];
    int length;

    while ((length = ttt_peer_drain(connection->peer, bytes, sizeof bytes)) > 0)
        if (g_socket_send(socket_of(connection), bytes, (gsize)length, NULL, NULL) != length)
            ttt_peer_close(connection->peer, TTT_REASON_LOST);
}

/* False if the connection has ended. */
static gboolean pump(Connection *connection)
{
    int event;

    connection->flushing = TRUE;
    do {
        send_waiting(connection);
        event = ttt_peer_next_event(connection->peer);
        if (event > TTT_EVENT_NONE)
            connection->on_event(connection, event, connection->data);
    } while (event > TTT_EVENT_NONE && event != TTT_EVENT_CLOSED);
    connection->flushing = FALSE;

    if (event == TTT_EVENT_CLOSED)
        linger(connection);
    else if (ttt_peer_info(connection->peer, TTT_PEER_STATE) == TTT_STATE_RESIGNING &&
             !connection->deadline)
        connection_set_deadline(connection, PATIENCE_SECONDS); /* for the acknowledgement */
    return event != TTT_EVENT_CLOSED;
}

ttt_peer *connection_peer(Connection *connection)
{
    ttt_peer_pass_time(connection->peer, take_elapsed_ms(&connection->clock_ms));
    return connection->peer;
}

void connection_flush(Connection *connection)
{
    if (!connection->flushing)
        pump(connection);
}

void connection_close(Connection *connection, int reason)
{
    ttt_peer_close(connection->peer, reason);
    connection_flush(connection);
}

static gboolean on_silence(void *data)
{
    Connection *connection = data;

    connection->silence = 0;
    if (connection->pinged) {
        connection_close(connection, TTT_REASON_LOST);
    } else if (ttt_peer_ping(connection->peer) == TTT_OK) {
        connection->pinged = TRUE;
        connection->silence =
            g_timeout_add_seconds(SILENCE_SECONDS - PING_SECONDS, on_silence, connection);
        connection_flush(connection);
    }
    return G_SOURCE_REMOVE;
}

static gboolean on_readable(GSocket *socket, G_GNUC_UNUSED GIOCondition condition, void *data)
{
    Connection *connection = data;
    char bytes[CHUNK];
    gssize length = read_chunk(socket, bytes);

    g_clear_handle_id(&connection->silence, g_source_remove);
    connection->pinged = FALSE;
    connection->silence = g_timeout_add_seconds(PING_SECONDS, on_silence, connection);

    /* A byte at a time, so that each event is handled before the peer moves on. */
    for (gssize taken = 0; taken < length;) {
        int took = ttt_peer_receive(connection_peer(connection), bytes + taken, 1);
        if (took < 0)
            ttt_peer_close(connection->peer, TTT_REASON_LOST);
        if (!pump(connection))
            return G_SOURCE_REMOVE;
        taken += took;
    }
    if (length < 0)
        connection_close(connection, TTT_REASON_LOST);
    return length >= 0;
}

static gboolean on_deadline(void *data)
{
    connection_close(data, TTT_REASON_LOST);
    return G_SOURCE_REMOVE;
}

void connection_set_deadline(Connection *connection, guint seconds)
{
    g_clear_handle_id(&connection->deadline, g_source_remove);
    if (seconds > 0)
        connection->deadline = g_timeout_add_seconds(seconds, on_deadline, connection);
}

Connection *connection_new(GSocketConnection *stream, gboolean dialed, const char *name,
                           ConnectionFunc *on_event, void *data)
{
    Connection *connection = g_new(Connection, 1);

    *connection = (Connection){.peer = allocated(ttt_peer_create(dialed)),
                               .address = remote_address(stream),
                               .stream = g_object_ref(stream),
                               .clock_ms = now_ms(),
                               .on_event = on_event,
                               .data = data};
    ttt_peer_introduce(connection->peer, WIRE_VERSION, name);
    g_socket_set_blocking(socket_of(connection), FALSE);
    enable_keepalive(socket_of(connection));
    read_with(connection, on_readable);
    return connection;
}
