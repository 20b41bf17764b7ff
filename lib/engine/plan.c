#include "plan.h"

#include "general/player.h"
#include "levels.h"
#include "proof/solver.h"
#include "thumb.h"

enum {
    ENDGAME_CELLS = 49,    /* with so few empty, a proof is worth half the budget */
    OPINION_NODES = 10000, /* for the order in which an endgame's moves are proved */
    PLAYER_PERCENT = 85,
    LEAST_PROOF_NODES = 50000,
};

struct plan {
    struct ttt_searcher *searcher;
    const ttt_game *game;
    struct ttt_random *random;
    struct ttt_solver solver;
    bool one_move_will_do;
};

static struct plan start_plan(struct ttt_searcher *searcher, const ttt_game *game,
                              struct ttt_random *random)
{
    return (struct plan){searcher, game, random, ttt_solver_start(&searcher->space, game), false};
}

static bool is_endgame(const ttt_game *game)
{
    return game->empty_cells <= ENDGAME_CELLS;
}

/* O's one more move draws or loses, and needs no search. False unless that move is due. */
static bool rank_last_reply(struct plan *plan)
{
    if (!ttt_game_reply_is_due(plan->game))
        return false;
    const struct ttt_position *position = &plan->game->position;
    int cells = ttt_board_cells(&position->board);
    for (int i = 0, start = ttt_random_below(plan->random, cells); i < cells; i++) {
        int cell = (start + i) % cells;
        if (ttt_board_at(&position->board, cell) != TTT_NONE)
            continue;
        struct ttt_ranked_move move = ttt_ranked_guess(cell);
        bool draws = ttt_makes_line(position, cell, TTT_O);
        ttt_ranked_prove(&move, draws ? TTT_OUTCOME_DRAW : TTT_OUTCOME_LOSS, 1);
        ttt_ranking_insert(&plan->searcher->ranking, &move);
    }
    return true;
}

/* Has the player that suits the game rank so many moves, with a share of the budget. */
static void run_player(struct plan *plan, int wanted, int percent, int64_t nodes)
{
    struct ttt_searcher *searcher = plan->searcher;
    struct ttt_budget *budget = searcher->space.budget;
    struct ttt_limits whole = ttt_budget_narrow(budget, percent, nodes);
    searcher->ranking.wanted = wanted;
    searcher->ranking.count = 0;
    if (searcher->plays_five)
        ttt_five_search(searcher->five, plan->game, budget, plan->random, &searcher->ranking);
    else
        ttt_player_search(&searcher->space, plan->random, &searcher->ranking);
    ttt_budget_widen(budget, whole);
}

/* A first opinion. It is the general player's, for the other leaves out hopeless moves. */
static void rank_every_move(struct plan *plan)
{
    struct ttt_searcher *searcher = plan->searcher;
    struct ttt_limits whole = ttt_budget_narrow(searcher->space.budget, 25, OPINION_NODES);
    searcher->ranking.wanted = plan->game->empty_cells + 1;
    ttt_player_search(&searcher->space, plan->random, &searcher->ranking);
    ttt_budget_widen(searcher->space.budget, whole);
}

/* The players pass only when they must. But a pass in answer to one draws, and may be best. */
static void rank_second_pass(struct plan *plan)
{
    struct ttt_ranked_move pass = ttt_ranked_guess(TTT_PASS);
    ttt_ranked_prove(&pass, TTT_OUTCOME_DRAW, 0);
    if (plan->solver.after_pass)
        ttt_ranking_insert(&plan->searcher->ranking, &pass);
}

static struct ttt_ranked_move prove_position(struct plan *plan, int percent, int64_t nodes)
{
    struct ttt_budget *budget = plan->searcher->space.budget;
    struct ttt_limits whole = ttt_budget_narrow(budget, percent, nodes);
    struct ttt_ranked_move proof = ttt_solver_prove_position(&plan->solver);
    ttt_budget_widen(budget, whole);
    if (proof.outcome != TTT_OUTCOME_UNKNOWN && proof.length == 0) {
        proof.variation[0] = (int16_t)ttt_thumb_choose(plan->game, TTT_LEVEL_HARD, plan->random);
        proof.length = 1;
    }
    return proof;
}

