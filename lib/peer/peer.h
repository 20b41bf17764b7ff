/* A peer's state, and the steps that this side's calls and the other side's messages share. */
#ifndef TTT_PEER_PEER_H
#define TTT_PEER_PEER_H

#include "../game/game.h"
#include "message.h"

/* A reason travels with its event: a BYE often follows a DECLINE before either is taken. */
struct ttt_peer_event {
    uint8_t kind;
    uint8_t reason; /* TTT_REASON_NONE, except with DECLINED and CLOSED */
    bool mine;
};

struct ttt_peer {
    int state;
    bool dialed;
    bool greeted;          /* the other side's greeting has come */
    bool offer_may_cross;  /* the dialer has heard nothing since it offered */
    bool resign_may_cross; /* nothing has been heard since this side's move ended the game */

    ttt_game *game;
    int my_mark;
    ttt_game *terms; /* the open offer, which becomes `game` if it is accepted */
    int my_offered_mark;

    struct ttt_peer_event explained; /* what TTT_PEER_REASON speaks of */
    struct ttt_peer_event events[64];
    size_t event_count;

    char inbox[TTT_MESSAGE_MAX]; /* the line that is arriving */
    size_t inbox_length;
    char outbox[4 * TTT_MESSAGE_MAX];
    size_t outbox_length;
};

/* Whether there is room for the message and events of any one step, and then for a close. */
bool ttt_peer_has_room(const ttt_peer *peer);

void ttt_peer_send(ttt_peer *peer, struct ttt_message message);

/* Each of these changes the state and raises the events. `mine` tells which side acted. */
void ttt_peer_open_offer(ttt_peer *peer, int my_mark, bool mine);
void ttt_peer_decline_offer(ttt_peer *peer, int reason, bool mine);
void ttt_peer_start_game(ttt_peer *peer);
void ttt_peer_note_move(ttt_peer *peer);
void ttt_peer_end_by_resignation(ttt_peer *peer, bool mine);
void ttt_peer_shut(ttt_peer *peer, int reason, bool mine);

#endif
