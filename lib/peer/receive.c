/*
 * What the other side sends, none of which is trusted. Each hear_* function returns
 * TTT_REASON_NONE, or the reason to close the connection, or TTT_E_MEMORY with nothing changed.
 */
#include <limits.h>
#include <string.h>

#include "requests.h"

static int hear_greeting(ttt_peer *peer, const struct ttt_message *message)
{
    int lowest = message->greeting.lowest, highest = message->greeting.highest;
    if (peer->version || lowest > highest)
        return TTT_REASON_PROTOCOL;
    if (lowest > peer->highest_version || highest < 1)
        return TTT_REASON_VERSION;
    peer->version = highest < peer->highest_version ? highest : peer->highest_version;
    if (peer->version > 1)
        peer->their_name = message->greeting.name;
    if (peer->highest_version > 1)
        ttt_peer_raise(peer, TTT_EVENT_GREETED);
    return TTT_REASON_NONE;
}

/* A program that was written before a rule would take its games for plain ones. */
static int first_version_with(int rules)
{
    if (ttt_rules_are_variant(rules))
        return 3;
    return rules & TTT_RULE_GRAVITY ? 2 : 1;
}

static int hear_offer(ttt_peer *peer, const struct ttt_message *message)
{
    /* Of two offers that cross, the dialer's stands. */
    if (peer->offer_may_cross)
        return TTT_REASON_NONE;
    bool replaces_mine = peer->state == TTT_STATE_OFFERING && !peer->dialed;
    if (peer->state != TTT_STATE_IDLE && !replaces_mine)
        return TTT_REASON_PROTOCOL;

    bool is_known = peer->highest_version >= first_version_with(message->offer.rules);
    int error = is_known && ttt_clock_is_valid(message->offer.clock)
                    ? ttt_peer_open_offer(peer, message, false)
                    : TTT_E_UNSUPPORTED;
    if (error == TTT_E_MEMORY)
        return error;
    if (error)
        ttt_peer_decline_offer(peer, TTT_REASON_UNSUPPORTED, true);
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

static int hear_action(ttt_peer *peer, const struct ttt_message *message)
{
    if (!ttt_peer_game_is_on(peer))
        return TTT_REASON_PROTOCOL;
    if (ttt_peer_is_to_act(peer))
        return TTT_REASON_OUT_OF_TURN;
    struct ttt_message due = ttt_peer_next_message(peer);
    if (message->verb != due.verb || message->move.number != due.move.number)
        return TTT_REASON_PROTOCOL;

    int action = ttt_match_parse_action(peer->match, message->move.name);
    if (action < 0 || ttt_peer_apply_action(peer, action, message->move.left_ms) != TTT_OK)
        return TTT_REASON_ILLEGAL_MOVE;
    ttt_peer_note_action(peer, message->verb, false);
    return TTT_REASON_NONE;
}

static int hear_resign(ttt_peer *peer, int ending)
{
    /* A move or a draw that ends the game outranks the resignation that it crosses. */
    if (peer->ending_may_cross)
        return TTT_REASON_NONE;
    if (!ttt_peer_game_is_on(peer))
        return TTT_REASON_PROTOCOL;

    if (peer->state == TTT_STATE_RESIGNING) {
        /* Of two resignations the dialer's counts, and each side knows it without a word. */
        ttt_peer_end_by_resignation(peer, peer->dialed ? peer->my_resignation : ending,
                                    peer->dialed);
    } else {
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_RESIGNED});
        ttt_peer_end_by_resignation(peer, ending, false);
    }
    return TTT_REASON_NONE;
}

static int hear_resigned(ttt_peer *peer)
{
    if (peer->state != TTT_STATE_RESIGNING)
        return TTT_REASON_PROTOCOL;
    ttt_peer_end_by_resignation(peer, peer->my_resignation, true);
    return TTT_REASON_NONE;
}

static int hear_message(ttt_peer *peer, const struct ttt_message *message)
{
    if (!peer->version && message->verb != TTT_VERB_GREETING)
        return TTT_REASON_PROTOCOL;
    switch (message->verb) {
    case TTT_VERB_GREETING:
        return hear_greeting(peer, message);
    case TTT_VERB_OFFER:
        return hear_offer(peer, message);
    case TTT_VERB_ACCEPT:
    case TTT_VERB_DECLINE:
        return hear_answer(peer, message);
    case TTT_VERB_MOVE:
    case TTT_VERB_ACT:
        return hear_action(peer, message);
    case TTT_VERB_RESIGN:
        return hear_resign(peer, TTT_END_RESIGNED);
    case TTT_VERB_TIMEOUT:
        return hear_resign(peer, TTT_END_TIMEOUT);
    case TTT_VERB_RESIGNED:
        return hear_resigned(peer);
    case TTT_VERB_ASK:
    case TTT_VERB_YES:
    case TTT_VERB_NO:
        return ttt_peer_hear_request(peer, message);
    case TTT_VERB_PING:
        ttt_peer_send(peer, (struct ttt_message){.verb = TTT_VERB_PONG});
        break;
    case TTT_VERB_PONG:
        break;
    case TTT_VERB_BYE:
        ttt_peer_shut(peer, message->reason, false);
        break;
    }
    return TTT_REASON_NONE;
}

/* After an offer or an answer nothing older can be on its way, nor a game's after a resignation. */
static void forget_crossings(ttt_peer *peer, enum ttt_verb heard)
{
    if (heard == TTT_VERB_OFFER || heard == TTT_VERB_ACCEPT || heard == TTT_VERB_DECLINE)
        peer->offer_may_cross = peer->ending_may_cross = false;
    else if (heard == TTT_VERB_RESIGN || heard == TTT_VERB_TIMEOUT)
        peer->ending_may_cross = false;
}

static int hear_line(ttt_peer *peer, size_t length)
{
    char line[TTT_MESSAGE_MAX];
    memcpy(line, peer->inbox, length);
    line[length] = '\0';
    struct ttt_message message;
    if (!ttt_message_read(&message, line, peer->version))
        return TTT_REASON_PROTOCOL;

    int verdict = hear_message(peer, &message);
    if (verdict != TTT_REASON_NONE)
        return verdict;
    forget_crossings(peer, message.verb);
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
        peer->fresh = false;
        int verdict = hear_byte(peer, bytes[taken]);
        if (verdict < 0)
            return taken > 0 ? taken : verdict;
        if (verdict != TTT_REASON_NONE)
            ttt_peer_shut(peer, verdict, true);
    }
    return count;
}
