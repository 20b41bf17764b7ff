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
    bool is_converted;      /* that file is RenjuNet's, though the record was read as SGF */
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

/* Where there is no input: gives `game` the chosen settings, or exits if an option needs input. */
void configure_new_game(const struct source *source, ttt_game *game);

void close_source(struct source *source);

#endif
