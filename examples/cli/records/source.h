/* Where a command's games come from: a file, standard input, a typed position or --moves. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "../../common/saving.h"
#include "../options/game_options.h"

#define AFTER_ALL_MOVES (-1)
#define FORMAT_NAMES "sgf, renlib, psq, moves, columns or position"

struct source {
    struct game_options game;
    int format;
    const char *moves;
    int number; /* of the game, from 1; 0 if not given */
    int after;
    const char *line;
    const char *charset;
    bool
        charset_yields; /* to text that is UTF-8 or states its own, as it is meant for other text */
    bool from_zero;

    ttt_record *record;     /* NULL while there is no input */
    struct known_file file; /* that it came from, if any */
    struct phrase name;     /* for messages */
};

/* A source with no option given. */
struct source new_source(void);

/* --from, --from-zero, --charset and the flags of the game. */
void add_file_flags(struct parser *parser, struct source *source);

/* Those, after --moves, --number, --after and --line. */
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

/* Reads one of several files. It complains of a bad one, and is false. */
bool try_source(struct source *source, const char *path);

/* Turns a tree's text into UTF-8, or dies with a message that begins with `name`. */
void require_utf8(ttt_record *record, int root, const char *name);

/* Where there is no input: gives `game` the chosen settings, or exits if an option needs input. */
void configure_new_game(const struct source *source, ttt_game *game);

void close_source(struct source *source);

/* replay_game within the options: a file that contradicts one fails, with `game` not started. */
bool replay_source(const struct source *source, int index, ttt_game *game, struct phrase *message);

/* The index of the game that --number chooses: by default the first, which it says if several. */
int chosen_index(const struct source *source);

enum at_illegal_move {
    ILLEGAL_DIES,
    ILLEGAL_STOPS,  /* before it, with a warning */
    ILLEGAL_GOES_ON /* as from a set-up, with a warning; but it dies of one in --moves */
};

/* Game `index` as far as --after and then down --line. Returns its node; after a stop, none. */
int load_game(const struct source *source, int index, ttt_game *game, enum at_illegal_move policy);

/* Whether the file or an option names the rules of game `index`. If not, the second says so. */
bool names_rules(const struct source *source, int index);
void state_assumption(const struct source *source, int index, const ttt_game *game);

#endif
