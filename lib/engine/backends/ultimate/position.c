#include "position.h"

/* The third cell of the line through cells a, b and c, for each two of them that `set` holds. */
#define UTTT_THIRD(set, a, b, c) (((set) >> (a) & (set) >> (b)&1) << (c))
#define UTTT_LINE(set, a, b, c)                                                                    \
    (UTTT_THIRD(set, a, b, c) | UTTT_THIRD(set, b, c, a) | UTTT_THIRD(set, c, a, b))
#define UTTT_SET(set)                                                                              \
    (UTTT_LINE(set, 0, 1, 2) | UTTT_LINE(set, 3, 4, 5) | UTTT_LINE(set, 6, 7, 8) |                 \
     UTTT_LINE(set, 0, 3, 6) | UTTT_LINE(set, 1, 4, 7) | UTTT_LINE(set, 2, 5, 8) |                 \
     UTTT_LINE(set, 0, 4, 8) | UTTT_LINE(set, 2, 4, 6))

/* Each appends an octal digit, which is a row of the board. */
/* clang-format off */
#define UTTT_8_SETS(n) UTTT_SET(n##0), UTTT_SET(n##1), UTTT_SET(n##2), UTTT_SET(n##3), \
                       UTTT_SET(n##4), UTTT_SET(n##5), UTTT_SET(n##6), UTTT_SET(n##7)
#define UTTT_64_SETS(n) UTTT_8_SETS(n##0), UTTT_8_SETS(n##1), UTTT_8_SETS(n##2), UTTT_8_SETS(n##3), \
                        UTTT_8_SETS(n##4), UTTT_8_SETS(n##5), UTTT_8_SETS(n##6), UTTT_8_SETS(n##7)
/* clang-format on */

const uint16_t ttt_uttt_completing[TTT_NINE_ALL + 1] = {
    UTTT_64_SETS(00), UTTT_64_SETS(01), UTTT_64_SETS(02), UTTT_64_SETS(03),
    UTTT_64_SETS(04), UTTT_64_SETS(05), UTTT_64_SETS(06), UTTT_64_SETS(07),
};
