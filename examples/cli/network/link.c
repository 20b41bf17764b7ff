#include "link.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "../terminal.h"

static int64_t now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct link *link_open(int fd, bool dialed, struct phrase address)
{
    struct link *link = need(malloc(sizeof *link));

    *link = (struct link){.fd = fd, .peer = need(ttt_peer_create(dialed)), .address = address};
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

struct pollfd link_watch(const struct link *link, int *timeout_ms)
{
    if (link && link->deadline_ms != NO_DEADLINE) {
        int64_t left = link->deadline_ms - now_ms();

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
