/* What the programs that play over TCP agree on, beyond the protocol. */
#ifndef EXAMPLES_PEERS_H
#define EXAMPLES_PEERS_H

#include "presets.h"

#define DEFAULT_PORT 3335

/* What a caller proposes unless they choose otherwise. */
#define NETWORK_GAME ((struct settings){15, 15, 5, TTT_RULE_LAST_REPLY})

/* For what a program, not a person, owes: a connection, a greeting, an acknowledgement. */
#define PATIENCE_SECONDS 10

#define WIRE_VERSION 3

/* After so long a silence the other side is pinged, and after so long it counts as gone. */
#define PING_SECONDS 20
#define SILENCE_SECONDS 60

/* Past this the oldest caller goes, so that silent ones cannot keep others out. */
#define MAX_CALLERS 32

/* The terms of the open offer. */
static inline struct settings offered_settings(const ttt_peer *peer)
{
    return (struct settings){
        ttt_peer_info(peer, TTT_PEER_OFFER_WIDTH), ttt_peer_info(peer, TTT_PEER_OFFER_HEIGHT),
        ttt_peer_info(peer, TTT_PEER_OFFER_K), ttt_peer_info(peer, TTT_PEER_OFFER_RULES)};
}

/* Whether the wire carries this name. */
static inline bool is_peer_name(const char *name)
{
    ttt_peer *peer = ttt_peer_create(0);
    bool carried = ttt_peer_introduce(peer, WIRE_VERSION, name) == TTT_OK;

    ttt_peer_destroy(peer);
    return carried;
}

/* The other side's name, safe to show, or "". */
static inline struct phrase peer_name(const ttt_peer *peer)
{
    struct phrase name = {""};

    ttt_peer_name(peer, name.text, sizeof name.text);
    return safe_text(name.text);
}

/* The mark to offer a rematch with, so that the other side begins this time. */
static inline int rematch_mark(const ttt_peer *peer)
{
    return ttt_peer_info(peer, TTT_PEER_MY_SEAT) == 0 ? TTT_O : TTT_X;
}

#endif
