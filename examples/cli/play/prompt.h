/* The conversation at the board: moves, and the commands that can be typed in their place. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "session.h"

/* What follows a typed line. */
enum next {
    NEXT_PROMPT, /* the same question again */
    NEXT_TURN,   /* the match has changed, and play goes on from there */
    NEXT_GAME,
    NEXT_QUIT
};

/* Plays until the match is over and tells its result, or is false if the user left before. */
bool play_out(struct session *session);

/* After a game: offers another, while undo, save and load still work. Never NEXT_PROMPT. */
enum next offer_another(struct session *session);

#endif
