/* How each task shares a budget between the player and the prover. Every plan can be run again. */
#include "search.h"

enum {
    SURVEY_NODES = 10000, /* for the order in which an endgame's moves are proved */
    PLAYER_PERCENT = 85,
    LEAST_PROOF_NODES = 50000,
};

struct ttt_query ttt_search_query(struct ttt_search *search, enum ttt_role role)
{
    struct ttt_query query = search->asked;
    query.backend = search->cast[role];
    if (query.backend && query.backend->bytes)
        query.state = ttt_memory_state(search->memory, query.backend);
    return query;
}

void ttt_search_run(struct ttt_query *query, int percent, int64_t nodes)
{
    struct ttt_limits whole = ttt_budget_narrow(query->budget, percent, nodes);
    ttt_query_run(query);
    ttt_budget_widen(query->budget, whole);
}

void ttt_follow_heuristic(struct ttt_search *search, struct ttt_ranking *ranking)
{
    struct ttt_query query = ttt_search_query(search, TTT_ROLE_HEURISTIC);
    query.level = TTT_LEVEL_HARD;
    query.ranking = ranking;
    ttt_query_run(&query);
}

static void rank_if_it_ends(struct ttt_search *search, int cell)
{
    struct ttt_ranked_move move = ttt_ranked_guess(cell);
    if (ttt_query_allows(&search->asked, cell) && ttt_prove_ending(search->asked.game, &move))
        ttt_ranking_insert(&search->ranking, &move);
}

/* O's one more move draws or loses, and needs no search. */
static bool rank_last_replies(struct ttt_search *search)
{
    const struct ttt_query *asked = &search->asked;
    const struct ttt_board *board = &asked->game->position.board;
    if (asked->task == TTT_TASK_PUZZLE || asked->kind != TTT_PROOF_ANY)
        return true; /* there is no win to find */
    int cells = ttt_board_cells(board);
    for (int i = 0, start = ttt_random_below(&search->random, cells); i < cells; i++)
        if (!ttt_board_is_taken(board, (start + i) % cells))
            rank_if_it_ends(search, (start + i) % cells);
    if (!asked->only.is_in_force)
        search->proof = ttt_ranking_at(&search->ranking, 0);
    if (asked->task == TTT_TASK_JUDGE) {
        search->ranking.count = 1;
        rank_if_it_ends(search, asked->judged);
    }
    return true;
}

/* A proof that may well be out of reach gets about as many nodes as the search has had. */
static int64_t modest_nodes(const struct ttt_budget *budget)
{
    return budget->nodes > LEAST_PROOF_NODES ? budget->nodes : LEAST_PROOF_NODES;
}

static void survey_moves(struct ttt_search *search)
{
    struct ttt_query survey = ttt_search_query(search, TTT_ROLE_SURVEYOR);
    survey.wanted = TTT_MAX_MOVES;
    ttt_search_run(&survey, 25, SURVEY_NODES);
    search->surveyed = survey.begun;
    search->player.begun = false; /* the two may share a state */
}

/* The proof comes first, and the player is asked only while there is none. True once there is. */
static bool try_to_solve(struct ttt_search *search)
{
    if (!search->surveyed)
        survey_moves(search);
    ttt_prove_position(search, search->prover.backend->tuned ? 90 : 66, TTT_BUDGET_ENDLESS);
    bool solved = search->proof.outcome != TTT_OUTCOME_UNKNOWN;
    if (solved && search->player.begun)
        survey_moves(search); /* the player has ranked only the best */
    if (!solved && !search->budget.spent)
        ttt_search_run(&search->player,
                       search->asked.task == TTT_TASK_CHOOSE ? 100 : PLAYER_PERCENT,
                       TTT_BUDGET_ENDLESS);
    return solved;
}

static bool rank_with_proofs(struct ttt_search *search)
{
    const struct ttt_query *asked = &search->asked;
    struct ttt_budget *budget = &search->budget;
    bool choosing = asked->task == TTT_TASK_CHOOSE, solved = false;
    bool endgame = asked->game->empty_cells <= TTT_ENDGAME_CELLS && asked->depth == TTT_UNLIMITED;
    budget->deadline_us = budget->target_us;
    if (endgame) {
        solved = try_to_solve(search);
    } else {
        ttt_search_run(&search->player, PLAYER_PERCENT, TTT_BUDGET_ENDLESS);
        ttt_prove_position(search, choosing ? 100 : 50, modest_nodes(budget));
        if (asked->shortest && search->proof.outcome != TTT_OUTCOME_UNKNOWN)
            ttt_prove_position(search, 50, TTT_BUDGET_ENDLESS);
    }

    /* Among equals a tuned prover chooses, or else the player, whose move needs its own proof. */
    bool moves_settled = true;
    if (!choosing || asked->only.is_in_force)
        moves_settled = ttt_prove_moves(search, solved || asked->shortest ? TTT_BUDGET_ENDLESS
                                                                          : modest_nodes(budget));
    else if (search->prover.backend->tuned && search->proof.outcome != TTT_OUTCOME_UNKNOWN)
        search->ranking.count = 0;
    else if (search->proof.outcome >= TTT_OUTCOME_DRAW)
        ttt_prove_moves(search, modest_nodes(budget));
    ttt_apply_proof(search);

    if (choosing && !endgame && search->player.done)
        return true; /* the move stands, proven or not */
    return search->prover.done && moves_settled && (solved || search->player.done);
}

static bool rank_at_full_strength(struct ttt_search *search)
{
    const ttt_game *game = search->asked.game;
    bool done;
    if (search->asked.task == TTT_TASK_CHOOSE && search->player.backend->tuned &&
        game->empty_cells > TTT_ENDGAME_CELLS) {
        ttt_query_run(&search->player);
        done = search->player.done;
    } else {
        done = rank_with_proofs(search);
    }
    /* The players pass only when they must. But a pass in answer to one draws, and may be best. */
    if (ttt_game_last_move(game) == TTT_PASS)
        rank_if_it_ends(search, TTT_PASS);
    return done;
}

bool ttt_spend_budget(struct ttt_search *search)
{
    if (ttt_game_reply_is_due(search->asked.game))
        return rank_last_replies(search);
    if (!ttt_task_ranks_guesses(search->asked.task)) {
        search->budget.deadline_us = search->budget.target_us;
        ttt_prove_position(search, 100, TTT_BUDGET_ENDLESS);
        search->ranking.count = 0;
        ttt_apply_proof(search);
        return search->prover.done;
    }
    bool done = search->asked.level < TTT_LEVEL_BEST ? ttt_choose_held_back(search)
                                                     : rank_at_full_strength(search);
    /* A move that makes the line needs no prover. */
    struct ttt_ranked_move best = ttt_ranking_at(&search->ranking, 0);
    if (best.outcome == TTT_OUTCOME_UNKNOWN && search->passed_over == 0 &&
        ttt_prove_ending(search->asked.game, &best) && best.outcome == TTT_OUTCOME_WIN)
        ttt_ranking_insert(&search->ranking, &best);
    return done;
}
