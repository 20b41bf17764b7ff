/* A peer's state, and the changes that this side's calls and the other side's messages share. */
#ifndef TTT_PEER_STATE_H
#define TTT_PEER_STATE_H

#include "../match/match.h"
#include "message.h"

/* A reason travels with its event: a BYE often follows a DECLINE before either is taken. */
struct ttt_peer_event {
    uint8_t kind;
    uint8_t reason; /* TTT_REASON_NONE, except with DECLINED, REFUSED and CLOSED */
    bool mine;
};

struct ttt_peer {
    int state;
    bool dialed;
    bool fresh;            /* nothing has been done but to create it */
    int highest_version;   /* that this side speaks */
    int version;           /* 0 until the other side's greeting has come */
    bool offer_may_cross;  /* the dialer has heard nothing since it offered */
    bool ending_may_cross; /* this side ended the game, and the other may not know it yet */
    struct ttt_name their_name;

    ttt_match *match; /* the present or the last */
    ttt_match *offer; /* the open one, which becomes `match` if it is accepted */
    int my_seat, my_offered_seat;
    bool has_played;
    bool keeps_time; /* the application has left the clocks to the peer */
    int their_time_ms;
    bool granted; /* this side said yes to the request, and waits for the side to act to confirm */
    int my_resignation; /* while resigning: TTT_END_RESIGNED or TTT_END_TIMEOUT */

    struct ttt_peer_event explained; /* what TTT_PEER_REASON speaks of */
    struct ttt_peer_event events[64];
    size_t event_count;

    char inbox[TTT_MESSAGE_MAX]; /* the line that is arriving */
    size_t inbox_length;
    char outbox[4 * TTT_MESSAGE_MAX];
    size_t outbox_length;
};

static inline bool ttt_peer_game_is_on(const ttt_peer *peer)
{
    return peer->state == TTT_STATE_PLAYING || peer->state == TTT_STATE_RESIGNING;
}

static inline bool ttt_peer_is_to_act(const ttt_peer *peer)
{
    return ttt_match_next_seat(peer->match) == peer->my_seat;
}

static inline bool ttt_peer_has_asked(const ttt_peer *peer)
{
    return peer->match->request && peer->match->asker == peer->my_seat;
}

/* The MOVE or ACT that is due, with its number but with no name and no time. */
struct ttt_message ttt_peer_next_message(const ttt_peer *peer);

/* Acts for the side that is to act, whose game clock then shows `left_ms` unless that is untold. */
int ttt_peer_apply_action(ttt_peer *peer, int action, int left_ms);

/* Whether there is room for the message and events of any one step, and then for a close. */
bool ttt_peer_has_room(const ttt_peer *peer);

/* What stands in the way of a call that belongs to `state` and needs `version`. */
int ttt_peer_call_error(const ttt_peer *peer, int state, int version);

void ttt_peer_send(ttt_peer *peer, struct ttt_message message);
void ttt_peer_raise(ttt_peer *peer, int kind);
void ttt_peer_raise_explained(ttt_peer *peer, int kind, int reason, bool mine);

/* Each of these changes the state and raises the events. `mine` tells which side acted. */
int ttt_peer_open_offer(ttt_peer *peer, const struct ttt_message *offer, bool mine);
void ttt_peer_decline_offer(ttt_peer *peer, int reason, bool mine);
void ttt_peer_start_game(ttt_peer *peer);
void ttt_peer_note_action(ttt_peer *peer, enum ttt_verb verb, bool mine);
void ttt_peer_finish(ttt_peer *peer);
void ttt_peer_end_by_resignation(ttt_peer *peer, int ending, bool mine);
void ttt_peer_shut(ttt_peer *peer, int reason, bool mine);

#endif
