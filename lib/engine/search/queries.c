#include "queries.h"

#include "memory.h"

struct ttt_player_query ttt_new_player_query(struct ttt_search *search,
                                             const struct ttt_player_backend *player)
{
    const struct ttt_request *request = &search->request;
    return (struct ttt_player_query){
        .player = player,
        .state = ttt_memory_state(search->memory, &player->memory),
        .game = request->game,
        .budget = &search->budget,
        .random = &search->random,
        .threads = request->threads,
        .ranking = &search->ranking,
        .wanted = request->wanted,
        .judged = request->judged,
        .only = request->only,
        .is_choice = request->task == TTT_TASK_CHOOSE,
    };
}

struct ttt_prover_query ttt_new_prover_query(struct ttt_search *search, int first,
                                             struct ttt_ranked_move *proof)
{
    const struct ttt_request *request = &search->request;
    return (struct ttt_prover_query){
        .prover = search->backends.prover,
        .state = ttt_memory_state(search->memory, &search->backends.prover->memory),
        .game = request->game,
        .budget = &search->budget,
        .random = &search->random,
        .first = first,
        .expected = TTT_NO_CELL,
        .task = request->task,
        .depth = request->depth,
        .kind = request->kind,
        .shortest = request->shortest,
        .book = request->book,
        .is_choice = request->task == TTT_TASK_CHOOSE && !request->only.is_in_force,
        .proof = proof,
        .deepest = search->backends.player ? NULL : &search->ranking.depth,
    };
}

void ttt_ask_player(struct ttt_player_query *query, int percent, int64_t nodes)
{
    struct ttt_limits whole = ttt_budget_narrow(query->budget, percent, nodes);
    ttt_player_run(query);
    ttt_budget_widen(query->budget, whole);
}

void ttt_ask_prover(struct ttt_prover_query *query, int percent, int64_t nodes)
{
    struct ttt_limits whole = ttt_budget_narrow(query->budget, percent, nodes);
    ttt_prover_run(query);
    ttt_budget_widen(query->budget, whole);
}
