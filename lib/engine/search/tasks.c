/* Everything here can be run again after the budget ran out, and then goes on where it was. */
#include "tasks.h"

#include "../backends/endings.h"
#include "levels.h"
#include "proofs.h"
#include "queries.h"

enum {
    ORDERING_NODES = 10000, /* for the order in which an endgame's moves are proved */
    PLAYER_PERCENT = 85,
    LEAST_PROOF_NODES = 50000,
};

static void rank_if_it_ends(struct ttt_search *search, int cell)
{
    const struct ttt_request *request = &search->request;
    struct ttt_ranked_move move = ttt_ranked_guess(cell);
    if (ttt_move_set_holds(&request->only, cell) &&
        ttt_game_move_error(request->game, cell) == TTT_OK &&
        ttt_prove_ending(request->game, &move))
        ttt_ranking_insert(&search->ranking, &move);
}

/* Every move ends the game, so none needs a search. */
static void rank_last_moves(struct ttt_search *search)
{
    const struct ttt_request *request = &search->request;
    if (ttt_request_is_for_threats(request))
        return;
    int cells = ttt_board_cells(&request->game->position.board);
    for (int i = 0, start = ttt_random_below(&search->random, cells); i < cells; i++) {
        struct ttt_ranked_move move = ttt_ranked_guess((start + i) % cells);
        if (ttt_game_move_error(request->game, move.variation[0]) != TTT_OK)
            continue;
        ttt_prove_ending(request->game, &move);
        if (!search->proof.outcome || ttt_ranked_merit(&move) > ttt_ranked_merit(&search->proof))
            search->proof = move;
        if (ttt_move_set_holds(&request->only, move.variation[0]))
            ttt_ranking_insert(&search->ranking, &move);
    }
    if (request->task == TTT_TASK_JUDGE) {
        search->ranking.count = 1;
        rank_if_it_ends(search, request->judged);
    }
}

/* A proof that may well be out of reach gets about as many nodes as the search has had. */
static int64_t nodes_for_unlikely_proof(const struct ttt_budget *budget)
{
    return budget->nodes > LEAST_PROOF_NODES ? budget->nodes : LEAST_PROOF_NODES;
}

/* Ranks every move by a short search. */
static void order_moves(struct ttt_search *search)
{
    struct ttt_player_query query = ttt_new_player_query(search, search->backends.orderer);
    query.wanted = TTT_MAX_MOVES;
    ttt_ask_player(&query, 25, ORDERING_NODES);
    search->moves_are_ordered = query.begun;
    search->player.begun = false; /* the two may be one backend, with one state */
}

/* The proof comes first, and the player is asked only while there is none. True once there is. */
static bool try_to_solve(struct ttt_search *search)
{
    if (!search->moves_are_ordered)
        order_moves(search);
    ttt_prove_position(search, search->backends.prover->outranks_player ? 90 : 66,
                       TTT_BUDGET_ENDLESS);
    bool solved = search->proof.outcome != TTT_OUTCOME_UNKNOWN;
    if (solved && search->player.begun)
        order_moves(search); /* the player has ranked only the best */
    if (!solved && !search->budget.spent)
        ttt_ask_player(&search->player, search->player.is_choice ? 100 : PLAYER_PERCENT,
                       TTT_BUDGET_ENDLESS);
    return solved;
}

static bool rank_with_proofs(struct ttt_search *search)
{
    const struct ttt_request *request = &search->request;
    struct ttt_budget *budget = &search->budget;
    bool choosing = request->task == TTT_TASK_CHOOSE, solved = false;
    bool endgame =
        request->game->empty_cells <= TTT_ENDGAME_CELLS && request->depth == TTT_UNLIMITED;
    budget->deadline_us = budget->target_us;
    if (endgame) {
        solved = try_to_solve(search);
    } else {
        ttt_ask_player(&search->player, PLAYER_PERCENT, TTT_BUDGET_ENDLESS);
        ttt_prove_position(search, choosing ? 100 : 50, nodes_for_unlikely_proof(budget));
        if (request->shortest && search->proof.outcome != TTT_OUTCOME_UNKNOWN)
            ttt_prove_position(search, 50, TTT_BUDGET_ENDLESS);
    }

    /* Among equally good moves the player's is played, so it needs a proof of its own. */
    bool moves_settled = true;
    int64_t nodes = nodes_for_unlikely_proof(budget);
    if (!search->prover.is_choice)
        moves_settled =
            ttt_prove_moves(search, solved || request->shortest ? TTT_BUDGET_ENDLESS : nodes);
    else if (search->backends.prover->outranks_player &&
             search->proof.outcome != TTT_OUTCOME_UNKNOWN)
        search->ranking.count = 0; /* which leaves the prover's move alone */
    else if (search->proof.outcome >= TTT_OUTCOME_DRAW)
        ttt_prove_moves(search, nodes);
    ttt_apply_proof(search);

    if (choosing && !endgame && search->player.done)
        return true; /* the move stands, proven or not */
    return search->prover.done && moves_settled && (solved || search->player.done);
}

static bool player_works_alone(const struct ttt_search *search)
{
    return !search->backends.prover ||
           (search->player.is_choice && search->backends.player->needs_no_prover &&
            search->request.game->empty_cells > TTT_ENDGAME_CELLS);
}

static bool rank_at_full_strength(struct ttt_search *search)
{
    bool done;
    if (player_works_alone(search)) {
        ttt_player_run(&search->player);
        done = search->player.done;
    } else {
        done = rank_with_proofs(search);
    }
    /* Players pass only when they must. But a pass in answer to one may end the game well. */
    if (ttt_game_last_move(search->request.game) == TTT_PASS)
        rank_if_it_ends(search, TTT_PASS);
    return done;
}

static bool rank_proof_alone(struct ttt_search *search)
{
    search->budget.deadline_us = search->budget.target_us;
    ttt_prove_position(search, 100, TTT_BUDGET_ENDLESS);
    search->ranking.count = 0;
    ttt_apply_proof(search);
    return search->prover.done;
}

bool ttt_work_on_task(struct ttt_search *search)
{
    const struct ttt_request *request = &search->request;
    if (ttt_next_move_is_last(request->game)) {
        rank_last_moves(search);
        return true;
    }
    if (!ttt_task_ranks_guesses(request->task))
        return rank_proof_alone(search);
    bool done = request->level < TTT_LEVEL_BEST ? ttt_choose_at_level(search)
                                                : rank_at_full_strength(search);
    /* A move that wins on the spot needs no prover. */
    struct ttt_ranked_move best = ttt_ranking_at(&search->ranking, 0);
    if (best.outcome == TTT_OUTCOME_UNKNOWN && search->chosen_rank == 0 &&
        ttt_prove_ending(request->game, &best) && best.outcome == TTT_OUTCOME_WIN)
        ttt_ranking_insert(&search->ranking, &best);
    return done;
}
