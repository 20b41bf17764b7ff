/*
 * The last games that were played, kept on the disk as they go. So New, Open, Quit, a lost
 * connection and a crash need ask nothing, and lose nothing.
 */
#ifndef DESKTOP_SHELF_H
#define DESKTOP_SHELF_H

#include "match.h"

/* All zero at first. */
typedef struct Shelf {
    guint serial;        /* of the match's game */
    struct phrase state; /* of that game, when it was last looked at */
    gboolean unfinished;
    gboolean brought_back;
    char *path;            /* its file, once it has one */
    char *dropped;         /* that of the game before */
    ttt_record *unwritten; /* waits for the timer */
    guint timer;
} Shelf;

/* Call it after each change. Returns whether a new game has just replaced an unfinished one. */
gboolean shelf_follow(Shelf *shelf, const Match *match);

/* The file to bring back, for g_free, or NULL. It is an earlier one each time, in a circle. */
char *shelf_previous(const Shelf *shelf);

/* Tells the shelf that the match's game is now the one from that file. */
void shelf_resume(Shelf *shelf, const char *path);

/* Writes what is due. */
void shelf_close(Shelf *shelf);

#endif
