/* A slow referee that shares no code with the library: it rescans a plain array after each move. */
#ifndef TESTS_RULES_NAIVE_H
#define TESTS_RULES_NAIVE_H

#include <stdbool.h>
#include <ttt.h>

struct naive {
    int width, height, k, rules;
    uint8_t marks[TTT_MAX_CELLS];
    int turn, passes, winner, ending;
};

/* Works out the winner and the ending from the marks and the turn. */
void naive_judge(struct naive *game);

/* Lets the stones fall as far as they can. Returns whether any did. */
bool naive_settle(struct naive *game);

int naive_move_error(struct naive *game, int cell);
void naive_move(struct naive *game, int cell);

/* The cells of line number `index`, in the order that the header promises. Returns how many. */
int naive_line(const struct naive *game, int index, int32_t *cells);

#endif
