/*
 * Draw offers and takebacks. Only the side to act ever changes the game, so nothing that crosses
 * on the wire has to be undone: its YES binds at once, and the other side's YES waits for it.
 */
#include "peer.h"

static void send_request_line(ttt_peer *peer, enum ttt_verb verb)
{
    ttt_peer_send(peer, (struct ttt_message){
                            .verb = verb,
                            .request = {peer->request.kind, ttt_match_count(&peer->match)},
                        });
}

/* Where a takeback for this side, or for the other, would go back to; or -1. */
static int takeback_count(const ttt_peer *peer, bool mine)
{
    return ttt_match_count_before_last(&peer->match, peer->match.my_seat ^ !mine);
}

static bool open_request(ttt_peer *peer, int kind, bool mine)
{
    if (kind == TTT_REQUEST_TAKEBACK && takeback_count(peer, mine) < 0)
        return false;
    peer->request = (struct ttt_peer_request){.kind = kind, .mine = mine};
    ttt_peer_raise(peer, TTT_EVENT_ASKED);
    return true;
}

static void refuse_request(ttt_peer *peer)
{
    ttt_peer_raise_explained(peer, TTT_EVENT_REFUSED, TTT_REASON_DECLINED, !peer->request.mine);
    peer->request = (struct ttt_peer_request){0};
}

static void fulfil_request(ttt_peer *peer)
{
    if (peer->request.kind == TTT_REQUEST_DRAW) {
        peer->ending_may_cross = ttt_peer_is_to_act(peer);
        ttt_game_end(peer->match.game, TTT_NONE, TTT_END_AGREED);
        ttt_peer_finish(peer);
    } else {
        ttt_match_rewind(&peer->match, takeback_count(peer, peer->request.mine));
        peer->request = (struct ttt_peer_request){0};
        ttt_peer_raise(peer, TTT_EVENT_TAKEN_BACK);
    }
}

int ttt_peer_ask(ttt_peer *peer, int request)
{
    if (request != TTT_REQUEST_DRAW && request != TTT_REQUEST_TAKEBACK)
        return TTT_E_ARGUMENT;
    int error = ttt_peer_call_error(peer, TTT_STATE_PLAYING, 2);
    if (error)
        return error;
    if (peer->request.kind || !open_request(peer, request, true))
        return TTT_E_STATE;
    send_request_line(peer, TTT_VERB_ASK);
    return TTT_OK;
}

int ttt_peer_answer_request(ttt_peer *peer, bool granted)
{
    if (!peer->request.kind || peer->request.mine || peer->request.granted)
        return TTT_E_STATE;
    if (!ttt_peer_has_room(peer))
        return TTT_E_LIMIT;
    send_request_line(peer, granted ? TTT_VERB_YES : TTT_VERB_NO);
    if (!granted)
        refuse_request(peer);
    else if (ttt_peer_is_to_act(peer))
        fulfil_request(peer);
    else
        peer->request.granted = true;
    return TTT_OK;
}

static int hear_asking(ttt_peer *peer, int kind)
{
    if (peer->request.kind && !peer->request.mine)
        return TTT_REASON_PROTOCOL;
    /* Of two requests that cross, that of the side which is not to act stands. */
    if (peer->request.kind && !ttt_peer_is_to_act(peer))
        return TTT_REASON_NONE;
    return open_request(peer, kind, false) ? TTT_REASON_NONE : TTT_REASON_PROTOCOL;
}

int ttt_peer_hear_request(ttt_peer *peer, const struct ttt_message *message)
{
    if (peer->ending_may_cross)
        return TTT_REASON_NONE;
    int count = ttt_match_count(&peer->match);
    if (!ttt_peer_game_is_on(peer) || message->request.count > count)
        return TTT_REASON_PROTOCOL;

    /* It crossed an action of this side's; or a resignation, which only a binding YES outranks. */
    bool binds = message->verb == TTT_VERB_YES && !ttt_peer_is_to_act(peer);
    if (message->request.count < count || (peer->state == TTT_STATE_RESIGNING && !binds))
        return TTT_REASON_NONE;

    if (message->verb == TTT_VERB_ASK)
        return hear_asking(peer, message->request.kind);
    if (!peer->request.mine && !(binds && peer->request.granted))
        return TTT_REASON_PROTOCOL;
    if (message->verb == TTT_VERB_NO) {
        refuse_request(peer);
        return TTT_REASON_NONE;
    }
    if (!binds)
        send_request_line(peer, TTT_VERB_YES);
    fulfil_request(peer);
    return TTT_REASON_NONE;
}
