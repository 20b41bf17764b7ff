#include "position.h"

/* clang-format off */
/* For the lines that begin at `starts` and go by `step`: their first, middle and last cells. */
#define UTTT_ALONG(set, starts, step)                                                              \
    (((set) >> (step) & (set) >> 2 * (step) & (starts)) |                                          \
     ((set) << (step) & (set) >> (step) & (starts) << (step)) |                                    \
     ((set) << (step) & (set) << 2 * (step) & (starts) << 2 * (step)))
#define UTTT_SET(set)                                                                              \
    (UTTT_ALONG(set, TTT_NINE_LEFT_COLUMN, 1) | UTTT_ALONG(set, TTT_NINE_TOP_ROW, 3) |             \
     UTTT_ALONG(set, 01, 4) | UTTT_ALONG(set, 04, 2))

/* Each appends an octal digit, which is a row of the board. */
#define UTTT_8_SETS(n) UTTT_SET(n##0), UTTT_SET(n##1), UTTT_SET(n##2), UTTT_SET(n##3), \
                       UTTT_SET(n##4), UTTT_SET(n##5), UTTT_SET(n##6), UTTT_SET(n##7)
#define UTTT_64_SETS(n) UTTT_8_SETS(n##0), UTTT_8_SETS(n##1), UTTT_8_SETS(n##2), UTTT_8_SETS(n##3), \
                        UTTT_8_SETS(n##4), UTTT_8_SETS(n##5), UTTT_8_SETS(n##6), UTTT_8_SETS(n##7)
/* clang-format on */

const uint16_t ttt_uttt_completing[TTT_NINE_ALL + 1] = {
    UTTT_64_SETS(00), UTTT_64_SETS(01), UTTT_64_SETS(02), UTTT_64_SETS(03),
    UTTT_64_SETS(04), UTTT_64_SETS(05), UTTT_64_SETS(06), UTTT_64_SETS(07),
};
