/* Files as books, and the options that choose their games: --by, --as, --since and --until. */
#ifndef CLI_BOOKS_H
#define CLI_BOOKS_H

#include "source.h"

/* All zero takes every game. */
struct filter_options {
    const char *player, *since, *until;
    int mark;
};

#define NO_GAME_PASSES "no game has that player or date; check --by, --as, --since and --until"

void add_filter_flags(struct parser *parser, struct filter_options *filter);

/* Whether any of them was given. Exits if they make no sense together. */
bool check_filter(const struct filter_options *filter);

/*
 * A book of the source's games, read with `settings` where the file is silent. It complains of a
 * file that no book can hold, and is NULL. The record's text may be recoded by a guess, so it must
 * not be saved afterwards.
 */
ttt_book *make_book(const struct source *source, const struct filter_options *filter,
                    const ttt_game *settings);

/* Why ttt_book_add has failed. */
const char *book_error(int error);

#endif
