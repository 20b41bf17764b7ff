/* One line of the wire protocol, read and written. docs/protocol.md has the grammar. */
#ifndef TTT_PEER_MESSAGE_H
#define TTT_PEER_MESSAGE_H

#include "../match/clock.h"
#include "name.h"

#define TTT_LATEST_VERSION 3
#define TTT_MESSAGE_MAX 256 /* bytes, the line end among them */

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
            struct ttt_clock clock;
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
