/*
 * Self-play games with what each search found, in a file of this machine's own byte order. Nothing
 * in it depends on the network or on how targets are made, so old games serve new designs.
 */
#ifndef TTT_TOOLS_SAMPLES_H
#define TTT_TOOLS_SAMPLES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    SAMPLE_NO_MOVE = 65535
};

/* One ply of a game. The `ply` samples before it hold the moves that lead to its position. */
struct sample {
    uint16_t played;
    uint16_t best;  /* the search's choice, or SAMPLE_NO_MOVE where all moves lose */
    uint16_t score; /* the search's, for the side to move: 0 to TTT_SCORE_WON */
    uint8_t ply;
    uint8_t size; /* of the board; 0 for a move that was not searched, and only leads on */
};

struct samples {
    struct sample *all;
    int count;
    int searched; /* how many of them were */
};

static inline bool sample_was_searched(const struct sample *sample)
{
    return sample->size > 0;
}

/* Opens a file to add games to, which several processes may do at once. */
FILE *samples_open(const char *path);
void samples_add_game(FILE *file, const struct sample *game, int plies);

/* The caller frees `all`. */
struct samples samples_read(const char *path);

#endif
