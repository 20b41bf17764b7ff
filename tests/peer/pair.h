/* What the peer's tests share: peers in a given state, and their bytes and events as text. */
#ifndef TESTS_PEER_PAIR_H
#define TESTS_PEER_PAIR_H

#include "../support/support.h"
#include <ttt.h>

/* Passes `text` to the peer, which must take all of it. */
void hear(ttt_peer *peer, const char *text);

/* Everything that waits to be sent. Good until the next call. */
const char *said(ttt_peer *peer);

/* The waiting events' names, parted by spaces. Good until the next call. */
const char *events(ttt_peer *peer);

/* A peer that has heard `text` after the greeting, with its bytes and events taken. */
ttt_peer *peer_after(int dialed, const char *text);

/* A peer that plays `mark` in a game on these terms, such as "3 3 3 freestyle". */
ttt_peer *peer_playing(int dialed, const char *terms, int mark);

int offer(ttt_peer *peer, int side, int k, int rules, int mark);
int move(ttt_peer *peer, const char *cell);
int state(const ttt_peer *peer);

/* The answer of one of ttt_game_* about the peer's game. */
int ask_game(const ttt_peer *peer, int (*question)(const ttt_game *));
int plies(const ttt_game *game);

#endif
