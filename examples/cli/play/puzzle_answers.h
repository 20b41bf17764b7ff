/* What ttt puzzle does with a puzzle: writes it down, or sets it. */
#ifndef CLI_PUZZLE_ANSWERS_H
#define CLI_PUZZLE_ANSWERS_H

#include <ttt.h>

struct puzzle {
    ttt_game *game; /* the side to move wins... */
    int plies;      /* ...in so many, by just one first move */
    int number;
};

/* Adds a tree with the solution, and with the refutations of the tries that are likeliest. */
void record_puzzle(ttt_record *record, ttt_engine *engine, const struct puzzle *puzzle);

enum attempt {
    ATTEMPT_SOLVED,
    ATTEMPT_FAILED,
    ATTEMPT_QUIT
};

/* Plays it with the user, and leaves the game wherever that ended. */
enum attempt play_puzzle(ttt_engine *engine, const struct puzzle *puzzle);

#endif
