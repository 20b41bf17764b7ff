/*
 * Giving memory back takes time in proportion to its size, and a search must not stall. So the
 * table is trimmed in small steps, and a large five-in-a-row player is never freed to make room.
 */
#include "searcher.h"

#include <string.h>

#include "../base/alloc.h"

/* Fixed numbers stand in for sizeof, so that tables, and moves, are the same on every platform. */
enum {
    SEARCHER_BYTES = 176 << 10, /* with the engine's handle */
    FIVE_LEAST_BYTES = 768 << 10,
    FIVE_MOST_BYTES = INT32_MAX,
    QUICKLY_FREED_BYTES = 16 << 20,
    TABLE_SHARE = 8,  /* beside the five-in-a-row player, the table gets one part in so many */
    SMALL_BOARD = 49, /* up to so many cells, the general player takes five in a row too */
};

_Static_assert(sizeof(struct ttt_searcher) + 1024 <= SEARCHER_BYTES, "the allowance is too small");

struct ttt_searcher *ttt_searcher_create(void)
{
    return TTT_CALLOC(1, sizeof(struct ttt_searcher));
}

static void drop_five(struct ttt_searcher *searcher)
{
    ttt_five_destroy(searcher->five);
    searcher->five = NULL;
}

void ttt_searcher_release(struct ttt_searcher *searcher)
{
    drop_five(searcher);
    ttt_table_close(&searcher->space.table);
}

void ttt_searcher_destroy(struct ttt_searcher *searcher)
{
    if (searcher)
        ttt_searcher_release(searcher);
    TTT_FREE(searcher);
}

static bool suits_five(const struct ttt_position *position)
{
    return position->k == 5 && !(position->rules & TTT_RULE_LAST_REPLY) &&
           ttt_board_cells(&position->board) > SMALL_BOARD;
}

static int64_t five_share(int64_t spare)
{
    int64_t share = spare - spare / TABLE_SHARE;
    if (share < FIVE_LEAST_BYTES)
        return FIVE_LEAST_BYTES;
    return share < FIVE_MOST_BYTES ? share : FIVE_MOST_BYTES;
}

int ttt_searcher_prepare(struct ttt_searcher *searcher, const ttt_game *game,
                         struct ttt_budget *budget, struct ttt_needs needs)
{
    struct ttt_workspace *space = &searcher->space;
    /* The table's list of segments is as long when it has only its share. */
    int64_t spare = needs.memory - SEARCHER_BYTES - needs.memory / 8192;
    int64_t five_bytes = five_share(spare);
    if (!space->table.segments && !ttt_table_open(&space->table, spare))
        return TTT_E_MEMORY;

    searcher->plays_five = needs.player && suits_five(&game->position);
    if (!searcher->plays_five && five_bytes <= QUICKLY_FREED_BYTES)
        drop_five(searcher);
    bool shared = searcher->plays_five || searcher->five;
    ttt_table_reset(&space->table, shared ? spare - five_bytes : spare);
    while (ttt_table_trim(&space->table))
        if (ttt_budget_poll(budget))
            return TTT_E_LIMIT;
    if (searcher->plays_five && !searcher->five) {
        searcher->five = ttt_five_create((size_t)five_bytes, needs.threads);
        if (!searcher->five)
            return TTT_E_MEMORY;
    }

    space->budget = budget;
    memset(space->fours, 0, sizeof space->fours);
    ttt_field_load(&space->field, game);
    return TTT_OK;
}
