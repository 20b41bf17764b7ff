/* Plain minimax on small positions, which knows the game only through ttt_game_move. */
#ifndef TESTS_ENGINE_ORACLE_H
#define TESTS_ENGINE_ORACLE_H

#include <stdbool.h>

#include "../../lib/base/random.h"
#include "helpers.h"

enum {
    MOST_EMPTY = 9,
    FILLINGS = 19683, /* 3 to that power */
    AT_ONCE = 100,    /* the value of a game that is won; it shrinks by one for each ply before */
    UNSEEN = INT8_MIN,
    EVERY_RULE = 8,
};

struct oracle {
    ttt_game *game;
    int cells[MOST_EMPTY + 1]; /* the empty ones, then a pass */
    int count;
    int8_t values[FILLINGS][2]
                 [2]; /* by the marks on them, the turn, and whether a pass came last */
};

struct oracle *oracle_create(void);
void oracle_destroy(struct oracle *oracle);

/* Sets up a random position in play, under rule number `rule`, that is seldom dull. */
void oracle_draw_position(struct oracle *oracle, int rule, struct ttt_random *random);

/* The value of the game as it stands, for the side to move. */
int oracle_solve(struct oracle *oracle);

/* After that, the value of a move; UNSEEN if it is illegal. */
int value_of_cell(struct oracle *oracle, int cell);

int outcome_of(int value);

/* The plies of a win or a loss, and 0 for a draw. */
int plies_of(int value);

/* Fails the test unless it `holds`, and shows the position. */
void expect(const struct oracle *oracle, bool holds, const char *what);

/* So many positions for each rule, unless TTT_TEST_POSITIONS asks for a longer run. */
long positions_to_try(long usual);

#endif
