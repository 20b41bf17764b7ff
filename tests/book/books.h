/* Short ways to make a record and its book in a test. */
#ifndef TESTS_BOOK_BOOKS_H
#define TESTS_BOOK_BOOKS_H

#include "../rules/play.h"

static inline ttt_record *record_of(const char *text)
{
    ttt_record *record = ttt_record_create();
    ck_assert_int_gt(ttt_record_read(record, TTT_FORMAT_AUTO, text, strlen(text)), 0);
    return record;
}

static inline ttt_book *book_of(ttt_record *record, const ttt_game *settings)
{
    ttt_book *book = ttt_book_create();
    ck_assert_int_gt(ttt_book_add(book, record, TTT_NO_NODE, settings), 0);
    return book;
}

#endif
