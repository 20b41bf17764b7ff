/*
 * Giving memory back takes time in proportion to its size, and a search must not stall. So the
 * table is trimmed in small steps, and a large state is freed only to make room for another.
 */
#include "memory.h"

#include "../../base/alloc.h"

/* Fixed numbers stand in for sizeof, so that tables, and moves, are the same on every platform. */
enum {
    COMMON_BYTES = 176 << 10, /* with the engine's handle */
    QUICKLY_FREED_BYTES = 16 << 20,
    TENANTS = TTT_ROLES + 1,
};

_Static_assert(sizeof(struct ttt_memory) + 4096 <= COMMON_BYTES, "the allowance is too small");

static void evict(struct ttt_tenant *tenant)
{
    TTT_FREE(tenant->state.block);
    *tenant = (struct ttt_tenant){0};
}

void ttt_memory_release(struct ttt_memory *memory)
{
    for (int i = 0; i < TENANTS; i++)
        evict(&memory->tenants[i]);
    ttt_tt_close(&memory->workspace.tt);
    memory->bytes = 0;
}

static struct ttt_tenant *find_tenant(struct ttt_memory *memory, const struct ttt_backend *backend)
{
    for (int i = 0; i < TENANTS; i++)
        if (memory->tenants[i].backend == backend)
            return &memory->tenants[i];
    return NULL;
}

struct ttt_state ttt_memory_state(struct ttt_memory *memory, const struct ttt_backend *backend)
{
    return find_tenant(memory, backend)->state;
}

static bool is_cast(const struct ttt_backend *const cast[TTT_ROLES],
                    const struct ttt_backend *backend)
{
    for (int role = 0; role < TTT_ROLES; role++)
        if (cast[role] == backend)
            return true;
    return false;
}

/* Even a state that grows leaves an eighth for the workspace's table. */
static int64_t state_bytes(const struct ttt_backend *backend, int64_t spare)
{
    int64_t share = spare - spare / 8 < INT32_MAX ? spare - spare / 8 : INT32_MAX;
    if (backend->grows && share > backend->bytes)
        return share;
    return backend->bytes + (2 * backend->spare_bytes <= spare / 8 ? backend->spare_bytes : 0);
}

/* Settles who gets how much, and returns what is left. New tenants have no block yet. */
static int64_t share_out(struct ttt_memory *memory, const struct ttt_backend *const cast[TTT_ROLES],
                         int64_t spare)
{
    struct ttt_tenant *idle = NULL, *tenant;
    for (tenant = memory->tenants; tenant < memory->tenants + TENANTS; tenant++) {
        if (!tenant->backend || is_cast(cast, tenant->backend))
            continue;
        if (!idle && tenant->state.bytes > QUICKLY_FREED_BYTES)
            idle = tenant;
        else
            evict(tenant);
    }
    for (int role = 0; role < TTT_ROLES; role++)
        if (cast[role] && cast[role]->bytes && !find_tenant(memory, cast[role]))
            *find_tenant(memory, NULL) =
                (struct ttt_tenant){cast[role], {NULL, state_bytes(cast[role], spare)}};

    int64_t left = spare;
    for (tenant = memory->tenants; tenant < memory->tenants + TENANTS; tenant++)
        left -= tenant->state.bytes;
    if (idle && left < TTT_TT_LEAST_BYTES) {
        left += idle->state.bytes;
        evict(idle);
    }
    return left;
}

int ttt_memory_prepare(struct ttt_memory *memory, const struct ttt_backend *const cast[TTT_ROLES],
                       int64_t bytes, struct ttt_budget *budget)
{
    if (bytes > memory->bytes) {
        ttt_memory_release(memory);
        memory->bytes = bytes;
    }
    /* The table's list of segments is as long when it has only its share. */
    struct ttt_tt *tt = &memory->workspace.tt;
    int64_t spare = memory->bytes - COMMON_BYTES - memory->bytes / 8192;
    if (!tt->segments && !ttt_tt_open(tt, spare))
        return TTT_E_MEMORY;
    ttt_tt_reset(tt, share_out(memory, cast, spare));
    while (ttt_tt_trim(tt))
        if (ttt_budget_poll(budget))
            return TTT_E_LIMIT;

    /* Not malloc and memset: the largest blocks come from the system zeroed, and untouched. */
    for (struct ttt_tenant *each = memory->tenants; each < memory->tenants + TENANTS; each++) {
        if (each->backend && !each->state.block)
            each->state.block = TTT_CALLOC(1, (size_t)each->state.bytes);
        if (each->backend && !each->state.block)
            return TTT_E_MEMORY;
    }
    return TTT_OK;
}
