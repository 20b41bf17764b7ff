/* Where a command's games come from: a file, standard input, a typed position or --moves. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "../common/records.h"
#include "game_options.h"

#define AFTER_ALL_MOVES (-1)

struct source {
    struct game_options game;
    int format;
    const char *moves;
    int number; /* of the game, from 1; 0 if not given */
    int after;

    ttt_record *record; /* NULL while there is no input */
    struct phrase name; /* for messages */
};

/* A source with no option given. */
struct source new_source(void);

/* --moves, --number, --after, --from and the flags of the game. */
void add_source_flags(struct parser *parser, struct source *source);

/* A flag's reader for the name of a format, into an int. */
bool read_format(const struct flag *flag, const char *text, struct phrase *expected);

/*
 * Reads --moves or the `operand`, which is a path, "-" or a position. With neither, it reads
 * standard input if that is a pipe or a file. False if there is no input; dies of bad input.
 */
bool open_source(struct source *source, const char *operand);

/* The same where input is needed. */
void require_source(struct source *source, const char *operand);

/* Where there is no input: gives `game` the chosen settings, or exits if an option needs input. */
void configure_new_game(const struct source *source, ttt_game *game);

void close_source(struct source *source);

/* replay_game within the options: a file that contradicts one fails, with `game` not started. */
bool replay_source(const struct source *source, int index, ttt_game *game, struct phrase *message);

/* The index of the game that --number chooses: by default the first, which it says if several. */
int chosen_index(const struct source *source);

/* Game `index` as far as --after, or else the program's end with the cause. */
void load_game(const struct source *source, int index, ttt_game *game);

/* As load_game, but an illegal move only cuts the game short, with a warning. */
void load_legal_part(const struct source *source, int index, ttt_game *game);

#endif
