/* Which games a book takes, by their players and their date. */
#ifndef TTT_BOOK_FILTER_H
#define TTT_BOOK_FILTER_H

#include "../record/tree/store.h"

enum {
    TTT_NAME_BYTES = 256
};

/* The year, the month and the day, of which the first `known` are. */
struct ttt_date {
    int parts[3], known;
};

/* All zero takes every game. */
struct ttt_filter {
    char player[TTT_NAME_BYTES];
    int mark;
    struct ttt_date since, until;
};

/* As ttt_book_filter. */
int ttt_filter_set(struct ttt_filter *filter, const char *player, int mark, const char *since,
                   const char *until);

bool ttt_filter_takes(const struct ttt_filter *filter, const struct ttt_store *store, int32_t leaf);

#endif
