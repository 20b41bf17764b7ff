/* The parties to a test: real ttt processes, and bare sockets. All of it stays on loopback. */
#ifndef TESTS_NETWORK_PARTY_H
#define TESTS_NETWORK_PARTY_H

#include "../../support/support.h"
#include <stdbool.h>
#include <sys/types.h>

struct party {
    pid_t pid; /* 0 for a socket */
    int in, out;
    char unread[1 << 16]; /* what it has said since the last match */
    size_t length;
};

/* Runs ttt with `arguments`, parted by spaces, on pipes or on a terminal. */
void start(struct party *party, bool on_terminal, const char *arguments);

/* Runs ttt host on a free port of `address` and returns the port. */
int start_host(struct party *host, bool on_terminal, const char *address);
void start_join(struct party *guest, bool on_terminal, const char *address, int port,
                const char *options);

/* Connects a bare socket to a host on 127.0.0.1. */
void call(struct party *party, int port);

/* A socket on a free port of 127.0.0.1, not yet listening; or -1 for ::1 if there is no IPv6. */
int reserve_port(bool ipv6, int *port);

void type(struct party *party, const char *text);

/* Waits until the party says `text`, and forgets all up to there. */
void expect(struct party *party, const char *text);

/* Waits for the end of its output, and for a process its exit status, or 128 and the signal. */
int finish(struct party *party);

#endif
