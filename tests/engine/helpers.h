/* Games and engines for the engine's tests. Each call fails the test if the library refuses. */
#ifndef TESTS_ENGINE_HELPERS_H
#define TESTS_ENGINE_HELPERS_H

#include <ttt.h>

#include "../support/support.h"

struct settings {
    int width, height, k, rules;
};

#define TIC_TAC_TOE ((struct settings){3, 3, 3, TTT_RULE_FREESTYLE})
#define FIFTEEN(rules) ((struct settings){15, 15, 5, (rules)})

/* Games that between them reach every player under every rule, and the extremes of size and k. */
extern const struct settings assorted_games[];
extern const int assorted_count;

/* A game after `moves`, such as "h8 i9", from X. */
ttt_game *game_after(struct settings settings, const char *moves);

/* A game set up with the named stones. */
ttt_game *game_set_up(struct settings settings, const char *x_stones, const char *o_stones,
                      int turn);

/* A game set up from position text. */
ttt_game *game_in(const char *position);

/* A seeded engine that only so many nodes limit, so that a busy machine changes nothing. */
ttt_engine *engine_with(int level, int64_t nodes, int64_t seed);

/* Whether `cell` is one of `names`. */
int is_among(const ttt_game *game, int cell, const char *names);

/* Plays on to the end, and returns the winner. */
int play_out(ttt_game *game, ttt_engine *x_player, ttt_engine *o_player);

/* Checks that the variation begins with the ranked move, and that all of it can be played. */
void check_variation(const ttt_engine *engine, int rank, ttt_game *game);

/* Whether it runs, within its plies, to the winner's line or to a foul that cannot be avoided. */
int variation_wins(const ttt_engine *engine, int rank, ttt_game *game, int winner);

#endif
