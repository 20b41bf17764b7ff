#include "book.h"

const int ttt_c4_book_size = 0;
const uint32_t ttt_c4_book[1] = {0};
