/* Random five-in-a-row positions, held both as a game and as a position. */
#ifndef TESTS_ENGINE_GOMOKU_SCATTER_H
#define TESTS_ENGINE_GOMOKU_SCATTER_H

#include "../../../lib/engine/backends/gomoku/tactics.h"
#include "../../support/support.h"

enum {
    RULE_SETS = 5
};

static const int rule_sets[RULE_SETS] = {TTT_RULE_FREESTYLE, TTT_RULE_EXACT, TTT_RULE_RENJU,
                                         TTT_RULE_CARO, TTT_RULE_CARO | TTT_RULE_EXACT};

struct scatter {
    struct ttt_patterns patterns;
    struct ttt_gomoku_position pos;
    struct ttt_random random;
    ttt_game *game;
};

struct scatter *scatter_create(int rules);
void scatter_destroy(struct scatter *scatter);

/* A new board, 5 to `side_max` each way, with up to `percent` of it taken and no line on it. */
void scatter_stones(struct scatter *scatter, int side_max, int percent);

/* A random empty point, of which there must be one. */
int scatter_empty_point(struct scatter *scatter);

/* Loads `to` with the stones and the turn that `from` has now. */
void reload_position(struct ttt_gomoku_position *to, const struct ttt_gomoku_position *from);

#endif
