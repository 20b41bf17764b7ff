/*
 * Only the side to act ever changes the game, so nothing that crosses
 * on the wire has to be undone: its YES binds at once, and the other side's YES waits for it.
 */
#include "requests.h"

static void send_request_line(ttt_peer *peer, enum ttt_verb verb)
{
    ttt_peer_send(peer, (struct ttt_message){
                            .verb = verb,
                            .request = {peer->match->request, ttt_match_count(peer->match)},
                        });
}

static int open_request(ttt_peer *peer, int seat, int kind)
{
    int error = ttt_match_ask(peer->match, seat, kind);
    if (!error)
        ttt_peer_raise(peer, TTT_EVENT_ASKED);
    return error;
}

static void refuse_request(ttt_peer *peer)
{
    bool mine = !ttt_peer_has_asked(peer);
    ttt_match_answer(peer->match, !peer->match->asker, TTT_ANSWER_DECLINE);
    ttt_peer_raise_explained(peer, TTT_EVENT_REFUSED, TTT_REASON_DECLINED, mine);
}

static void fulfil_request(ttt_peer *peer)
{
    bool is_draw = peer->match->request == TTT_REQUEST_DRAW;
    ttt_match_answer(peer->match, !peer->match->asker, TTT_ANSWER_ACCEPT);
    peer->granted = false;
    if (is_draw) {
        peer->ending_may_cross = ttt_peer_is_to_act(peer);
        ttt_peer_finish(peer);
    } else {
        ttt_peer_raise(peer, TTT_EVENT_TAKEN_BACK);
    }
}

int ttt_peer_ask(ttt_peer *peer, int request)
{
    if (request != TTT_REQUEST_DRAW && request != TTT_REQUEST_TAKEBACK)
        return TTT_E_ARGUMENT;
    int error = ttt_peer_call_error(peer, TTT_STATE_PLAYING, 2);
    if (!error)
        error = open_request(peer, peer->my_seat, request);
    if (!error)
        send_request_line(peer, TTT_VERB_ASK);
    return error;
}

int ttt_peer_answer_request(ttt_peer *peer, bool granted)
{
    if (!peer->match->request || ttt_peer_has_asked(peer) || peer->granted)
        return TTT_E_STATE;
    if (!ttt_peer_has_room(peer))
        return TTT_E_LIMIT;
    send_request_line(peer, granted ? TTT_VERB_YES : TTT_VERB_NO);
    if (!granted)
        refuse_request(peer);
    else if (ttt_peer_is_to_act(peer))
        fulfil_request(peer);
    else
        peer->granted = true;
    return TTT_OK;
}

static int hear_asking(ttt_peer *peer, int kind)
{
    /* Of two requests that cross, that of the side which is not to act stands. */
    if (ttt_peer_has_asked(peer) && !ttt_peer_is_to_act(peer))
        return TTT_REASON_NONE;
    if (ttt_peer_has_asked(peer))
        ttt_match_answer(peer->match, !peer->my_seat, TTT_ANSWER_DECLINE);
    return open_request(peer, !peer->my_seat, kind) ? TTT_REASON_PROTOCOL : TTT_REASON_NONE;
}

int ttt_peer_hear_request(ttt_peer *peer, const struct ttt_message *message)
{
    if (peer->ending_may_cross)
        return TTT_REASON_NONE;
    int count = ttt_match_count(peer->match);
    if (!ttt_peer_game_is_on(peer) || message->request.count > count)
        return TTT_REASON_PROTOCOL;

    /* It crossed an action of this side's; or a resignation, which only a binding YES outranks. */
    bool binds = message->verb == TTT_VERB_YES && !ttt_peer_is_to_act(peer);
    if (message->request.count < count || (peer->state == TTT_STATE_RESIGNING && !binds))
        return TTT_REASON_NONE;

    if (message->verb == TTT_VERB_ASK)
        return hear_asking(peer, message->request.kind);
    if (!ttt_peer_has_asked(peer) && !(binds && peer->granted))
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
