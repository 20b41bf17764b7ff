/* One TCP connection, carrying the bytes of one ttt_peer. */
#ifndef DESKTOP_LINK_H
#define DESKTOP_LINK_H

#include <gio/gio.h>
#include <ttt.h>

typedef struct Link Link;

/* Hears the peer's events. After TTT_EVENT_CLOSED the link frees itself. */
typedef void LinkFunc(Link *link, int event, void *data);

struct Link {
    ttt_peer *peer;
    char *address; /* of the other side */
    GSocketConnection *connection;
    GSource *reader;
    guint deadline;
    guint silence; /* runs from the last bytes that came */
    gboolean pinged;
    gboolean flushing;
    LinkFunc *on_event;
    void *data;
};

/* Nothing is sent or heard before the first link_flush. */
Link *link_new(GSocketConnection *connection, gboolean dialed, const char *name, LinkFunc *on_event,
               void *data);

/* Sends what the peer has to say and reports its events. Call it after acting on the peer. */
void link_flush(Link *link);

/* Says goodbye, for a reason that ttt_peer_close takes. */
void link_close(Link *link, int reason);

/* Gives the link up as lost after `seconds`, unless another call comes first. 0 is never. */
void link_set_deadline(Link *link, guint seconds);

#endif
