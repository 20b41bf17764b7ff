/*
 * What the other side sends, none of which is trusted. Each hear_* function returns
 * TTT_REASON_NONE, or the reason to close the connection, or TTT_E_MEMORY with nothing changed.
 */
#include "peer.h"

#include <limits.h>
#include <string.h>

static bool peer_game_is_on(const ttt_peer *peer)
{
    return peer->state == TTT_STATE_PLAYING || peer->state == TTT_STATE_RESIGNING;
}

static int hear_greeting(ttt_peer *peer, int lowest, int highest)
{
    if (peer->greeted || lowest > highest)
        return TTT_REASON_PROTOCOL;
    if (lowest > TTT_PROTOCOL_VERSION || highest < TTT_PROTOCOL_VERSION)
        return TTT_REASON_VERSION;
    peer->greeted = true;
    return TTT_REASON_NONE;
}

static int hear_offer(ttt_peer *peer, const struct ttt_message *message)
{
    /* Of two offers that cross, the dialer's stands. */
    if (peer->offer_may_cross)
        return TTT_REASON_NONE;
    bool replaces_mine = peer->state == TTT_STATE_OFFERING && !peer->dialed;
    if (peer->state != TTT_STATE_IDLE && !replaces_mine)
        return TTT_REASON_PROTOCOL;

    int error = ttt_game_configure(peer->terms, message->offer.width, message->offer.height,
                                   message->offer.k, message->offer.rules);
    if (error == TTT_E_MEMORY)
        return error;
    if (error)
        ttt_peer_decline_offer(peer, TTT_REASON_UNSUPPORTED, true);
    else
        ttt_peer_open_offer(peer, ttt_opponent(message->offer.mark), false);
    return TTT_REASON_NONE;
}

static int hear_answer(ttt_peer *peer, const struct ttt_message *message)
{
    if (peer->state != TTT_STATE_OFFERING)
        return TTT_REASON_PROTOCOL;
    if (message->verb == TTT_VERB_ACCEPT)
        ttt_peer_start_game(peer);
    else
        ttt_peer_decline_offer(peer, message->reason, false);
    return TTT_REASON_NONE;
}

static int hear_move(ttt_peer *peer, int ply, const char *name)
{
    if (!peer_game_is_on(peer))
        return TTT_REASON_PROTOCOL;
    if (ttt_game_turn(peer->game) == peer->my_mark)
        return TTT_REASON_OUT_OF_TURN;
    if (ply != peer->game->plies)
        return TTT_REASON_PROTOCOL;

    int cell = ttt_game_parse_cell(peer->game, name);
    if (cell < 0 || ttt_game_move(peer->game, cell) != TTT_OK)
        return TTT_REASON_ILLEGAL_MOVE;
    ttt_peer_note_move(peer);
    return TTT_REASON_NONE;
}

static int hear_resign(ttt_peer *peer)
{
    /* A move that ends the game outranks the resignation that it crosses. */
    if (peer->resign_may_cross)
        return TTT_REASON_NONE;
    if (!peer_game_is_on(peer))
        return TTT_REASON_PROTOCOL;

    if (peer->state == TTT_STATE_RESIGNING) {
        /* Of two resignations the dialer's counts, and each side knows it without a word. */
        ttt_peer_end_by_resignation(peer, peer->dialed);
    } else {
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_RESIGNED});
        ttt_peer_end_by_resignation(peer, false);
    }
    return TTT_REASON_NONE;
}

static int hear_resigned(ttt_peer *peer)
{
    if (peer->state != TTT_STATE_RESIGNING)
        return TTT_REASON_PROTOCOL;
    ttt_peer_end_by_resignation(peer, true);
    return TTT_REASON_NONE;
}

static int hear_message(ttt_peer *peer, const struct ttt_message *message)
{
    if (!peer->greeted && message->verb != TTT_VERB_GREETING)
        return TTT_REASON_PROTOCOL;
    switch (message->verb) {
    case TTT_VERB_GREETING:
        return hear_greeting(peer, message->versions.lowest, message->versions.highest);
    case TTT_VERB_OFFER:
        return hear_offer(peer, message);
    case TTT_VERB_ACCEPT:
    case TTT_VERB_DECLINE:
        return hear_answer(peer, message);
    case TTT_VERB_MOVE:
        return hear_move(peer, message->move.ply, message->move.cell);
    case TTT_VERB_RESIGN:
        return hear_resign(peer);
    case TTT_VERB_RESIGNED:
        return hear_resigned(peer);
    case TTT_VERB_BYE:
        ttt_peer_shut(peer, message->reason, false);
        break;
    }
    return TTT_REASON_NONE;
}

static int hear_line(ttt_peer *peer, size_t length)
{
    char line[TTT_MESSAGE_MAX];
    memcpy(line, peer->inbox, length);
    line[length] = '\0';
    struct ttt_message message;
    if (!ttt_message_read(&message, line))
        return TTT_REASON_PROTOCOL;

    int verdict = hear_message(peer, &message);
    if (verdict != TTT_REASON_NONE)
        return verdict;

    /* Only the very next message can have crossed, not counting one that was sent before it. */
    peer->resign_may_cross = false;
    if (message.verb != TTT_VERB_GREETING && message.verb != TTT_VERB_RESIGN)
        peer->offer_may_cross = false;
    peer->inbox_length = 0;
    return TTT_REASON_NONE;
}

static int hear_byte(ttt_peer *peer, char byte)
{
    bool after_cr = peer->inbox_length > 0 && peer->inbox[peer->inbox_length - 1] == '\r';
    if (byte == '\n')
        return hear_line(peer, peer->inbox_length - after_cr);

    bool printable = byte >= ' ' && byte <= '~';
    if (after_cr || (!printable && byte != '\r'))
        return TTT_REASON_PROTOCOL;
    if (peer->inbox_length + 1 == TTT_MESSAGE_MAX)
        return TTT_REASON_LONG_LINE;
    peer->inbox[peer->inbox_length++] = byte;
    return TTT_REASON_NONE;
}

int ttt_peer_receive(ttt_peer *peer, const char *bytes, size_t length)
{
    if (!peer || (!bytes && length > 0))
        return TTT_E_ARGUMENT;

    int count = length < INT_MAX ? (int)length : INT_MAX;
    for (int taken = 0; taken < count && peer->state != TTT_STATE_CLOSED; taken++) {
        if (!ttt_peer_has_room(peer))
            return taken;
        int verdict = hear_byte(peer, bytes[taken]);
        if (verdict < 0)
            return taken > 0 ? taken : verdict;
        if (verdict != TTT_REASON_NONE)
            ttt_peer_shut(peer, verdict, true);
    }
    return count;
}
