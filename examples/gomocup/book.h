/* The file that --book names. */
#ifndef GOMOCUP_BOOK_H
#define GOMOCUP_BOOK_H

#include <ttt.h>

/* All zero is none. */
struct book {
    ttt_record *record;
    ttt_book *index;
    ttt_game *open; /* has the settings that the index took where the file names none */
    uint32_t random;
};

/* Reads the file. If it cannot, it says why on standard error and returns an error. */
int book_open(struct book *book, const char *path, uint32_t seed);
void book_close(struct book *book);

/* Indexes it for this board, unless that is done. This takes long, so it belongs in START. */
void book_prepare(struct book *book, int width, int height);

/* The book's move, or an error if it has none. */
int book_choose(struct book *book, const ttt_game *game);

#endif
