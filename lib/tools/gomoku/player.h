/* One side in self-play: the five-in-a-row player with its own settings. */
#ifndef TTT_TOOLS_PLAYER_H
#define TTT_TOOLS_PLAYER_H

#include "../../engine/backends/gomoku/gomoku.h"
#include "../tool.h"

struct player {
    _Alignas(64) int16_t weights[2 * TTT_SHARE_SIZE];
    struct ttt_state state;
    int threads;
    struct ttt_random random;
    int nodes; /* for one move, unless... */
    int us;    /* ...this time is set: the processor's on one thread, else the clock's */
    int64_t nodes_spent, us_spent;
};

/*
 * Settings are read from arguments that start with `prefix`: nodes, us, threads, weights, portable
 * and every name in params.h. `nodes` and `us` are the defaults.
 */
void player_init(struct player *player, struct arguments arguments, const char *prefix, int nodes,
                 int us);

/* A player of one thread with the settings of `from`, whose weights it goes on using. */
void player_copy(struct player *to, const struct player *from);

void player_free(struct player *player);

struct ttt_ranked_move player_think(struct player *player, const ttt_game *game);

/* Whether `judge` scores a game in play within `slack` of even. */
bool player_finds_even(struct player *judge, const ttt_game *game, int slack);

/* A legal move within two squares of a stone, or failing that any legal move. */
int random_move_nearby(const ttt_game *game, struct ttt_random *random);

/* Starts `game` with a few random stones that `judge` scores within `slack` of even. */
void play_even_opening(ttt_game *game, struct player *judge, int slack, struct ttt_random *random);

/* Plays an opening out twice, with sides changed. Returns the first's half points, 0 to 4. */
int play_pair(const ttt_game *opening, struct player *first, struct player *second);

/* A game of five in a row on a square board. */
ttt_game *five_in_a_row(int size, int rules);

/* The one that size= and rules= describe; 15x15 freestyle without them. */
ttt_game *argument_game(struct arguments arguments);

#endif
