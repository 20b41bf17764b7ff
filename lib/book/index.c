#include "index.h"

#include "../base/alloc.h"

/*
 * A slot is 0, or has the number of a summary or of a position's last visit, counted from 1. Above
 * that are six bits of the hash, which spare most probes a look at the visit.
 */
enum {
    SLOT_NUMBER = (1 << 25) - 1,
    SLOT_IS_SUMMARY = 1 << 25,
    SLOT_HASH_SHIFT = 26,
    VISITS_AHEAD = 16 /* for prefetching */
};

void ttt_index_free(struct ttt_index *index)
{
    for (int i = 0; i < index->summary.capacity; i++)
        TTT_FREE(index->summaries[i].moves);
    TTT_FREE(index->summaries);
    TTT_FREE(index->slots);
}

/* ---- Summaries ---- */

int ttt_place_of_move(const struct ttt_summary *summary, int cell)
{
    int low = 0;
    for (int high = summary->move.count; low < high;) {
        int middle = (low + high) / 2;
        if (summary->moves[middle].cell < cell)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The tally of a move, which is added if it is new. NULL if memory ran out. */
static struct ttt_tally *tally_of_move(struct ttt_summary *summary, int cell)
{
    int place = ttt_place_of_move(summary, cell);
    if (place < summary->move.count && summary->moves[place].cell == cell)
        return &summary->moves[place];
    struct ttt_tally *moves = ttt_with_room(summary->moves, sizeof *moves, &summary->move, 1);
    if (!moves)
        return NULL;
    summary->moves = moves;
    memmove(moves + place + 1, moves + place,
            (size_t)(summary->move.count++ - place) * sizeof *moves);
    moves[place] = ttt_empty_tally(cell);
    return &moves[place];
}

static int summarize_visit(struct ttt_summary *summary, const struct ttt_visits *visits, int32_t at,
                           struct ttt_settings settings)
{
    /* A game can have a position twice, as at a node that only holds a comment. */
    int32_t end = visits->visits[at].end;
    ttt_tally_visit(&summary->total, visits, at, at >= summary->counted);
    summary->counted = end > summary->counted ? end : summary->counted;
    summary->last = at;
    for (int32_t child = at + 1; child < end; child = visits->visits[child].end) {
        int cell = ttt_canonical_move(visits, at, child, settings);
        if (cell == TTT_BOOK_ANY_MOVE)
            continue;
        struct ttt_tally *tally = tally_of_move(summary, cell);
        if (!tally)
            return TTT_E_MEMORY;
        ttt_tally_visit(tally, visits, child, !ttt_repeats_move(visits, at, cell, settings));
    }
    return TTT_OK;
}

/* Starts afresh, in the room that the summary has for moves. */
static int summarize_twins(struct ttt_summary *summary, const struct ttt_visits *visits,
                           int32_t last, struct ttt_settings settings)
{
    *summary = (struct ttt_summary){ttt_empty_tally(0), summary->moves,
                                    .move.capacity = summary->move.capacity, .last = last};
    int error = TTT_OK;
    for (int32_t at = -1; !error && (at = ttt_next_twin(visits, last, at)) >= 0;)
        error = summarize_visit(summary, visits, at, settings);
    return error;
}

static bool has_few_visits(const struct ttt_visits *visits, int32_t last)
{
    int count = 0;
    for (int32_t at = -1; (at = ttt_next_twin(visits, last, at)) >= 0; count++)
        for (int32_t child = at + 1; child < visits->visits[at].end; count++)
            child = visits->visits[child].end;
    return count <= TTT_FEW_VISITS;
}

static struct ttt_summary *new_summary(struct ttt_index *index)
{
    int old = index->summary.capacity;
    struct ttt_summary *all = ttt_with_room(index->summaries, sizeof *all, &index->summary, 1);
    if (!all)
        return NULL;
    index->summaries = all;
    memset(all + old, 0, (size_t)(index->summary.capacity - old) * sizeof *all);
    return &all[index->summary.count++];
}

/* ---- The table ---- */

static uint32_t home_slot(const struct ttt_index *index, uint32_t hash)
{
    return (uint32_t)((uint64_t)hash * index->slot_count >> 32);
}

static struct ttt_summary *summary_in_slot(const struct ttt_index *index, uint32_t slot)
{
    return slot & SLOT_IS_SUMMARY ? &index->summaries[(slot & SLOT_NUMBER) - 1] : NULL;
}

/* -1 for an empty slot. */
static int32_t last_visit_in_slot(const struct ttt_index *index, uint32_t slot)
{
    const struct ttt_summary *summary = summary_in_slot(index, slot);
    return summary ? summary->last : (int32_t)(slot & SLOT_NUMBER) - 1;
}

/* The first slot that is empty or has this hash and, unless it is NULL, this position. */
static uint32_t *book_slot(const struct ttt_index *index, const struct ttt_visits *visits,
                           uint32_t hash, const struct ttt_book_position *position)
{
    for (uint32_t i = home_slot(index, hash);; i = i + 1 < index->slot_count ? i + 1 : 0) {
        uint32_t *slot = &index->slots[i];
        if (!*slot)
            return slot;
        if ((*slot ^ hash << SLOT_HASH_SHIFT) >> SLOT_HASH_SHIFT)
            continue;
        int32_t last = last_visit_in_slot(index, *slot);
        if (visits->visits[last].hash != hash)
            continue;
        if (!position)
            return slot;
        struct ttt_book_position other;
        ttt_position_of_visit(visits, last, &other);
        if (ttt_same_position(position, &other))
            return slot;
    }
}

static int enter_visit(struct ttt_index *index, struct ttt_visits *visits, int32_t at)
{
    struct ttt_visit *visit = &visits->visits[at];
    uint32_t *slot = book_slot(index, visits, visit->hash, NULL);
    uint32_t check = visit->hash << SLOT_HASH_SHIFT;
    visit->twin = at;
    if (!*slot && has_few_visits(visits, at)) {
        *slot = check | (uint32_t)(at + 1);
        return TTT_OK;
    }

    struct ttt_book_position position;
    ttt_position_of_visit(visits, at, &position);
    slot = book_slot(index, visits, visit->hash, &position);
    if (*slot) {
        struct ttt_visit *last = &visits->visits[last_visit_in_slot(index, *slot)];
        visit->twin = last->twin;
        last->twin = at;
    }
    struct ttt_summary *summary = summary_in_slot(index, *slot);
    if (summary)
        return summarize_visit(summary, visits, at, position.settings);
    *slot = check | (uint32_t)(at + 1);
    if (has_few_visits(visits, at))
        return TTT_OK;
    summary = new_summary(index);
    if (!summary)
        return TTT_E_MEMORY;
    *slot = check | SLOT_IS_SUMMARY | (uint32_t)index->summary.count;
    return summarize_twins(summary, visits, at, position.settings);
}

static int enter_visits(struct ttt_index *index, struct ttt_visits *visits, int32_t first)
{
    int error = TTT_OK;
    for (int32_t at = first; at < visits->visit.count && !error; at++) {
        if (at + VISITS_AHEAD < visits->visit.count)
            ttt_prefetch(&index->slots[home_slot(index, visits->visits[at + VISITS_AHEAD].hash)]);
        error = enter_visit(index, visits, at);
    }
    return error;
}

int ttt_index_extend(struct ttt_index *index, struct ttt_visits *visits, int32_t first)
{
    uint32_t count = (uint32_t)visits->visit.count;
    if (count <= index->slot_count / 5 * 4)
        return enter_visits(index, visits, first);

    uint32_t size = count / 2 * 3 + 16;
    size = size < 2 * index->slot_count ? 2 * index->slot_count : size;
    uint32_t *slots = TTT_CALLOC(size, sizeof *slots);
    if (!slots)
        return TTT_E_MEMORY;
    TTT_FREE(index->slots);
    index->slots = slots;
    index->slot_count = size;
    index->summary.count = 0;
    return enter_visits(index, visits, 0);
}

/* The same visits make the same summaries in the same order, so each finds its old room. */
void ttt_index_restore(struct ttt_index *index, struct ttt_visits *visits)
{
    if (!index->slots)
        return;
    memset(index->slots, 0, index->slot_count * sizeof *index->slots);
    index->summary.count = 0;
    enter_visits(index, visits, 0);
}

struct ttt_summary ttt_index_find(const struct ttt_index *index, const struct ttt_visits *visits,
                                  const struct ttt_book_position *position,
                                  struct ttt_tally room[TTT_FEW_VISITS])
{
    uint32_t slot =
        index->slots ? *book_slot(index, visits, ttt_hash_position(position), position) : 0;
    if (slot & SLOT_IS_SUMMARY)
        return *summary_in_slot(index, slot);
    struct ttt_summary summary = {.moves = room, .move.capacity = TTT_FEW_VISITS};
    summarize_twins(&summary, visits, last_visit_in_slot(index, slot), position->settings);
    return summary;
}
