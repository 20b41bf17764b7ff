#include "zone.h"

#include <string.h>

static const struct {
    int down, right;
} ways[4] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* The set moved so many steps back along a direction. */
static inline struct rows moved_back(const struct rows *rows, int way, int steps)
{
    uint16_t padded[24] = {0};
    struct rows moved;
    int right = steps * ways[way].right;
    memcpy(padded + 4, rows->of, PROOF_SIDE * sizeof *padded);
    for (int row = 0; row < 16; row++)
        moved.of[row] =
            (uint16_t)((uint32_t)padded[4 + row + steps * ways[way].down] << 4 >> (4 + right));
    return moved;
}

static inline void add_rows(struct rows *to, struct rows more)
{
    for (int row = 0; row < 16; row++)
        to->of[row] |= more.of[row];
}

/* With `sign` 1, the windows that hold one of some cells; with -1, the cells of some windows. */
static inline struct rows spread(const struct rows *rows, int way, int sign)
{
    struct rows all = *rows;
    for (int steps = 1; steps < 5; steps++)
        add_rows(&all, moved_back(rows, way, sign * steps));
    return all;
}

void zone_add_five(struct zone *zone, const struct rows *x, const struct rows *o)
{
    for (int way = 0; way < 4; way++) {
        struct rows dead = spread(x, way, 1), at_least[5] = {0}; /* so many stones of O's */
        for (int row = 0; row < PROOF_SIDE - 4 * ways[way].down; row++)
            at_least[0].of[row] = (uint16_t)(~dead.of[row] & (ways[way].right > 0   ? 0x07ff
                                                              : ways[way].right < 0 ? 0x7ff0
                                                                                    : 0x7fff));
        for (int steps = 0; steps < 5; steps++) {
            struct rows stones = moved_back(o, way, steps);
            for (int n = 4; n > 0; n--)
                for (int row = 0; row < 16; row++)
                    at_least[n].of[row] |= at_least[n - 1].of[row] & stones.of[row];
        }
        for (int n = 0; n < 5; n++)
            add_rows(&zone->tight[n][way], at_least[4 - n]);
    }
}

void zone_add_reply(struct zone *zone, const struct zone *reply, struct rows *open)
{
    struct rows relevant = reply->used, answered;
    for (int way = 0; way < 4; way++)
        add_rows(&relevant, spread(&reply->tight[0][way], way, -1));
    for (int row = 0; row < 16; row++) {
        answered.of[row] = (uint16_t)(open->of[row] & ~relevant.of[row]);
        open->of[row] &= relevant.of[row];
    }

    /* A move that is answered this way takes up one stone of each window that it is in. */
    add_rows(&zone->used, reply->used);
    for (int way = 0; way < 4; way++) {
        struct rows entered = spread(&answered, way, 1);
        for (int n = 0; n < 5; n++) {
            add_rows(&zone->tight[n][way], reply->tight[n][way]);
            for (int row = 0; row < 16 && n < 4; row++)
                zone->tight[n][way].of[row] |= reply->tight[n + 1][way].of[row] & entered.of[row];
        }
    }
}