static struct ttt_ranked_move *ranked_cell(const struct ttt_ranking *ranking, int cell)
{
    for (int rank = 0; rank < ranking->count; rank++)
        if (ranking->moves[rank].variation[0] == cell)
            return &ranking->moves[rank];
    return NULL;
}

/*
 * Proves the ranked moves in the player's order, until enough of them achieve the position's
 * `outcome`. Unless the whole position is within reach, only moves that look decided are tried.
 */
static void prove_moves(struct plan *plan, int outcome, int64_t nodes)
{
    struct ttt_ranking *ranking = &plan->searcher->ranking;
    struct ttt_budget *budget = plan->searcher->space.budget;
    bool within_reach = outcome == TTT_OUTCOME_LOSS || outcome == TTT_OUTCOME_DRAW ||
                        (outcome == TTT_OUTCOME_WIN && is_endgame(plan->game));
    int16_t cells[TTT_MAX_CELLS + 1];
    int count = ranking->count;
    for (int rank = 0; rank < count; rank++)
        cells[rank] = ranking->moves[rank].variation[0];

    struct ttt_limits whole = ttt_budget_narrow(budget, 100, nodes);
    for (int i = 0, achieved = 0; i < count && achieved < plan->searcher->shown; i++) {
        struct ttt_ranked_move move = *ranked_cell(ranking, cells[i]);
        if (!within_reach && move.score > 0 && move.score < 1000)
            continue;
        struct ttt_limits rest = ttt_budget_narrow(budget, i + 1 < count ? 50 : 100, nodes);
        ttt_solver_prove_move(&plan->solver, &move);
        if (move.outcome != TTT_OUTCOME_UNKNOWN) {
            ttt_ranking_insert(ranking, &move);
            /* The slowest losses are known only when all are. */
            achieved += move.outcome == outcome && outcome != TTT_OUTCOME_LOSS;
        }
        if (ttt_budget_widen(budget, rest))
            break;
    }
    ttt_budget_widen(budget, whole);
}

/* No move does better than the position's proven outcome, and one is known to do as well. */
static void apply_proof(struct ttt_ranking *ranking, const struct ttt_ranked_move *proof)
{
    int count = ranking->count;
    ranking->count = 0;
    for (int rank = 0; rank < count; rank++) {
        struct ttt_ranked_move move = ranking->moves[rank];
        if (move.outcome == TTT_OUTCOME_UNKNOWN && proof->outcome == TTT_OUTCOME_LOSS) {
            ttt_ranked_prove(&move, TTT_OUTCOME_LOSS, proof->plies);
            move.length = (int16_t)(move.length < move.plies ? move.length : move.plies);
        } else if (move.outcome == TTT_OUTCOME_UNKNOWN && proof->outcome == TTT_OUTCOME_DRAW) {
            move.score = (int16_t)(move.score < proof->score ? move.score : proof->score - 1);
        }
        ttt_ranking_insert(ranking, &move);
    }
    const struct ttt_ranked_move *same = ranked_cell(ranking, proof->variation[0]);
    if (!same || same->outcome == TTT_OUTCOME_UNKNOWN ||
        (proof->outcome == TTT_OUTCOME_WIN && proof->plies < same->plies))
        ttt_ranking_insert(ranking, proof);
}

/* A proof that may well be out of reach gets about as many nodes as the player took. */
static int64_t modest_nodes(const struct ttt_budget *budget)
{
    return budget->nodes > LEAST_PROOF_NODES ? budget->nodes : LEAST_PROOF_NODES;
}

