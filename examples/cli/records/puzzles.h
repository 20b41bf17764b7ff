/* Puzzles, and files that set them. */
#ifndef CLI_PUZZLES_H
#define CLI_PUZZLES_H

#include "source.h"

struct puzzle {
    ttt_game *game; /* the side to move wins... */
    int plies;      /* ...in so many, by just one first move */
    int difficulty; /* TTT_DIFFICULTY_ANY if it is not known */
    int number;
};

/* "easy", "medium", "hard", or "" for TTT_DIFFICULTY_ANY. */
const char *difficulty_name(int difficulty);

/* "X to play and win in 3", with the side to move called `side`. */
struct phrase describe_task(const struct puzzle *puzzle, const char *side);

bool has_puzzles(const struct source *source);

/* Puts the first puzzle after `node` into `puzzle`, and returns its node or TTT_NO_NODE. */
int read_next_puzzle(const struct source *source, int node, struct puzzle *puzzle);

#endif
