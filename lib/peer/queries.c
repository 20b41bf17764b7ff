/* What the application asks about a peer. */
#include "state.h"

static bool peer_offer_is_open(const ttt_peer *peer)
{
    return peer->state == TTT_STATE_OFFERING || peer->state == TTT_STATE_OFFERED;
}

/* `value`, provided that there is an offer for it to describe. */
static int peer_offer_info(const ttt_peer *peer, int value)
{
    return peer_offer_is_open(peer) ? value : TTT_E_STATE;
}

/* The request that an application can still do something about. */
static int peer_open_request(const ttt_peer *peer)
{
    bool open = peer->state == TTT_STATE_PLAYING && !peer->granted;
    return open ? peer->match->request : TTT_REQUEST_NONE;
}

int ttt_peer_info(const ttt_peer *peer, int key)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    const ttt_match *latest = peer_offer_is_open(peer) ? peer->offer : peer->match;
    switch (key) {
    case TTT_PEER_STATE:
        return peer->state;
    case TTT_PEER_MY_MARK:
        return peer->has_played ? ttt_match_mark(peer->match, peer->my_seat) : TTT_NONE;
    case TTT_PEER_REASON:
        return peer->explained.reason;
    case TTT_PEER_REASON_MINE:
        return peer->explained.mine;
    case TTT_PEER_OFFER_WIDTH:
        return peer_offer_info(peer, ttt_game_width(peer->offer->game));
    case TTT_PEER_OFFER_HEIGHT:
        return peer_offer_info(peer, ttt_game_height(peer->offer->game));
    case TTT_PEER_OFFER_K:
        return peer_offer_info(peer, ttt_game_k(peer->offer->game));
    case TTT_PEER_OFFER_RULES:
        return peer_offer_info(peer, ttt_game_rules(peer->offer->game));
    case TTT_PEER_OFFER_MY_MARK:
        return peer_offer_info(peer, ttt_match_mark(peer->offer, peer->my_offered_seat));
    case TTT_PEER_VERSION:
        return peer->version;
    case TTT_PEER_OPENING:
        return latest->opening->rule;
    case TTT_PEER_GAME_MS:
        return latest->clock.game_ms;
    case TTT_PEER_INCREMENT_MS:
        return latest->clock.increment_ms;
    case TTT_PEER_MOVE_MS:
        return latest->clock.move_ms;
    case TTT_PEER_MY_SEAT:
        return peer->my_seat;
    case TTT_PEER_THEIR_TIME_MS:
        return peer->their_time_ms;
    case TTT_PEER_REQUEST:
        return peer_open_request(peer);
    case TTT_PEER_REQUEST_MINE:
        return peer_open_request(peer) && ttt_peer_has_asked(peer);
    default:
        return TTT_E_UNSUPPORTED;
    }
}

int ttt_peer_name(const ttt_peer *peer, char *text, size_t size)
{
    return peer ? ttt_text_copy(text, size, peer->their_name.text) : TTT_E_ARGUMENT;
}

int ttt_peer_copy_game(const ttt_peer *peer, ttt_game *to)
{
    if (!peer)
        return TTT_E_ARGUMENT;
    return peer->has_played ? ttt_match_copy_game(peer->match, to)
                            : ttt_game_configure(to, 3, 3, 3, TTT_RULE_FREESTYLE);
}

int ttt_peer_copy_opening(const ttt_peer *peer, ttt_opening *to)
{
    return peer ? ttt_match_copy_opening(peer->match, to) : TTT_E_ARGUMENT;
}

int ttt_peer_copy_match(const ttt_peer *peer, ttt_match *to)
{
    int error = peer ? ttt_match_copy(to, peer->match) : TTT_E_ARGUMENT;
    if (!error)
        to->request = peer_open_request(peer);
    return error;
}
