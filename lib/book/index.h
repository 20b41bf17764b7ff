/*
 * A hash table from positions to their visits. A hash only says where to look: the boards are
 * always compared. Most positions have one visit, and are summed up when they are asked for. One
 * with many visits or moves keeps its summary, so that it costs no more to look up.
 */
#ifndef TTT_BOOK_INDEX_H
#define TTT_BOOK_INDEX_H

#include "visits.h"

enum {
    TTT_FEW_VISITS = 12 /* a position's own and their children, up to which no summary is kept */
};

struct ttt_summary {
    struct ttt_tally total;
    struct ttt_tally *moves; /* by ascending cell */
    struct ttt_extent move;
    int32_t last;    /* of the position's visits, whose twin is the first */
    int32_t counted; /* the end of the visits whose games are in the total */
};

/* All zero is empty. */
struct ttt_index {
    uint32_t *slots;
    uint32_t slot_count;
    struct ttt_summary *summaries; /* those past the count keep their room for moves */
    struct ttt_extent summary;
};

void ttt_index_free(struct ttt_index *index);

/*
 * Enters the visits from `first` on. After TTT_E_MEMORY the caller drops those visits and calls
 * ttt_index_restore, which needs no memory.
 */
int ttt_index_extend(struct ttt_index *index, struct ttt_visits *visits, int32_t first);
void ttt_index_restore(struct ttt_index *index, struct ttt_visits *visits);

/* Sums up a canonical position, whose `last` is -1 if it has no visit. The moves may lie in `room`.
 */
struct ttt_summary ttt_index_find(const struct ttt_index *index, const struct ttt_visits *visits,
                                  const struct ttt_book_position *position,
                                  struct ttt_tally room[TTT_FEW_VISITS]);

/* Where the move at `cell` is among a summary's, or would go. */
int ttt_place_of_move(const struct ttt_summary *summary, int cell);

/* A position's visits in the order added: pass -1 for the first. It is -1 after the last. */
static inline int32_t ttt_next_twin(const struct ttt_visits *visits, int32_t last, int32_t at)
{
    return at == last ? -1 : visits->visits[at < 0 ? last : at].twin;
}

#endif
