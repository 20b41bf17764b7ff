/* The backends for each role, the best first, and how one is run. */
#include "../backend.h"

static const struct ttt_backend *const backends_by_role[TTT_ROLES][4] = {
    /* clang-format off */
    [TTT_ROLE_TABLEBASE] = {&ttt_tablebase},
    [TTT_ROLE_HEURISTIC] = {&ttt_heuristic},
    [TTT_ROLE_PLAYER] = {&ttt_gomoku, &ttt_alphabeta},
    [TTT_ROLE_SURVEYOR] = {&ttt_alphabeta},
    [TTT_ROLE_PROVER] = {&ttt_connect4, &ttt_guided_prover, &ttt_prover},
    [TTT_ROLE_TACTICIAN] = {&ttt_guided_prover, &ttt_prover},
    /* clang-format on */
};

const struct ttt_backend *ttt_backend_for(enum ttt_role role, const struct ttt_position *variant)
{
    const struct ttt_backend *const *backend = backends_by_role[role];
    while (*backend && !(*backend)->supports(variant))
        backend++;
    return *backend;
}

void ttt_query_run(struct ttt_query *query)
{
    if (query->done)
        return;
    query->begun = query->begun || !query->backend->begin || query->backend->begin(query);
    for (bool more = query->begun; more;) {
        query->done = query->backend->step(query);
        more = !query->done && ttt_budget_allows_more(query->budget);
    }
    if (query->backend->end)
        query->backend->end(query);
}
