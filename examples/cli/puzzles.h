/* What ttt puzzle does with a puzzle: writes it down, or sets it. */
#ifndef CLI_PUZZLES_H
#define CLI_PUZZLES_H

#include "../common/phrase.h"
#include <ttt.h>

struct puzzle {
    ttt_game *game; /* the side to move wins... */
    int plies;      /* ...in so many, by just one first move */
    int number;
};

/* "X to play and win in 3". */
struct phrase describe_puzzle(const struct puzzle *puzzle);

/* Whether `cell` wins within `plies`. Rank 1 then has the reply: a defence, or the refutation. */
bool wins_in_time(ttt_engine *engine, const ttt_game *game, int cell, int plies);

/* Adds a tree with the solution, and with the refutations of the tries that are likeliest. */
void record_puzzle(ttt_record *record, ttt_engine *engine, const struct puzzle *puzzle);

enum attempt {
    ATTEMPT_SOLVED,
    ATTEMPT_FAILED,
    ATTEMPT_QUIT
};

/* Plays it with the user, and leaves the game wherever that ended. */
enum attempt set_puzzle(ttt_engine *engine, const struct puzzle *puzzle);

#endif
