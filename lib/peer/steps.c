/* The changes of state, which are the same whichever side causes them. */
#include "peer.h"

/* A move and the end of the game that it brings, then the close. */
#define PEER_EVENTS_RESERVED 3

bool ttt_peer_has_room(const ttt_peer *peer)
{
    size_t free_events = sizeof peer->events / sizeof *peer->events - peer->event_count;
    size_t free_bytes = sizeof peer->outbox - peer->outbox_length;
    return free_events >= PEER_EVENTS_RESERVED && free_bytes / TTT_MESSAGE_MAX >= 2;
}

void ttt_peer_send(ttt_peer *peer, struct ttt_message message)
{
    peer->outbox_length += ttt_message_write(&message, peer->outbox + peer->outbox_length);
}

static void raise_event(ttt_peer *peer, int kind)
{
    peer->events[peer->event_count++] = (struct ttt_peer_event){.kind = (uint8_t)kind};
}

static void raise_explained_event(ttt_peer *peer, int kind, int reason, bool mine)
{
    peer->explained = (struct ttt_peer_event){(uint8_t)kind, (uint8_t)reason, mine};
    peer->events[peer->event_count++] = peer->explained;
}

void ttt_peer_open_offer(ttt_peer *peer, int my_mark, bool mine)
{
    peer->state = mine ? TTT_STATE_OFFERING : TTT_STATE_OFFERED;
    peer->my_offered_mark = my_mark;
    peer->offer_may_cross = mine && peer->dialed;
    raise_event(peer, TTT_EVENT_OFFERED);
}

void ttt_peer_decline_offer(ttt_peer *peer, int reason, bool mine)
{
    if (mine)
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_DECLINE, .reason = reason});
    peer->state = TTT_STATE_IDLE;
    raise_explained_event(peer, TTT_EVENT_DECLINED, reason, mine);
}

/* Trading the two games takes no memory, so a game that both sides agreed on always starts. */
void ttt_peer_start_game(ttt_peer *peer)
{
    ttt_game *last_game = peer->game;
    peer->game = peer->terms;
    peer->terms = last_game;
    peer->my_mark = peer->my_offered_mark;
    ttt_game_start(peer->game, TTT_X);
    peer->state = TTT_STATE_PLAYING;
    raise_event(peer, TTT_EVENT_STARTED);
}

void ttt_peer_note_move(ttt_peer *peer)
{
    raise_event(peer, TTT_EVENT_MOVED);
    if (ttt_game_is_finished(peer->game)) {
        peer->state = TTT_STATE_IDLE;
        raise_event(peer, TTT_EVENT_FINISHED);
    } else if (ttt_game_reply_is_due(peer->game)) {
        raise_event(peer, TTT_EVENT_LAST_REPLY);
    }
}

void ttt_peer_end_by_resignation(ttt_peer *peer, bool mine)
{
    ttt_game_end(peer->game, mine ? ttt_opponent(peer->my_mark) : peer->my_mark, TTT_END_RESIGNED);
    peer->state = TTT_STATE_IDLE;
    raise_event(peer, TTT_EVENT_FINISHED);
}

void ttt_peer_shut(ttt_peer *peer, int reason, bool mine)
{
    if (reason == TTT_REASON_LOST)
        peer->outbox_length = 0;
    else if (mine)
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_BYE, .reason = reason});
    peer->state = TTT_STATE_CLOSED;
    raise_explained_event(peer, TTT_EVENT_CLOSED, reason, mine);
}
