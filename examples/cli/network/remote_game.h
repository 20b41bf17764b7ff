/* This side of a game over the network, for the host and for the one who joins alike. */
#ifndef CLI_REMOTE_GAME_H
#define CLI_REMOTE_GAME_H

#include "../../common/document.h"
#include "../play/match_display.h"
#include "../terminal/console.h"
#include "connection.h"

struct remote_game {
    struct connection *partner; /* NULL while nobody sits opposite; not owned */
    ttt_match *match;           /* a copy of the present or the last, which outlasts the partner */
    ttt_game *game;             /* and of its game */
    int64_t clock_ms;           /* when the peer was last told the time */
    const char *my_name;        /* NULL for none */
    struct phrase their_name;   /* in that game, or "" */
    int my_seat;
    bool played;            /* a game has started with this partner */
    bool resigned;          /* or lost on time */
    int unsupported_offers; /* in a row */
    bool failed;            /* the last partner went for any reason but that someone left */
    bool quit;

    bool saved;
    struct document document; /* which only knows the saved file */
    char path[LINE_SIZE];     /* of the last save, or "" */
};

static inline int my_mark(const struct remote_game *remote)
{
    return mark_of(remote->match, remote->my_seat);
}

#endif
