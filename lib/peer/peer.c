/* The handle, and what the application does and asks on this side. */
#include "peer.h"

#include <string.h>

#include "../base/alloc.h"

ttt_peer *ttt_peer_create(int dialed)
{
    ttt_peer *peer = TTT_CALLOC(1, sizeof *peer);
    if (!peer)
        return NULL;
    peer->game = ttt_game_create();
    peer->terms = ttt_game_create();
    if (!peer->game || !peer->terms) {
        ttt_peer_destroy(peer);
        return NULL;
    }
    peer->state = TTT_STATE_IDLE;
    peer->dialed = dialed != 0;
    struct ttt_message greeting = {
        .verb = TTT_VERB_GREETING,
        .versions = {TTT_PROTOCOL_VERSION, TTT_PROTOCOL_VERSION},
    };
    ttt_peer_send(peer, greeting);
    return peer;
}

void ttt_peer_destroy(ttt_peer *peer)
{
    if (!peer)
        return;
    ttt_game_destroy(peer->game);
    ttt_game_destroy(peer->terms);
    TTT_FREE(peer);
}

/* What stands in the way of an action that belongs to `state`. */
static int peer_action_error(const ttt_peer *peer, int state)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    if (peer->state != state)
        return TTT_E_STATE;
    return ttt_peer_has_room(peer) ? TTT_OK : TTT_E_LIMIT;
}

int ttt_peer_offer(ttt_peer *peer, const ttt_game *settings, int my_mark)
{
    if (!settings || !ttt_is_side(my_mark))
        return TTT_E_ARGUMENT;
    int error = peer_action_error(peer, TTT_STATE_IDLE);
    if (error)
        return error;

    int width = ttt_game_width(settings);
    int height = ttt_game_height(settings);
    int k = ttt_game_k(settings);
    int rules = ttt_game_rules(settings);
    error = ttt_game_configure(peer->terms, width, height, k, rules);
    if (error)
        return error;

    struct ttt_message offer = {
        .verb = TTT_VERB_OFFER,
        .offer = {width, height, k, rules, my_mark},
    };
    ttt_peer_send(peer, offer);
    ttt_peer_open_offer(peer, my_mark, true);
    return TTT_OK;
}

int ttt_peer_answer(ttt_peer *peer, int answer)
{
    if (answer != TTT_ANSWER_ACCEPT && answer != TTT_ANSWER_DECLINE && answer != TTT_ANSWER_BUSY)
        return TTT_E_ARGUMENT;
    int error = peer_action_error(peer, TTT_STATE_OFFERED);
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

int ttt_peer_move(ttt_peer *peer, int cell)
{
    int error = peer_action_error(peer, TTT_STATE_PLAYING);
    if (error)
        return error;
    if (ttt_game_turn(peer->game) != peer->my_mark)
        return TTT_E_TURN;

    struct ttt_message message = {.verb = TTT_VERB_MOVE, .move = {.ply = peer->game->plies}};
    error = ttt_game_move(peer->game, cell);
    if (error)
        return error;

    ttt_game_cell_name(peer->game, cell, message.move.cell, sizeof message.move.cell);
    ttt_peer_send(peer, message);
    peer->resign_may_cross = ttt_game_is_finished(peer->game);
    ttt_peer_note_move(peer);
    return TTT_OK;
}

int ttt_peer_resign(ttt_peer *peer)
{
    int error = peer_action_error(peer, TTT_STATE_PLAYING);
    if (error)
        return error;
    ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_RESIGN});
    peer->state = TTT_STATE_RESIGNING;
    return TTT_OK;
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

/* `value`, provided that there is an offer for it to describe. */
static int peer_offer_info(const ttt_peer *peer, int value)
{
    bool open = peer->state == TTT_STATE_OFFERING || peer->state == TTT_STATE_OFFERED;
    return open ? value : TTT_E_STATE;
}

int ttt_peer_info(const ttt_peer *peer, int key)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    switch (key) {
    case TTT_PEER_STATE:
        return peer->state;
    case TTT_PEER_MY_MARK:
        return peer->my_mark;
    case TTT_PEER_REASON:
        return peer->explained.reason;
    case TTT_PEER_REASON_MINE:
        return peer->explained.mine;
    case TTT_PEER_OFFER_WIDTH:
        return peer_offer_info(peer, ttt_game_width(peer->terms));
    case TTT_PEER_OFFER_HEIGHT:
        return peer_offer_info(peer, ttt_game_height(peer->terms));
    case TTT_PEER_OFFER_K:
        return peer_offer_info(peer, ttt_game_k(peer->terms));
    case TTT_PEER_OFFER_RULES:
        return peer_offer_info(peer, ttt_game_rules(peer->terms));
    case TTT_PEER_OFFER_MY_MARK:
        return peer_offer_info(peer, peer->my_offered_mark);
    default:
        return TTT_E_UNSUPPORTED;
    }
}

int ttt_peer_copy_game(const ttt_peer *peer, ttt_game *to)
{
    return peer ? ttt_game_copy(to, peer->game) : TTT_E_ARGUMENT;
}
