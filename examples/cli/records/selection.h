/* The game and the position that --number, --after and --line select in a source. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "source.h"

/* replay_game within the options: a file that contradicts one fails, with `game` not started. */
bool replay_source(const struct source *source, int index, ttt_game *game, struct phrase *message);

/* The index of the game that --number chooses: by default the first, which it says if several. */
int chosen_index(const struct source *source);

enum at_illegal_move {
    ILLEGAL_DIES,
    ILLEGAL_STOPS,  /* before it, with a warning */
    ILLEGAL_GOES_ON /* as from a set-up, with a warning; but it dies of one in --moves */
};

/* Game `index` as far as --after and then down --line. Returns its node. */
int load_game(const struct source *source, int index, ttt_game *game, enum at_illegal_move policy);

/* Whether the file or an option names the rules of game `index`. If not, the second says so. */
bool names_rules(const struct source *source, int index);
void state_assumption(const struct source *source, int index, const ttt_game *game);

#endif
