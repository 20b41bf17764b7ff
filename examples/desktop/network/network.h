/* Hosting and joining. It keeps the session in step with the game over the network. */
#ifndef DESKTOP_NETWORK_H
#define DESKTOP_NETWORK_H

#include "../../common/peers.h"
#include "../session.h"
#include "connection.h"

typedef struct Network {
    Session *session;
    GSocketService *service;  /* while hosting */
    GCancellable *dialing;    /* while connecting */
    char *address;            /* where it listens or dials; NULL when it does neither */
    struct settings proposal; /* what it offers once connected */
    struct terms proposed_terms;
    struct phrase my_name; /* for new connections; it may be "" */
    GQueue callers;        /* connections that are not the partner's, oldest first */
    Connection *partner;
    gboolean has_played; /* a game has begun with the partner */
} Network;

Network *network_new(Session *session);
void network_free(Network *network);

/* An empty `address` means all of this computer's, and port 0 any that is free. */
gboolean network_host(Network *network, const char *address, guint16 port, GError **error);

/* Dials "HOST" or "HOST:PORT" and proposes to play O in a game with these settings. */
gboolean network_join(Network *network, const char *address, struct settings settings,
                      struct terms terms, GError **error);

/* Leaves the partner. A host then waits for the next caller. */
void network_disconnect(Network *network);

/* Also stops hosting or dialing. */
void network_stop(Network *network);

/* The partner's TTT_STATE_*, which is TTT_STATE_CLOSED without one. */
int network_state(const Network *network);

/* These need a partner. */
void network_offer(Network *network, struct settings settings, struct terms terms, int my_mark);
void network_pass_time(Network *network);
void network_resign(Network *network);

/* `call` is ttt_peer_move, ttt_peer_ask or ttt_peer_answer. */
void network_call(Network *network, int (*call)(ttt_peer *peer, int argument), int argument);

gboolean network_can_ask(const Network *network);

#endif
