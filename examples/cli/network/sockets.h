/* TCP over IPv4 and IPv6. Every socket that comes from here is non-blocking. */
#ifndef CLI_NETWORK_SOCKETS_H
#define CLI_NETWORK_SOCKETS_H

#include "../../common/peers.h"

#define MAX_PORT 65535
#define MAX_LISTENERS 8

struct endpoint {
    struct phrase host; /* a name or a number, without brackets */
    int port;
};

/* Reads "host", "host:port", "::1", "[::1]" or "[::1]:port". A port not given is left as it is. */
bool parse_endpoint(const char *text, struct endpoint *endpoint);

/* "host:port" or "[::1]:port". */
struct phrase describe_endpoint(const struct endpoint *endpoint);

/* Where a socket of this process is bound. */
struct endpoint local_endpoint(int fd);

/*
 * Listens on every address of the endpoint's host, or of this machine if that is "", and returns
 * how many sockets that took. Port 0 picks a free one. Dies if it cannot.
 */
int listen_on(struct endpoint endpoint, int listeners[MAX_LISTENERS]);

/* The next caller's socket and address, or -1. */
int accept_caller(int listener, struct phrase *address);

/* A socket connected to the first of the host's addresses that answers. Dies if none does. */
int dial(const struct endpoint *endpoint);

#endif
