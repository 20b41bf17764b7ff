/* The engine's heap, and how TTT_OPT_MEMORY is shared among the backends of a search. */
#ifndef TTT_ENGINE_MEMORY_H
#define TTT_ENGINE_MEMORY_H

#include "../backend.h"

enum {
    TTT_MEMORY_USERS = 3 /* in one search: two players and a prover */
};

struct ttt_memory {
    struct ttt_state_slot {
        const struct ttt_memory_needs *owner; /* NULL in a free slot */
        struct ttt_state state;
    } slots[TTT_MEMORY_USERS + 1]; /* one more for a large state that is kept while out of use */
    const struct ttt_workspace_kind *workspace_kind;
    void *workspace; /* or NULL */
    int64_t bytes;   /* that all this is laid out for */
    struct ttt_game_room room;
    int16_t rows[24 << 10]; /* for the ranking */
};

/* Frees the states and the workspace. The game and the ranking stay. */
void ttt_memory_release(struct ttt_memory *memory);

/*
 * Meets those `needs` that are not NULL for a search of `game`, within `bytes` or the most that was
 * allowed since the last release. Returns TTT_OK, TTT_E_MEMORY or, if the time went on freeing
 * memory, TTT_E_LIMIT.
 */
int ttt_memory_prepare(struct ttt_memory *memory,
                       const struct ttt_memory_needs *const needs[TTT_MEMORY_USERS], int64_t bytes,
                       const ttt_game *game, struct ttt_budget *budget);

/* What one of those needs was given. */
struct ttt_state ttt_memory_state(struct ttt_memory *memory, const struct ttt_memory_needs *needs);

#endif