static void rank_with_proofs(struct plan *plan)
{
    struct ttt_searcher *searcher = plan->searcher;
    struct ttt_budget *budget = searcher->space.budget;
    budget->deadline_us = budget->target_us;

    struct ttt_ranked_move proof;
    bool thorough = is_endgame(plan->game) && budget->depth_limit == TTT_UNLIMITED;
    if (thorough) {
        rank_every_move(plan);
        proof = prove_position(plan, 66, TTT_BUDGET_ENDLESS);
        thorough = proof.outcome != TTT_OUTCOME_UNKNOWN;
        if (!thorough && !budget->spent)
            run_player(plan, searcher->shown, plan->one_move_will_do ? 100 : PLAYER_PERCENT,
                       TTT_BUDGET_ENDLESS);
    } else {
        run_player(plan, searcher->shown, PLAYER_PERCENT, TTT_BUDGET_ENDLESS);
        proof = prove_position(plan, plan->one_move_will_do ? 100 : 50, modest_nodes(budget));
    }

    /* The player's choice is preferred among equals, but a lost game is left to it entirely. */
    if (!plan->one_move_will_do)
        prove_moves(plan, proof.outcome, thorough ? TTT_BUDGET_ENDLESS : modest_nodes(budget));
    else if (proof.outcome == TTT_OUTCOME_WIN || proof.outcome == TTT_OUTCOME_DRAW)
        prove_moves(plan, proof.outcome, modest_nodes(budget));
    if (proof.outcome != TTT_OUTCOME_UNKNOWN)
        apply_proof(&searcher->ranking, &proof);
}

void ttt_plan_hurry(struct ttt_searcher *searcher, const ttt_game *game, struct ttt_random *random)
{
    struct ttt_ranked_move move = ttt_ranked_guess(ttt_thumb_choose(game, TTT_LEVEL_HARD, random));
    ttt_ranking_insert(&searcher->ranking, &move);
}

static void choose_held_back(struct plan *plan, const struct ttt_level *level)
{
    struct ttt_ranking *ranking = &plan->searcher->ranking;
    struct ttt_budget *budget = plan->searcher->space.budget;
    if (ttt_random_below(plan->random, 100) < level->lapses) {
        ttt_plan_hurry(plan->searcher, plan->game, plan->random);
        return;
    }
    struct ttt_reach reach = plan->searcher->plays_five ? level->five : level->general;
    if (budget->depth_limit > reach.depth)
        budget->depth_limit = reach.depth;
    run_player(plan, level->choices, 100, reach.nodes);
    ranking->moves[0] = ranking->moves[ttt_level_pick(level, ranking, plan->random)];
}

void ttt_plan_choose(struct ttt_searcher *searcher, const ttt_game *game, struct ttt_random *random,
                     int level)
{
    struct plan plan = start_plan(searcher, game, random);
    plan.one_move_will_do = true;
    if (rank_last_reply(&plan))
        return;
    if (level < TTT_LEVEL_BEST)
        choose_held_back(&plan, ttt_level(level));
    else if (searcher->plays_five && !is_endgame(game))
        run_player(&plan, 1, 100, TTT_BUDGET_ENDLESS);
    else
        rank_with_proofs(&plan);
    if (level == TTT_LEVEL_BEST)
        rank_second_pass(&plan);
}

void ttt_plan_analyze(struct ttt_searcher *searcher, const ttt_game *game,
                      struct ttt_random *random)
{
    struct plan plan = start_plan(searcher, game, random);
    if (rank_last_reply(&plan))
        return;
    rank_with_proofs(&plan);
    rank_second_pass(&plan);
}

void ttt_plan_solve(struct ttt_searcher *searcher, const ttt_game *game, struct ttt_random *random)
{
    struct plan plan = start_plan(searcher, game, random);
    if (rank_last_reply(&plan))
        return;
    struct ttt_budget *budget = searcher->space.budget;
    budget->deadline_us = budget->target_us;
    plan.solver.prover.deepest = &searcher->ranking.depth;
    struct ttt_ranked_move proof = prove_position(&plan, 100, TTT_BUDGET_ENDLESS);
    if (proof.outcome != TTT_OUTCOME_UNKNOWN)
        ttt_ranking_insert(&searcher->ranking, &proof);
}
