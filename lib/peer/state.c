/* The changes of state, which are the same whichever side causes them. */
#include "state.h"

/* A move and the end of the game that it brings, then the close. */
#define PEER_EVENTS_RESERVED 3

bool ttt_peer_has_room(const ttt_peer *peer)
{
    size_t free_events = sizeof peer->events / sizeof *peer->events - peer->event_count;
    size_t free_bytes = sizeof peer->outbox - peer->outbox_length;
    return free_events >= PEER_EVENTS_RESERVED && free_bytes / TTT_MESSAGE_MAX >= 2;
}

int ttt_peer_call_error(const ttt_peer *peer, int state, int version)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    if (peer->state != state)
        return TTT_E_STATE;
    if (version > 1 && peer->version < version)
        return peer->version || peer->highest_version < version ? TTT_E_UNSUPPORTED : TTT_E_STATE;
    return ttt_peer_has_room(peer) ? TTT_OK : TTT_E_LIMIT;
}

void ttt_peer_send(ttt_peer *peer, struct ttt_message message)
{
    peer->fresh = message.verb == TTT_VERB_GREETING;
    peer->outbox_length += ttt_message_write(&message, peer->outbox + peer->outbox_length);
}

void ttt_peer_raise(ttt_peer *peer, int kind)
{
    peer->events[peer->event_count++] = (struct ttt_peer_event){.kind = (uint8_t)kind};
}

void ttt_peer_raise_explained(ttt_peer *peer, int kind, int reason, bool mine)
{
    peer->explained = (struct ttt_peer_event){(uint8_t)kind, (uint8_t)reason, mine};
    peer->events[peer->event_count++] = peer->explained;
}

struct ttt_message ttt_peer_next_message(const ttt_peer *peer)
{
    const ttt_match *match = peer->match;
    bool over = ttt_opening_is_over(match->opening);
    return (struct ttt_message){
        .verb = over ? TTT_VERB_MOVE : TTT_VERB_ACT,
        .move = {over ? match->game->plies : match->opening->length, "", TTT_UNLIMITED},
    };
}

int ttt_peer_apply_action(ttt_peer *peer, int action, int left_ms)
{
    ttt_match *match = peer->match;
    if (action == TTT_PASS && !ttt_opening_is_over(match->opening))
        return TTT_E_STEP; /* the protocol's ACT has no pass */
    int seat = ttt_match_next_seat(match), index = ttt_match_count(match);
    int error = ttt_match_act(match, seat, action);
    if (!error && left_ms != TTT_UNLIMITED && match->clock.game_ms != TTT_UNLIMITED) {
        ttt_match_set_time(match, index, ttt_match_time_after(match, seat, index), left_ms);
        if (seat != peer->my_seat)
            peer->their_time_ms = left_ms;
    }
    return error;
}

static int start_offered_match(ttt_match *match, const struct ttt_message *message)
{
    struct ttt_clock clock = message->offer.clock;
    ttt_game *game = ttt_game_create();
    int error = game ? ttt_game_configure(game, message->offer.width, message->offer.height,
                                          message->offer.k, message->offer.rules)
                     : TTT_E_MEMORY;
    if (!error)
        error = ttt_match_start(match, game, message->offer.opening, clock.game_ms,
                                clock.increment_ms, clock.move_ms);
    ttt_game_destroy(game);
    return error;
}

int ttt_peer_open_offer(ttt_peer *peer, const struct ttt_message *offer, bool mine)
{
    int error = start_offered_match(peer->offer, offer);
    if (error)
        return error;
    if (mine)
        ttt_peer_send(peer, *offer);
    peer->my_offered_seat = (offer->offer.mark == TTT_X) != mine;
    peer->state = mine ? TTT_STATE_OFFERING : TTT_STATE_OFFERED;
    peer->offer_may_cross = mine && peer->dialed;
    ttt_peer_raise(peer, TTT_EVENT_OFFERED);
    return TTT_OK;
}

void ttt_peer_decline_offer(ttt_peer *peer, int reason, bool mine)
{
    if (mine)
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_DECLINE, .reason = reason});
    peer->state = TTT_STATE_IDLE;
    ttt_peer_raise_explained(peer, TTT_EVENT_DECLINED, reason, mine);
}

/* Trading the two matches takes no memory, so a game that both sides agreed on always starts. */
void ttt_peer_start_game(ttt_peer *peer)
{
    ttt_match_swap(peer->match, peer->offer);
    peer->my_seat = peer->my_offered_seat;
    peer->has_played = true;
    peer->their_time_ms = peer->match->clock.game_ms;
    peer->state = TTT_STATE_PLAYING;
    ttt_peer_raise(peer, TTT_EVENT_STARTED);
}

void ttt_peer_finish(ttt_peer *peer)
{
    peer->state = TTT_STATE_IDLE;
    peer->granted = false;
    ttt_peer_raise(peer, TTT_EVENT_FINISHED);
}

void ttt_peer_note_action(ttt_peer *peer, enum ttt_verb verb, bool mine)
{
    peer->granted = false;
    ttt_peer_raise(peer, verb == TTT_VERB_ACT ? TTT_EVENT_ACTED : TTT_EVENT_MOVED);
    if (ttt_game_is_finished(peer->match->game)) {
        peer->ending_may_cross = mine;
        ttt_peer_finish(peer);
    } else if (ttt_game_reply_is_due(peer->match->game)) {
        ttt_peer_raise(peer, TTT_EVENT_LAST_REPLY);
    }
}

void ttt_peer_end_by_resignation(ttt_peer *peer, int ending, bool mine)
{
    ttt_match_lose(peer->match, peer->my_seat ^ !mine, ending);
    ttt_peer_finish(peer);
}

void ttt_peer_shut(ttt_peer *peer, int reason, bool mine)
{
    if (reason == TTT_REASON_LOST)
        peer->outbox_length = 0;
    else if (mine)
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_BYE, .reason = reason});
    peer->state = TTT_STATE_CLOSED;
    peer->fresh = false;
    ttt_peer_raise_explained(peer, TTT_EVENT_CLOSED, reason, mine);
}
