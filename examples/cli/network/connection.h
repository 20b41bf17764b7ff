/* A peer on a socket: this moves the bytes and keeps the time-out. */
#ifndef CLI_CONNECTION_H
#define CLI_CONNECTION_H

#include <poll.h>
#include <ttt.h>

#include "../../common/peers.h"
#include "../options/parser.h"

#define NO_DEADLINE INT64_MAX

struct connection {
    int fd;
    ttt_peer *peer;
    struct phrase address;
    int64_t deadline_ms; /* when the connection counts as lost */
    bool heard;          /* a line has come */
    int64_t heard_ms;    /* when bytes last came */
    bool pinged;         /* since then */
    bool broken;         /* nothing more will come */
    int error;           /* an errno value for why, or 0 if the other side hung up */

    char bytes[512]; /* read, and not yet passed to the peer */
    size_t next, count;
};

/* --name, for what connection_open greets with. */
void add_name_flag(struct parser *parser, const char **name);

/* Takes over the socket. The other side is expected to speak soon, as by connection_expect. */
struct connection *connection_open(int fd, bool dialed, struct phrase address, const char *name);

/* Says goodbye if that is still to do. NULL is allowed. */
void connection_destroy(struct connection *connection);

/* Whether the connection is lost unless this is called again within PATIENCE_SECONDS. */
void connection_expect(struct connection *connection, bool soon);

/* What to poll for, shortening `timeout_ms` (-1 is none) to the deadline. NULL watches nothing. */
struct pollfd connection_watch(const struct connection *connection, int *timeout_ms);

/* Reads one bufferful at most, so that a flood cannot hold up the rest of the program. */
void connection_read(struct connection *connection);

/* Sends what waits and returns the next event. The peer's state is as that message left it. */
int connection_next_event(struct connection *connection);

int connection_info(const struct connection *connection, int key);

/* Why the peer closed, in a sentence that calls the other side `who`. */
struct phrase describe_close(const struct connection *connection, const char *who);

#endif
