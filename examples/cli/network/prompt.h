/* What the user can type in a game over the network: a move, or a command. */
#ifndef CLI_NETWORK_PROMPT_H
#define CLI_NETWORK_PROMPT_H

#include "events.h"

/* The prompt, and carrying out the next line typed at it, if there is one. */
struct prompt remote_prompt(const struct remote_game *remote);
void read_command(struct remote_game *remote);

/* Tells the peer the time, which may lose the user the game. Returns when to ask again, or -1. */
int run_clock(struct remote_game *remote);

#endif
