/*
 * Every game is kept on the disk as it goes. So New, Open, Quit, a lost connection and a crash need
 * ask nothing, and lose nothing.
 */
#ifndef DESKTOP_AUTOSAVE_H
#define DESKTOP_AUTOSAVE_H

#include "session.h"

/* All zero at first. */
typedef struct Autosave {
    guint serial;        /* of the session's game */
    struct phrase state; /* of that game, when it was last looked at */
    gboolean unfinished;
    gboolean brought_back;
    struct known_file file; /* its file, once it has one */
    char *previous;         /* the file of the game before */
    ttt_record *pending;    /* waits for the timer */
    guint timer;
} Autosave;

/* Call it after each change. Returns whether a new game has just replaced an unfinished one. */
gboolean autosave_update(Autosave *autosave, const Session *session);

/* The file to bring back, for g_free, or NULL. It is an earlier one each time, in a circle. */
char *autosave_previous(const Autosave *autosave);

/* Writes what is pending. */
void autosave_close(Autosave *autosave);

#endif
