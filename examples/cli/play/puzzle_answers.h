/* Answers to a puzzle: the user's, and the likely wrong ones for a file. */
#ifndef CLI_PUZZLE_ANSWERS_H
#define CLI_PUZZLE_ANSWERS_H

#include "../records/puzzles.h"

/* Adds the most threatening moves that fail to the puzzle at `node`, each with its reply. */
void record_wrong_answers(ttt_record *record, int node, const struct puzzle *puzzle);

enum attempt {
    ATTEMPT_SOLVED,
    ATTEMPT_FAILED,
    ATTEMPT_QUIT
};

/* Plays it with the user, and leaves the game wherever that ended. */
enum attempt play_puzzle(const struct puzzle *puzzle);

#endif
