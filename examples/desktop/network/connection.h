/* One TCP connection, carrying the bytes of one ttt_peer. */
#ifndef DESKTOP_CONNECTION_H
#define DESKTOP_CONNECTION_H

#include <gio/gio.h>
#include <ttt.h>

typedef struct Connection Connection;

/* Hears the peer's events. After TTT_EVENT_CLOSED the connection frees itself. */
typedef void ConnectionFunc(Connection *connection, int event, void *data);

struct Connection {
    ttt_peer *peer;
    char *address; /* of the other side */
    GSocketConnection *stream;
    GSource *reader;
    guint deadline;
    guint silence;    /* runs from the last bytes that came */
    int64_t clock_ms; /* when the peer was last told the time */
    gboolean pinged;
    gboolean flushing;
    ConnectionFunc *on_event;
    void *data;
};

/* Nothing is sent or heard before the first connection_flush. */
Connection *connection_new(GSocketConnection *stream, gboolean dialed, const char *name,
                           ConnectionFunc *on_event, void *data);

/* The peer, with its clocks brought up to date. Use this to act on it. */
ttt_peer *connection_peer(Connection *connection);

/* Sends what the peer has to say and reports its events. Call it after acting on the peer. */
void connection_flush(Connection *connection);

/* Says goodbye, for a reason that ttt_peer_close takes. */
void connection_close(Connection *connection, int reason);

/* Gives the connection up as lost after `seconds`, unless another call comes first. 0 is never. */
void connection_set_deadline(Connection *connection, guint seconds);

#endif
