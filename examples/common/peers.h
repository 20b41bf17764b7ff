/* What the programs that play over TCP agree on, beyond the protocol. */
#ifndef EXAMPLES_PEERS_H
#define EXAMPLES_PEERS_H

#include "presets.h"

#define DEFAULT_PORT 3335

/* What a caller proposes unless they choose otherwise. */
#define NETWORK_GAME ((struct settings){15, 15, 5, TTT_RULE_LAST_REPLY})

/* For what a program, not a person, owes: a connection, a greeting, an acknowledgement. */
#define PATIENCE_SECONDS 10

/* Past this the oldest caller goes, so that silent ones cannot keep others out. */
#define MAX_CALLERS 32

/* The terms of the open offer. */
static inline struct settings offered_settings(const ttt_peer *peer)
{
    return (struct settings){
        ttt_peer_info(peer, TTT_PEER_OFFER_WIDTH), ttt_peer_info(peer, TTT_PEER_OFFER_HEIGHT),
        ttt_peer_info(peer, TTT_PEER_OFFER_K), ttt_peer_info(peer, TTT_PEER_OFFER_RULES)};
}

#endif
