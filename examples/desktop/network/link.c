#include "link.h"

#include "../../common/peers.h"
#include "../handles.h"

#include <gio/gnetworking.h>

enum {
    CHUNK = 4096,
    LINGER_SECONDS = 2
};

static GSocket *socket_of(const Link *link)
{
    return g_socket_connection_get_socket(link->connection);
}

/* Finds out within about a minute that the other machine has vanished without a word. */
static void keep_watch(GSocket *socket)
{
    g_socket_set_keepalive(socket, TRUE);
#if defined TCP_KEEPIDLE && defined TCP_USER_TIMEOUT
    g_socket_set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, 20, NULL);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 10, NULL);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 60 * 1000, NULL);
#endif
}

static char *remote_address(GSocketConnection *connection)
{
    static const char mapped[] = "::ffff:"; /* how an IPv6 socket shows an IPv4 caller */
    g_autoptr(GSocketAddress) remote = g_socket_connection_get_remote_address(connection, NULL);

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

/* Replaces the link's reader. */
static void read_with(Link *link, GSocketSourceFunc on_readable)
{
    g_clear_pointer(&link->reader, g_source_destroy);
    link->reader = g_socket_create_source(socket_of(link), G_IO_IN, NULL);
    /* Behind input and painting, so that a flood of bytes cannot freeze the window. */
    g_source_set_priority(link->reader, G_PRIORITY_DEFAULT_IDLE);
    g_source_set_callback(link->reader, G_SOURCE_FUNC(on_readable), link, NULL);
    g_source_attach(link->reader, NULL);
    g_source_unref(link->reader);
}

static gboolean link_free(void *data)
{
    Link *link = data;

    g_source_destroy(link->reader);
    link_set_deadline(link, 0);
    g_object_unref(link->connection);
    ttt_peer_destroy(link->peer);
    g_free(link->address);
    g_free(link);
    return G_SOURCE_REMOVE;
}

static gboolean discard(GSocket *socket, G_GNUC_UNUSED GIOCondition condition, void *link)
{
    char bytes[CHUNK];
    return read_chunk(socket, bytes) < 0 ? link_free(link) : G_SOURCE_CONTINUE;
}

/* Closing with input unread resets the connection, which can cost the other side our farewell. */
static void linger(Link *link)
{
    g_clear_handle_id(&link->silence, g_source_remove);
    g_socket_shutdown(socket_of(link), FALSE, TRUE, NULL);
    read_with(link, discard);
    link_set_deadline(link, 0);
    link->deadline = g_timeout_add_seconds(LINGER_SECONDS, link_free, link);
}

/* A game's messages are tiny: if the system will not take one, the other side stopped reading. */
static void send_waiting(Link *link)
{
    char bytes[CHUNK];
    int length;

    while ((length = ttt_peer_drain(link->peer, bytes, sizeof bytes)) > 0)
        if (g_socket_send(socket_of(link), bytes, (gsize)length, NULL, NULL) != length)
            ttt_peer_close(link->peer, TTT_REASON_LOST);
}

/* False if the link has ended. */
static gboolean pump(Link *link)
{
    int event;

    link->flushing = TRUE;
    do {
        send_waiting(link);
        event = ttt_peer_next_event(link->peer);
        if (event > TTT_EVENT_NONE)
            link->on_event(link, event, link->data);
    } while (event > TTT_EVENT_NONE && event != TTT_EVENT_CLOSED);
    link->flushing = FALSE;

    if (event == TTT_EVENT_CLOSED)
        linger(link);
    return event != TTT_EVENT_CLOSED;
}

void link_flush(Link *link)
{
    if (!link->flushing)
        pump(link);
}

void link_close(Link *link, int reason)
{
    ttt_peer_close(link->peer, reason);
    link_flush(link);
}

static gboolean on_silence(void *data)
{
    Link *link = data;

    link->silence = 0;
    if (link->pinged) {
        link_close(link, TTT_REASON_LOST);
    } else if (ttt_peer_ping(link->peer) == TTT_OK) {
        link->pinged = TRUE;
        link->silence = g_timeout_add_seconds(SILENCE_SECONDS - PING_SECONDS, on_silence, link);
        link_flush(link);
    }
    return G_SOURCE_REMOVE;
}

static gboolean on_readable(GSocket *socket, G_GNUC_UNUSED GIOCondition condition, void *data)
{
    Link *link = data;
    char bytes[CHUNK];
    gssize length = read_chunk(socket, bytes);

    g_clear_handle_id(&link->silence, g_source_remove);
    link->pinged = FALSE;
    link->silence = g_timeout_add_seconds(PING_SECONDS, on_silence, link);

    /* A byte at a time, so that each event is heard in the state that it left the peer in. */
    for (gssize taken = 0; taken < length;) {
        int took = ttt_peer_receive(link->peer, bytes + taken, 1);
        if (took < 0)
            ttt_peer_close(link->peer, TTT_REASON_LOST);
        if (!pump(link))
            return G_SOURCE_REMOVE;
        taken += took;
    }
    if (length < 0)
        link_close(link, TTT_REASON_LOST);
    return length >= 0;
}

static gboolean on_deadline(void *data)
{
    link_close(data, TTT_REASON_LOST);
    return G_SOURCE_REMOVE;
}

void link_set_deadline(Link *link, guint seconds)
{
    g_clear_handle_id(&link->deadline, g_source_remove);
    if (seconds > 0)
        link->deadline = g_timeout_add_seconds(seconds, on_deadline, link);
}

Link *link_new(GSocketConnection *connection, gboolean dialed, const char *name, LinkFunc *on_event,
               void *data)
{
    Link *link = g_new(Link, 1);

    *link = (Link){.peer = allocated(ttt_peer_create(dialed)),
                   .address = remote_address(connection),
                   .connection = g_object_ref(connection),
                   .on_event = on_event,
                   .data = data};
    ttt_peer_introduce(link->peer, WIRE_VERSION, name);
    g_socket_set_blocking(socket_of(link), FALSE);
    keep_watch(socket_of(link));
    read_with(link, on_readable);
    return link;
}
