/* A peer's state, and the steps that this side's calls and the other side's messages share. */
#ifndef TTT_PEER_PEER_H
#define TTT_PEER_PEER_H

#include "../game/opening.h"
#include "message.h"

/* A reason travels with its event: a BYE often follows a DECLINE before either is taken. */
struct ttt_peer_event {
    uint8_t kind;
    uint8_t reason; /* TTT_REASON_NONE, except with DECLINED, REFUSED and CLOSED */
    bool mine;
};

/* A game with all that was agreed about it. While the opening lasts, both have its stones. */
struct ttt_peer_match {
    ttt_game *game;
    ttt_opening *opening;
    struct ttt_peer_clock clock;
    int my_seat;
    int their_time_ms;
};

struct ttt_peer_request {
    int kind; /* TTT_REQUEST_* */
    bool mine;
    bool granted; /* by this side, which waits for the side to act to confirm it */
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

    struct ttt_peer_match match; /* the present or the last */
    struct ttt_peer_match terms; /* the open offer, which becomes `match` if it is accepted */
    struct ttt_peer_request request;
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

/* The mark that this side holds, or would hold, in a match. */
static inline int ttt_match_my_mark(const struct ttt_peer_match *match)
{
    return ttt_opening_mark(match->opening, match->my_seat);
}

/* ---- match.c: the opening and the game as one ------------------------------------------------ */

/* The seat that is to act or to move. */
int ttt_match_actor(const struct ttt_peer_match *match);

/* The opening's actions and the moves after it. */
int ttt_match_count(const struct ttt_peer_match *match);

/* The MOVE or ACT that is due, with its number but with no name and no time. */
struct ttt_message ttt_match_next_message(const struct ttt_peer_match *match);

/* Takes an action of the opening or, after it, plays a move. */
int ttt_match_act(struct ttt_peer_match *match, int action);

/* The count before the last action or move of `seat`, or -1 if it has made none. */
int ttt_match_count_before_last(const struct ttt_peer_match *match, int seat);

void ttt_match_rewind(struct ttt_peer_match *match, int count);

static inline bool ttt_peer_is_to_act(const ttt_peer *peer)
{
    return ttt_match_actor(&peer->match) == peer->match.my_seat;
}

/* ---- steps.c --------------------------------------------------------------------------------- */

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

/* ---- requests.c ------------------------------------------------------------------------------ */

int ttt_peer_answer_request(ttt_peer *peer, bool granted);

/* ASK, YES or NO. TTT_REASON_NONE, or the reason to close the connection. */
int ttt_peer_hear_request(ttt_peer *peer, const struct ttt_message *message);

#endif
