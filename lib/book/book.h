/* Inside a book, for the files of its public calls. */
#ifndef TTT_BOOK_H
#define TTT_BOOK_H

#include "filter.h"
#include "index.h"

struct ttt_book {
    struct ttt_visits visits;
    struct ttt_index index;
    struct ttt_filter filter;
};

#endif
