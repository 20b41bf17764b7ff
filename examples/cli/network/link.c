#include "link.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "../../common/contest.h"
#include "../terminal.h"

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

struct link *link_open(int fd, bool dialed, struct phrase address, const char *name)
{
    struct link *link = need(malloc(sizeof *link));

    *link = (struct link){
        .fd = fd, .peer = need(ttt_peer_create(dialed)), .address = address, .heard_ms = now_ms()};
    must(ttt_peer_introduce(link->peer, WIRE_VERSION, name));
    link_expect(link, true);
    return link;
}

static void break_link(struct link *link, int error)
{
    if (!link->broken)
        link->error = error;
    link->broken = true;
}

/* The kernel holds whole games' worth, so only a side that never reads can make a send wait. */
static void send_waiting(struct link *link)
{
    char bytes[256];

    for (int length; (length = ttt_peer_drain(link->peer, bytes, sizeof bytes)) > 0;) {
        ssize_t sent = send(link->fd, bytes, (size_t)length, 0);

        if (sent != length)
            break_link(link, sent < 0 && errno != EAGAIN ? errno : ENOBUFS);
    }
}

void link_destroy(struct link *link)
{
    if (!link)
        return;
    ttt_peer_close(link->peer, TTT_REASON_QUIT);
    send_waiting(link);
    close(link->fd);
    ttt_peer_destroy(link->peer);
    free(link);
}

void link_expect(struct link *link, bool soon)
{
    link->deadline_ms = soon ? now_ms() + PATIENCE_SECONDS * INT64_C(1000) : NO_DEADLINE;
}

/* When silence calls for a ping or, after one, for giving up. */
static int64_t end_of_silence(const struct link *link)
{
    if (link_info(link, TTT_PEER_VERSION) < 2 || link->broken)
        return NO_DEADLINE;
    return link->heard_ms + (link->pinged ? SILENCE_SECONDS : PING_SECONDS) * INT64_C(1000);
}

static void mind_silence(struct link *link)
{
    if (now_ms() < end_of_silence(link))
        return;
    if (link->pinged) {
        break_link(link, ETIMEDOUT);
        return;
    }
    /* From now, in case it was this program that stood still. */
    link->heard_ms = now_ms() - PING_SECONDS * INT64_C(1000);
    link->pinged = true;
    ttt_peer_ping(link->peer);
    send_waiting(link);
}

struct pollfd link_watch(const struct link *link, int *timeout_ms)
{
    int64_t due = link ? end_of_silence(link) : NO_DEADLINE;

    if (link && link->deadline_ms < due)
        due = link->deadline_ms;
    if (due != NO_DEADLINE) {
        int64_t left = due - now_ms();

        if (*timeout_ms < 0 || left < *timeout_ms)
            *timeout_ms = left > 0 ? (int)left : 0;
    }
    return (struct pollfd){.fd = link ? link->fd : -1, .events = POLLIN};
}

void link_read(struct link *link)
{
    if (link->next < link->count)
        return;

    ssize_t length = recv(link->fd, link->bytes, sizeof link->bytes, 0);
    link->next = 0;
    link->count = length > 0 ? (size_t)length : 0;
    if (length > 0) {
        link->heard_ms = now_ms();
        link->pinged = false;
    }
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        break_link(link, length == 0 ? 0 : errno);
}

int link_next_event(struct link *link)
{
    for (;;) {
        send_waiting(link);
        int event = ttt_peer_next_event(link->peer);

        /* Closing the socket over unread bytes would reset it, and could lose the farewell. */
        if (event == TTT_EVENT_CLOSED) {
            shutdown(link->fd, SHUT_WR);
            link_expect(link, true);
        }
        if (event != TTT_EVENT_NONE)
            return event;

        if (link->next < link->count) {
            link->heard |= link->bytes[link->next] == '\n';
            link->next += (size_t)must(ttt_peer_receive(link->peer, link->bytes + link->next, 1));
            continue;
        }
        mind_silence(link);
        if (now_ms() >= link->deadline_ms)
            break_link(link, ETIMEDOUT);
        if (!link->broken || ttt_peer_close(link->peer, TTT_REASON_LOST) != TTT_OK)
            return TTT_EVENT_NONE;
    }
}

int link_info(const struct link *link, int key)
{
    return ttt_peer_info(link->peer, key);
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

struct phrase describe_close(const struct link *link, const char *who)
{
    int reason = link_info(link, TTT_PEER_REASON);
    bool mine = link_info(link, TTT_PEER_REASON_MINE);

    if (reason == TTT_REASON_QUIT)
        return make_phrase("%s left.", mine ? "You" : who);
    if (reason == TTT_REASON_LOST && link->error == ETIMEDOUT)
        return make_phrase("%s does not answer; the connection is lost.", who);
    if (reason == TTT_REASON_LOST && link->error == ENOBUFS)
        return make_phrase("%s does not listen; the connection is lost.", who);
    if (reason == TTT_REASON_LOST)
        return make_phrase("%s is gone; the connection is lost (%s).", who,
                           link->error ? strerror(link->error) : "closed without a goodbye");
    if (reason == TTT_REASON_PROTOCOL && !mine)
        return make_phrase("%s hung up, saying that this side broke the protocol.", who);
    return make_phrase("%s %s; the connection is closed.", who, offence(reason));
}
