/*
 * The stones as the protocol knows them: the brain's own and the opponent's, with no colours and
 * no turn. A function that returns text gives NULL, or the reason why it changed nothing.
 */
#ifndef GOMOCUP_POSITION_H
#define GOMOCUP_POSITION_H

#include <ttt.h>

enum owner {
    NOBODY,
    OWN,
    OPPONENT,
};

struct position {
    int width, height; /* 0 before the first START */
    uint8_t owners[TTT_MAX_CELLS];
    int stones;
    int16_t order[TTT_MAX_CELLS]; /* the stones' cells, as they came */
};

/* An empty board of the same size. */
struct position position_emptied(const struct position *position);

/* Puts a stone on an empty cell. */
void position_put(struct position *position, int cell, enum owner owner);

/* Puts a stone on the point at `x` and `y`, or with NOBODY takes one away. */
const char *position_change(struct position *position, int64_t x, int64_t y, enum owner owner);

/*
 * Starts `game` from the position, with the brain to move. The engine tries first the moves near
 * the last two, so those are played as moves where they are known and legal.
 */
const char *position_set_up(const struct position *position, int64_t rules, ttt_game *game);

#endif
