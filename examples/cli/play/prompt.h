/* The conversation at the board: moves, and the commands that can be typed in their place. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "session.h"

/* What follows a typed line. */
enum step {
    STEP_ASK,    /* the same question again */
    STEP_RESUME, /* the game has changed, and play goes on from there */
    STEP_UNDONE, /* likewise, from earlier in the same game */
    STEP_NEXT,   /* the next game */
    STEP_QUIT
};

/* Plays until the game is over and tells its result, or is false if the user left before. */
bool play_out(struct session *session);

/* After a game: offers another, while undo, save and load still work. Never STEP_ASK. */
enum step offer_another(struct session *session);

#endif
