/* The user's side of the remote, which is the same for the host and for the one who joins. */
#ifndef CLI_REMOTE_GAME_H
#define CLI_REMOTE_GAME_H

#include "../play/opening.h"
#include "../terminal/console.h"
#include "connection.h"

struct remote_game {
    struct connection *partner; /* NULL while nobody sits opposite; not owned */
    ttt_game *game;             /* the present or the last, which outlasts the partner */
    struct contest *contest;
    const char *my_name;      /* NULL for none */
    struct phrase their_name; /* in that game, or "" */
    int my_seat;
    bool played;            /* a game has started with this partner */
    bool resigned;          /* or lost on time */
    int unsupported_offers; /* in a row */
    bool failed;            /* the last partner went for any reason but that someone left */
    bool quit;

    bool saved;
    char path[LINE_SIZE];        /* of the last save, or "" */
    char warned_path[LINE_SIZE]; /* a file that save has said exists */
};

static inline int my_mark(const struct remote_game *remote)
{
    return ttt_opening_mark(remote->contest->opening, remote->my_seat);
}

/* news.c: tells the user of one of the partner's events, or of all. CLOSED frees the seat. */
void tell_event(struct remote_game *remote, int event);
void tell_events(struct remote_game *remote);

/* commands.c: the prompt, and carrying out the next line typed at it, if there is one. */
struct prompt remote_prompt(const struct remote_game *remote);
void read_command(struct remote_game *remote);

/* Gives the game up if the user's time has run out. Returns when to ask again, or -1. */
int mind_clock(struct remote_game *remote);

#endif
