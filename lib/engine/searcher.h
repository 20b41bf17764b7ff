/* All that the engine needs for real searches, and how it is fitted into the memory allowed. */
#ifndef TTT_ENGINE_SEARCHER_H
#define TTT_ENGINE_SEARCHER_H

#include "five/five.h"
#include "general/workspace.h"

struct ttt_searcher {
    struct ttt_workspace space;
    struct ttt_five *five; /* kept from move to move, with what it has learnt */
    bool plays_five;       /* in the present search */
    struct ttt_ranking ranking;
    int shown; /* a search may rank more moves than were asked for, which is this many */
    struct ttt_ranked_move moves[TTT_MAX_CELLS + 1];
};

/* What a search will call on. */
struct ttt_needs {
    int64_t memory; /* the same every time, until ttt_searcher_release */
    int threads;    /* likewise */
    bool player;    /* rather than proofs alone */
};

struct ttt_searcher *ttt_searcher_create(void);
void ttt_searcher_destroy(struct ttt_searcher *searcher);

/* Frees the tables and forgets every earlier search, all but the last ranking. */
void ttt_searcher_release(struct ttt_searcher *searcher);

/*
 * Readies a search of `game`, leaving the ranking as it is. Returns TTT_OK, TTT_E_MEMORY or, if
 * the time went on making room, TTT_E_LIMIT.
 */
int ttt_searcher_prepare(struct ttt_searcher *searcher, const ttt_game *game,
                         struct ttt_budget *budget, struct ttt_needs needs);

#endif
