/* One line of the wire protocol, read and written. docs/protocol.md has the grammar. */
#ifndef TTT_PEER_MESSAGE_H
#define TTT_PEER_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

#define TTT_PROTOCOL_VERSION 1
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
};

struct ttt_message {
    enum ttt_verb verb;
    union {
        struct {
            int lowest, highest;
        } versions; /* GREETING */
        struct {
            int width, height, k;
            int rules; /* negative if one of the names is unknown */
            int mark;  /* the sender's */
        } offer;
        struct {
            int ply;
            char cell[sizeof "pass"];
        } move;
        int reason; /* DECLINE and BYE: one of TTT_REASON_* */
    };
};

/* Reads a line of printable ASCII without its line end, and cuts it up. False if malformed. */
bool ttt_message_read(struct ttt_message *message, char *line);

/* Writes the line and its LF into room for TTT_MESSAGE_MAX bytes, and returns its length. */
size_t ttt_message_write(const struct ttt_message *message, char *line);

#endif
