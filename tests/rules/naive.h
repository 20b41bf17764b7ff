/* A slow referee that shares no code with the library: it rescans a plain array after each move. */
#ifndef TESTS_RULES_NAIVE_H
#define TESTS_RULES_NAIVE_H

#include <stdbool.h>
#include <ttt.h>

struct naive {
    int width, height, k, rules;
    uint8_t marks[TTT_MAX_CELLS];
    int turn, passes, winner, ending;
    uint8_t ages[TTT_MAX_CELLS]; /* vanishing */
    const struct naive *before;  /* vanishing: the state before the last move, if there was one */
    int sent_to;                 /* Ultimate: one more than the small board, or 0 for any */
};

/* Works out the winner and the ending from the marks and the turn. */
void naive_judge(struct naive *game);

/* Lets the stones fall as far as they can. Returns whether any did. */
bool naive_settle(struct naive *game);

int naive_move_error(struct naive *game, int cell);
void naive_move(struct naive *game, int cell);

/* As ttt_game_small_board. */
int naive_small_board(const struct naive *game, int index);

/* The cell so many steps along one of the four ways, or -1 if it is off the board. */
int naive_cell_along(const struct naive *game, int cell, int way, int steps);

/* Whether the stone on `cell` is part of a line that runs this way. */
bool naive_in_line(const struct naive *game, int cell, int way);

/* The cells of line number `index`, in the order that the header promises. Returns how many. */
int naive_line(const struct naive *game, int index, int32_t *cells);

#endif
