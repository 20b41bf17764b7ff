#include "backend.h"

void ttt_player_run(struct ttt_player_query *query)
{
    if (query->done)
        return;
    query->begun = query->begun || query->player->begin(query);
    for (bool more = query->begun; more;) {
        query->done = query->player->step(query);
        more = !query->done && ttt_budget_allows_more(query->budget);
    }
    if (query->player->end)
        query->player->end(query);
}

void ttt_prover_run(struct ttt_prover_query *query)
{
    if (query->done)
        return;
    if (!query->begun)
        query->prover->begin(query);
    query->begun = true;
    do
        query->done = query->prover->step(query);
    while (!query->done && ttt_budget_allows_more(query->budget));
    query->prover->end(query);
}
