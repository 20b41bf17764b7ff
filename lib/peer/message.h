/* One line of the wire protocol, read and written. docs/protocol.md has the grammar. */
#ifndef TTT_PEER_MESSAGE_H
#define TTT_PEER_MESSAGE_H

#include <ttt.h>

#include "name.h"

#define TTT_LATEST_VERSION 2
#define TTT_MESSAGE_MAX 256              /* bytes, the line end among them */
#define TTT_MESSAGE_MAX_NUMBER 999999999 /* so that every number fits an int */

enum ttt_verb {
    TTT_VERB_GREETING,
    TTT_VERB_OFFER,
    TTT_VERB_ACCEPT,
    TTT_VERB_DECLINE,
    TTT_VERB_MOVE,
    TTT_VERB_RESIGN,
    TTT_VERB_RESIGNED,
    TTT_VERB_BYE,
    /* Version 2 adds the rest. */
    TTT_VERB_ACT,
    TTT_VERB_TIMEOUT,
    TTT_VERB_ASK,
    TTT_VERB_YES,
    TTT_VERB_NO,
    TTT_VERB_PING,
    TTT_VERB_PONG,
};

/* As ttt_peer_offer_match takes it. */
struct ttt_peer_clock {
    int game_ms, increment_ms, move_ms;
};

#define TTT_NO_CLOCK ((struct ttt_peer_clock){TTT_UNLIMITED, 0, TTT_UNLIMITED})

static inline bool ttt_is_wire_time(int ms, int least)
{
    return ms == TTT_UNLIMITED || (ms >= least && ms <= TTT_MESSAGE_MAX_NUMBER);
}

static inline bool ttt_peer_clock_is_valid(struct ttt_peer_clock clock)
{
    int most_increment = clock.game_ms == TTT_UNLIMITED ? 0 : TTT_MESSAGE_MAX_NUMBER;
    return ttt_is_wire_time(clock.game_ms, 1) && ttt_is_wire_time(clock.move_ms, 1) &&
           clock.increment_ms >= 0 && clock.increment_ms <= most_increment;
}

struct ttt_message {
    enum ttt_verb verb;
    union {
        struct {
            int lowest, highest;
            struct ttt_name name;
        } greeting;
        struct {
            int width, height, k;
            int rules;   /* negative if one of the names is unknown */
            int mark;    /* the sender's */
            int opening; /* negative if it is unknown */
            struct ttt_peer_clock clock;
        } offer;
        struct {
            int number; /* of the moves, or of the opening's actions, before it */
            char name[sizeof "extend"];
            int left_ms; /* TTT_UNLIMITED if it is not told */
        } move;          /* MOVE and ACT */
        struct {
            int kind; /* ASK only: one of TTT_REQUEST_* */
            int count;
        } request;  /* ASK, YES and NO */
        int reason; /* DECLINE and BYE: one of TTT_REASON_* */
    };
};

/* Reads a line of printable ASCII without its line end, and cuts it up. False if malformed. */
bool ttt_message_read(struct ttt_message *message, char *line, int version);

/* Writes the line and its LF into room for TTT_MESSAGE_MAX bytes, and returns its length. */
size_t ttt_message_write(const struct ttt_message *message, char *line);

#endif
