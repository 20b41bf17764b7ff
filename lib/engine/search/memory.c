/*
 * Giving memory back takes time in proportion to its size, and a search must not stall. So the
 * workspace shrinks in small steps, and a large state is freed only to make room for another.
 */
#include "memory.h"

#include "../../base/alloc.h"

/* Fixed numbers stand in for sizeof, so that tables, and moves, are the same on every platform. */
enum {
    DRIVER_BYTES = 60 << 10, /* with the engine's handle */
    QUICKLY_FREED_BYTES = 16 << 20,
    STATE_SLOTS = TTT_MEMORY_USERS + 1,
};

_Static_assert(sizeof(struct ttt_memory) + 4096 <= DRIVER_BYTES, "raise DRIVER_BYTES");

static void free_slot(struct ttt_state_slot *slot)
{
    TTT_FREE(slot->state.block);
    *slot = (struct ttt_state_slot){0};
}

static void free_workspace(struct ttt_memory *memory)
{
    if (memory->workspace)
        memory->workspace_kind->destroy(memory->workspace);
    memory->workspace = NULL;
}

void ttt_memory_release(struct ttt_memory *memory)
{
    for (int i = 0; i < STATE_SLOTS; i++)
        free_slot(&memory->slots[i]);
    free_workspace(memory);
    memory->bytes = 0;
}

static const struct ttt_memory_needs *state_owner(const struct ttt_memory_needs *needs)
{
    return needs && needs->shared ? needs->shared : needs;
}

static struct ttt_state_slot *find_slot(struct ttt_memory *memory,
                                        const struct ttt_memory_needs *needs)
{
    for (int i = 0; i < STATE_SLOTS; i++)
        if (memory->slots[i].owner == state_owner(needs))
            return &memory->slots[i];
    return NULL;
}

struct ttt_state ttt_memory_state(struct ttt_memory *memory, const struct ttt_memory_needs *needs)
{
    struct ttt_state state = find_slot(memory, needs)->state;
    state.workspace = needs->workspace ? memory->workspace : NULL;
    return state;
}

static bool is_needed(const struct ttt_memory_needs *const needs[TTT_MEMORY_USERS],
                      const struct ttt_state_slot *slot)
{
    for (int i = 0; i < TTT_MEMORY_USERS; i++)
        if (state_owner(needs[i]) == slot->owner)
            return true;
    return false;
}

/* Even a state that grows leaves an eighth for the others and the workspace. */
static int64_t state_bytes(const struct ttt_memory_needs *needs, int64_t spare)
{
    int64_t share = spare - spare / 8 < INT32_MAX ? spare - spare / 8 : INT32_MAX;
    if (needs->grows && share > needs->bytes)
        return share;
    int64_t optional = spare / 16 < needs->optional.most ? spare / 16 : needs->optional.most;
    return needs->bytes + (optional >= needs->optional.least ? optional : 0);
}

/* Settles the size of each state, and returns what is left. New ones have no block yet. */
static int64_t share_out(struct ttt_memory *memory,
                         const struct ttt_memory_needs *const needs[TTT_MEMORY_USERS],
                         int64_t spare)
{
    struct ttt_state_slot *idle = NULL, *slot;
    for (slot = memory->slots; slot < memory->slots + STATE_SLOTS; slot++) {
        if (!slot->owner || is_needed(needs, slot))
            continue;
        if (!idle && slot->state.bytes > QUICKLY_FREED_BYTES)
            idle = slot;
        else
            free_slot(slot);
    }
    for (int i = 0; i < TTT_MEMORY_USERS; i++) {
        const struct ttt_memory_needs *owner = state_owner(needs[i]);
        if (owner && !find_slot(memory, owner))
            *find_slot(memory, NULL) =
                (struct ttt_state_slot){owner, {.bytes = state_bytes(owner, spare)}};
    }

    int64_t left = spare;
    for (slot = memory->slots; slot < memory->slots + STATE_SLOTS; slot++)
        left -= slot->state.bytes;
    if (idle && left < TTT_WORKSPACE_LEAST_BYTES) {
        left += idle->state.bytes;
        free_slot(idle);
    }
    return left;
}

/* False when memory runs out. */
static bool provide_workspace(struct ttt_memory *memory, const struct ttt_workspace_kind *kind,
                              int64_t most_bytes)
{
    if (memory->workspace_kind != kind)
        free_workspace(memory);
    memory->workspace_kind = kind;
    if (!memory->workspace)
        memory->workspace = kind->create(most_bytes);
    return memory->workspace != NULL;
}

int ttt_memory_prepare(struct ttt_memory *memory,
                       const struct ttt_memory_needs *const needs[TTT_MEMORY_USERS], int64_t bytes,
                       const ttt_game *game, struct ttt_budget *budget)
{
    if (bytes > memory->bytes) {
        ttt_memory_release(memory);
        memory->bytes = bytes;
    }
    /* The last term is for the workspace's list of all the blocks that it might come to hold. */
    int64_t spare = memory->bytes - DRIVER_BYTES - TTT_WORKSPACE_FIXED_BYTES - memory->bytes / 8192;
    const struct ttt_workspace_kind *kind = NULL;
    for (int i = 0; i < TTT_MEMORY_USERS; i++)
        kind = needs[i] && needs[i]->workspace ? needs[i]->workspace : kind;
    if (kind && !provide_workspace(memory, kind, spare))
        return TTT_E_MEMORY;

    /* One that is left from an earlier search has to make room too. */
    int64_t left = share_out(memory, needs, spare);
    if (memory->workspace && !memory->workspace_kind->reset(memory->workspace, left, budget))
        return TTT_E_LIMIT;

    /* Not malloc and memset: the largest blocks come from the system zeroed, and untouched. */
    for (struct ttt_state_slot *slot = memory->slots; slot < memory->slots + STATE_SLOTS; slot++) {
        if (slot->owner && !slot->state.block)
            slot->state.block = TTT_CALLOC(1, (size_t)slot->state.bytes);
        if (slot->owner && !slot->state.block)
            return TTT_E_MEMORY;
    }
    if (kind)
        kind->load(memory->workspace, game, budget);
    return TTT_OK;
}
