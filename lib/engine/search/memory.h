/* The engine's heap, and how TTT_OPT_MEMORY is shared among the backends of a search. */
#ifndef TTT_ENGINE_MEMORY_H
#define TTT_ENGINE_MEMORY_H

#include "../backend.h"
#include "../backends/mnk/workspace.h"

struct ttt_memory {
    struct ttt_workspace workspace; /* its transposition table gets what the backends leave */
    struct ttt_tenant {
        const struct ttt_backend *backend;
        struct ttt_state state;
    } tenants[TTT_ROLES + 1]; /* one more for a large state that is kept out of use */
    int64_t bytes;            /* that all this is laid out for */
    struct ttt_game_room room;
    int16_t rows[24 << 10]; /* for the ranking */
};

/* Frees the tables and the backends' states. The game and the ranking stay. */
void ttt_memory_release(struct ttt_memory *memory);

/*
 * Makes room for the backends of `cast`, where NULL leaves a role out, within `bytes` or the most
 * that was allowed since the last release. Returns TTT_OK, TTT_E_MEMORY or, if the time went on
 * making room, TTT_E_LIMIT.
 */
int ttt_memory_prepare(struct ttt_memory *memory, const struct ttt_backend *const cast[TTT_ROLES],
                       int64_t bytes, struct ttt_budget *budget);

struct ttt_state ttt_memory_state(struct ttt_memory *memory, const struct ttt_backend *backend);

#endif
