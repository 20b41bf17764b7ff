#include "connection.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "../../common/matches.h"
#include "../terminal/terminal.h"

static bool read_name(const struct flag *flag, const char *text, struct phrase *expected)
{
    const char **name = flag->target;

    *name = text;
    return is_peer_name(text) || fail(expected, "at most 64 bytes of plain UTF-8 text");
}

void add_name_flag(struct parser *parser, const char **name)
{
    add_flag(parser, (struct flag){"name", 0, "NAME", "your name, for the other side to see",
                                   read_name, name, 0, 0});
}

struct connection *connection_open(int fd, bool dialed, struct phrase address, const char *name)
{
    struct connection *connection = need(malloc(sizeof *connection));

    *connection = (struct connection){
        .fd = fd, .peer = need(ttt_peer_create(dialed)), .address = address, .heard_ms = now_ms()};
    must(ttt_peer_introduce(connection->peer, WIRE_VERSION, name));
    connection_expect(connection, true);
    return connection;
}

static void break_connection(struct connection *connection, int error)
{
    if (!connection->broken)
        connection->error = error;
    connection->broken = true;
}

/* The kernel holds whole games' worth, so only a side that never reads can make a send wait. */
static void send_waiting(struct connection *connection)
{
    char bytes[256];

    for (int length; (length = ttt_peer_drain(connection->peer, bytes, sizeof bytes)) > 0;) {
        ssize_t sent = send(connection->fd, bytes, (size_t)length, 0);

        if (sent != length)
            break_connection(connection, sent < 0 && errno != EAGAIN ? errno : ENOBUFS);
    }
}

void connection_destroy(struct connection *connection)
{
    if (!connection)
        return;
    ttt_peer_close(connection->peer, TTT_REASON_QUIT);
    send_waiting(connection);
    close(connection->fd);
    ttt_peer_destroy(connection->peer);
    free(connection);
}

void connection_expect(struct connection *connection, bool soon)
{
    connection->deadline_ms = soon ? now_ms() + PATIENCE_SECONDS * INT64_C(1000) : NO_DEADLINE;
}

/* When silence calls for a ping or, after one, for giving up. */
static int64_t end_of_silence(const struct connection *connection)
{
    if (connection_info(connection, TTT_PEER_VERSION) < 2 || connection->broken)
        return NO_DEADLINE;
    return connection->heard_ms +
           (connection->pinged ? SILENCE_SECONDS : PING_SECONDS) * INT64_C(1000);
}

static void check_silence(struct connection *connection)
{
    if (now_ms() < end_of_silence(connection))
        return;
    if (connection->pinged) {
        break_connection(connection, ETIMEDOUT);
        return;
    }
    /* From now, in case it was this program that stood still. */
    connection->heard_ms = now_ms() - PING_SECONDS * INT64_C(1000);
    connection->pinged = true;
    ttt_peer_ping(connection->peer);
    send_waiting(connection);
}

struct pollfd connection_watch(const struct connection *connection, int *timeout_ms)
{
    int64_t due = connection ? end_of_silence(connection) : NO_DEADLINE;

    if (connection && connection->deadline_ms < due)
        due = connection->deadline_ms;
    if (due != NO_DEADLINE) {
        int64_t left = due - now_ms();

        if (*timeout_ms < 0 || left < *timeout_ms)
            *timeout_ms = left > 0 ? (int)left : 0;
    }
    return (struct pollfd){.fd = connection ? connection->fd : -1, .events = POLLIN};
}

void connection_read(struct connection *connection)
{
    if (connection->next < connection->count)
        return;

    ssize_t length = recv(connection->fd, connection->bytes, sizeof connection->bytes, 0);
    connection->next = 0;
    connection->count = length > 0 ? (size_t)length : 0;
    if (length > 0) {
        connection->heard_ms = now_ms();
        connection->pinged = false;
    }
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        break_connection(connection, length == 0 ? 0 : errno);
}

int connection_next_event(struct connection *connection)
{
    for (;;) {
        send_waiting(connection);
        int event = ttt_peer_next_event(connection->peer);

        /* Closing the socket over unread bytes would reset it, and could lose the farewell. */
        if (event == TTT_EVENT_CLOSED) {
            shutdown(connection->fd, SHUT_WR);
            connection_expect(connection, true);
        }
        if (event != TTT_EVENT_NONE)
            return event;

        if (connection->next < connection->count) {
            connection->heard |= connection->bytes[connection->next] == '\n';
            connection->next += (size_t)must(
                ttt_peer_receive(connection->peer, connection->bytes + connection->next, 1));
            continue;
        }
        check_silence(connection);
        if (now_ms() >= connection->deadline_ms)
            break_connection(connection, ETIMEDOUT);
        if (!connection->broken || ttt_peer_close(connection->peer, TTT_REASON_LOST) != TTT_OK)
            return TTT_EVENT_NONE;
    }
}

int connection_info(const struct connection *connection, int key)
{
    return ttt_peer_info(connection->peer, key);
}

static const char *offence(int reason)
{
    switch (reason) {
    case TTT_REASON_OUT_OF_TURN:
        return "moved out of turn";
    case TTT_REASON_ILLEGAL_MOVE:
        return "made an illegal move";
    case TTT_REASON_LONG_LINE:
        return "sent a line that is too long";
    case TTT_REASON_VERSION:
        return "speaks another version of the protocol";
    default:
        return "sent something that is not in the protocol";
    }
}

struct phrase describe_close(const struct connection *connection, const char *who)
{
    int reason = connection_info(connection, TTT_PEER_REASON);
    bool mine = connection_info(connection, TTT_PEER_REASON_MINE);

    if (reason == TTT_REASON_QUIT)
        return make_phrase("%s left.", mine ? "You" : who);
    if (reason == TTT_REASON_LOST && connection->error == ETIMEDOUT)
        return make_phrase("%s does not answer; the connection is lost.", who);
    if (reason == TTT_REASON_LOST && connection->error == ENOBUFS)
        return make_phrase("%s does not listen; the connection is lost.", who);
    if (reason == TTT_REASON_LOST)
        return make_phrase("%s is gone; the connection is lost (%s).", who,
                           connection->error ? strerror(connection->error)
                                             : "closed without a goodbye");
    if (reason == TTT_REASON_PROTOCOL && !mine)
        return make_phrase("%s hung up, saying that this side broke the protocol.", who);
    return make_phrase("%s %s; the connection is closed.", who, offence(reason));
}
