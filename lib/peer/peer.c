/* The handle, and what the application does on this side. */
#include <string.h>

#include "../base/alloc.h"
#include "requests.h"

static void prepare_greeting(ttt_peer *peer, int version, struct ttt_name name)
{
    peer->highest_version = version;
    peer->outbox_length = 0;
    ttt_peer_send(peer,
                  (struct ttt_message){.verb = TTT_VERB_GREETING, .greeting = {1, version, name}});
}

ttt_peer *ttt_peer_create(int dialed)
{
    ttt_peer *peer = TTT_CALLOC(1, sizeof *peer);
    if (!peer)
        return NULL;
    peer->match = ttt_match_create();
    peer->offer = ttt_match_create();
    if (!peer->match || !peer->offer) {
        ttt_peer_destroy(peer);
        return NULL;
    }
    peer->state = TTT_STATE_IDLE;
    peer->dialed = dialed != 0;
    peer->their_time_ms = TTT_UNLIMITED;
    prepare_greeting(peer, 1, (struct ttt_name){""});
    return peer;
}

void ttt_peer_destroy(ttt_peer *peer)
{
    if (!peer)
        return;
    ttt_match_destroy(peer->match);
    ttt_match_destroy(peer->offer);
    TTT_FREE(peer);
}

int ttt_peer_introduce(ttt_peer *peer, int version, const char *name)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    if (version < 2 || version > TTT_LATEST_VERSION)
        return TTT_E_UNSUPPORTED;
    if (!peer->fresh)
        return TTT_E_STATE;
    struct ttt_name mine = {""};
    int error = name ? ttt_name_set(&mine, name, strlen(name)) : TTT_OK;
    if (!error)
        prepare_greeting(peer, version, mine);
    return error;
}

int ttt_peer_offer_match(ttt_peer *peer, const ttt_game *settings, int my_mark, int opening,
                         int game_ms, int increment_ms, int move_ms)
{
    struct ttt_clock clock = {game_ms, increment_ms, move_ms};
    if (!settings || !ttt_is_side(my_mark) || !ttt_clock_is_valid(clock))
        return TTT_E_ARGUMENT;
    bool plain = !opening && !ttt_clock_is_set(clock);
    int error = ttt_peer_call_error(peer, TTT_STATE_IDLE, plain ? 1 : 2);
    if (error)
        return error;

    struct ttt_message offer = {
        .verb = TTT_VERB_OFFER,
        .offer = {ttt_game_width(settings), ttt_game_height(settings), ttt_game_k(settings),
                  ttt_game_rules(settings), my_mark, opening, clock},
    };
    return ttt_peer_open_offer(peer, &offer, true);
}

int ttt_peer_offer(ttt_peer *peer, const ttt_game *settings, int my_mark)
{
    return ttt_peer_offer_match(peer, settings, my_mark, TTT_OPENING_NONE, TTT_UNLIMITED, 0,
                                TTT_UNLIMITED);
}

int ttt_peer_answer(ttt_peer *peer, int answer)
{
    if (answer != TTT_ANSWER_ACCEPT && answer != TTT_ANSWER_DECLINE && answer != TTT_ANSWER_BUSY)
        return TTT_E_ARGUMENT;
    if (peer && peer->state == TTT_STATE_PLAYING)
        return ttt_peer_answer_request(peer, answer == TTT_ANSWER_ACCEPT);
    int error = ttt_peer_call_error(peer, TTT_STATE_OFFERED, 1);
    if (error)
        return error;

    if (answer == TTT_ANSWER_ACCEPT) {
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_ACCEPT});
        ttt_peer_start_game(peer);
    } else {
        int reason = answer == TTT_ANSWER_BUSY ? TTT_REASON_BUSY : TTT_REASON_DECLINED;
        ttt_peer_decline_offer(peer, reason, true);
    }
    return TTT_OK;
}

