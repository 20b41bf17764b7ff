/* Relevance zones: where more stones of O's could spoil a proof. */
#ifndef TTT_TOOLS_PROOF_ZONE_H
#define TTT_TOOLS_PROOF_ZONE_H

#include <stdbool.h>
#include <stdint.h>

#include "format.h"

/* A set of cells, or of one direction's windows by their first cells. */
struct rows {
    uint16_t of[16];
};

struct zone {
    struct rows used; /* X plays there */
    /* [n]: the windows in which the proof is not known to survive more than n further stones */
    struct rows tight[5][4];
};

static inline bool rows_have(const struct rows *rows, int cell)
{
    return rows->of[cell / PROOF_SIDE] >> cell % PROOF_SIDE & 1;
}

static inline void rows_flip(struct rows *rows, int cell)
{
    rows->of[cell / PROOF_SIDE] ^= (uint16_t)(1 << cell % PROOF_SIDE);
}

/* Adds the zone of a game that X has won with these stones on the board. */
void zone_add_five(struct zone *zone, const struct rows *x, const struct rows *o);

/* Adds the zone of a reply's proof, and takes the moves that it answers too out of `open`. */
void zone_add_reply(struct zone *zone, const struct zone *reply, struct rows *open);

#endif
