/* Draw offers and takebacks over the wire. */
#ifndef TTT_PEER_REQUESTS_H
#define TTT_PEER_REQUESTS_H

#include "state.h"

int ttt_peer_answer_request(ttt_peer *peer, bool granted);

/* ASK, YES or NO. TTT_REASON_NONE, or the reason to close the connection. */
int ttt_peer_hear_request(ttt_peer *peer, const struct ttt_message *message);

#endif