int ttt_peer_act(ttt_peer *peer, int action, int left_ms)
{
    if (!ttt_is_time(left_ms, 0))
        return TTT_E_ARGUMENT;
    int error = ttt_peer_call_error(peer, TTT_STATE_PLAYING, 1);
    if (error)
        return error;
    if (!ttt_peer_is_to_act(peer))
        return TTT_E_TURN;

    struct ttt_message message = ttt_peer_next_message(peer);
    error = ttt_peer_apply_action(peer, action, left_ms);
    if (error)
        return error;

    if (left_ms != TTT_UNLIMITED || peer->keeps_time)
        message.move.left_ms = ttt_match_info(peer->match, peer->my_seat, TTT_MATCH_TIME_LEFT_MS);
    ttt_match_action_name(peer->match, action, message.move.name, sizeof message.move.name);
    ttt_peer_send(peer, message);
    ttt_peer_note_action(peer, message.verb, true);
    return TTT_OK;
}

int ttt_peer_move(ttt_peer *peer, int cell)
{
    return ttt_peer_act(peer, cell, TTT_UNLIMITED);
}

static int give_game_up(ttt_peer *peer, enum ttt_verb verb, int ending, int version)
{
    int error = ttt_peer_call_error(peer, TTT_STATE_PLAYING, version);
    if (error)
        return error;
    ttt_peer_send(peer, (struct ttt_message){.verb = verb});
    peer->state = TTT_STATE_RESIGNING;
    peer->my_resignation = ending;
    return TTT_OK;
}

int ttt_peer_resign(ttt_peer *peer)
{
    return give_game_up(peer, TTT_VERB_RESIGN, TTT_END_RESIGNED, 1);
}

int ttt_peer_lose_on_time(ttt_peer *peer)
{
    return give_game_up(peer, TTT_VERB_TIMEOUT, TTT_END_TIMEOUT, 2);
}

int ttt_peer_pass_time(ttt_peer *peer, int elapsed_ms)
{
    if (!peer || elapsed_ms < 0)
        return TTT_E_ARGUMENT;
    if (peer->state != TTT_STATE_PLAYING || !ttt_clock_is_set(peer->match->clock))
        return TTT_OK;
    bool runs_out =
        ttt_peer_is_to_act(peer) &&
        elapsed_ms >= ttt_match_info(peer->match, peer->my_seat, TTT_MATCH_TURN_LEFT_MS);
    int error = runs_out ? ttt_peer_lose_on_time(peer) : TTT_OK;
    if (error)
        return error;
    peer->keeps_time = true;
    ttt_match_use_time(peer->match, elapsed_ms);
    return TTT_OK;
}

int ttt_peer_ping(ttt_peer *peer)
{
    if (peer && peer->state == TTT_STATE_CLOSED)
        return TTT_E_STATE;
    int error = peer ? ttt_peer_call_error(peer, peer->state, 2) : TTT_E_ARGUMENT;
    if (!error)
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_PING});
    return error;
}

int ttt_peer_close(ttt_peer *peer, int reason)
{
    if (!peer ||
        (reason != TTT_REASON_QUIT && reason != TTT_REASON_PROTOCOL && reason != TTT_REASON_LOST))
        return TTT_E_ARGUMENT;
    if (peer->state == TTT_STATE_CLOSED)
        return TTT_E_STATE;
    ttt_peer_shut(peer, reason, true);
    return TTT_OK;
}

int ttt_peer_drain(ttt_peer *peer, char *bytes, size_t capacity)
{
    if (!peer || (!bytes && capacity > 0))
        return TTT_E_ARGUMENT;
    if (!bytes)
        return (int)peer->outbox_length;

    size_t length = capacity < peer->outbox_length ? capacity : peer->outbox_length;
    peer->fresh &= length == 0;
    memcpy(bytes, peer->outbox, length);
    peer->outbox_length -= length;
    memmove(peer->outbox, peer->outbox + length, peer->outbox_length);
    return (int)length;
}

int ttt_peer_next_event(ttt_peer *peer)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    if (peer->event_count == 0)
        return TTT_EVENT_NONE;

    struct ttt_peer_event event = peer->events[0];
    memmove(peer->events, peer->events + 1, --peer->event_count * sizeof event);
    if (event.reason != TTT_REASON_NONE)
        peer->explained = event;
    return event.kind;
}
