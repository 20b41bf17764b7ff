/* Positions whose outcomes others have published, for the tests and the benchmark. */
#ifndef TESTS_ENGINE_PUZZLES_H
#define TESTS_ENGINE_PUZZLES_H

#include <stdbool.h>
#include <stdio.h>
#include <ttt.h>

/* The empty board of an m,n,k game, from the cheapest to solve to the dearest. */
struct known_value {
    int width, height, k;
    int outcome;
};

extern const struct known_value known_values[];
extern const int known_value_count;
extern const int quick_value_count; /* so many take under a tenth of a second each */

struct tactic {
    char name[64];
    bool by_fours; /* rather than by threats */
};

/* Sets up the next forced win of tactics.tsv. False at the end, or at a row that makes no sense. */
bool read_tactic(FILE *file, ttt_game *game, struct tactic *tactic);

#endif
