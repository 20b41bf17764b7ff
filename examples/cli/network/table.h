/* The user's side of the table, which is the same for the host and for the one who joins. */
#ifndef CLI_NETWORK_TABLE_H
#define CLI_NETWORK_TABLE_H

#include "../console/console.h"
#include "../turns.h"
#include "link.h"

struct table {
    struct link *partner; /* NULL while nobody sits opposite; not owned */
    ttt_game *game;       /* the present or the last, which outlasts the partner */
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

static inline int my_mark(const struct table *table)
{
    return ttt_opening_mark(table->contest->opening, table->my_seat);
}

/* news.c: tells the user of one of the partner's events, or of all. CLOSED frees the seat. */
void tell_event(struct table *table, int event);
void tell_news(struct table *table);

/* orders.c: the prompt, and carrying out the next line typed at it, if there is one. */
struct prompt table_prompt(const struct table *table);
void take_order(struct table *table);

/* Gives the game up if the user's time has run out. Returns when to ask again, or -1. */
int mind_clock(struct table *table);

#endif
