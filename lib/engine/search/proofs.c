#include "proofs.h"

#include "../backends/endings.h"
#include "queries.h"

void ttt_prove_position(struct ttt_search *search, int percent, int64_t nodes)
{
    const struct ttt_request *request = &search->request;
    struct ttt_ranked_move *proof = &search->proof;
    if (!search->prover.begun && search->ranking.count > 0)
        search->prover.expected = *ttt_ranking_cell(&search->ranking, 0);
    ttt_ask_prover(&search->prover, percent, nodes);
    /* A proof may name no move, where all are alike. */
    if (proof->outcome != TTT_OUTCOME_UNKNOWN && proof->length == 0)
        proof->variation[proof->length++] = (int16_t)search->backends.heuristic->choose(
            request->game, TTT_LEVEL_HARD, &request->only, &search->random);
    /* The prover may have taken a move that was left out for mirroring another. */
    for (int symmetry = 1; symmetry < TTT_MAX_SYMMETRIES && proof->length > 0; symmetry++)
        if (request->symmetries >> symmetry & 1 &&
            !ttt_move_set_holds(&request->only, proof->variation[0]) &&
            ttt_move_set_holds(&request->only,
                               ttt_game_image(request->game, symmetry, proof->variation[0])))
            ttt_ranked_mirror(proof, request->game, symmetry);
}

/* Gives the prover a turn at a move that is not settled, and ranks what it finds. */
static void prove_move(struct ttt_search *search, struct ttt_ranked_move *move, int percent)
{
    struct ttt_ranked_move found = *move;
    if (!ttt_prove_ending(search->request.game, &found)) {
        struct ttt_prover_query query = ttt_new_prover_query(search, found.variation[0], &found);
        if (found.length > 1)
            query.expected = found.variation[1];
        ttt_ask_prover(&query, percent, TTT_BUDGET_ENDLESS);
        found.settled = query.done;
    }
    move->settled = found.settled;
    if (found.outcome != TTT_OUTCOME_UNKNOWN) {
        *move = found;
        ttt_ranking_insert(&search->ranking, move);
    } else if (found.variation[0] == search->request.judged &&
               move->outcome == TTT_OUTCOME_UNKNOWN) {
        /* The estimate stands, but with a reply that is known to hold for `min_plies`. */
        if (found.length > 1 && (move->length == 1 || move->variation[1] != found.variation[1])) {
            move->variation[1] = found.variation[1];
            move->length = 2;
        }
        move->min_plies = found.min_plies;
        ttt_ranking_insert(&search->ranking, move);
    }
}

/* The judged move comes first, then the ranked ones. Returns how many. */
static int list_moves_to_prove(const struct ttt_search *search, int16_t *cells)
{
    int count = 0;
    if (search->request.judged != TTT_NO_CELL)
        cells[count++] = (int16_t)search->request.judged;
    for (int rank = 0; rank < search->ranking.count; rank++)
        if (*ttt_ranking_cell(&search->ranking, rank) != search->request.judged)
            cells[count++] = *ttt_ranking_cell(&search->ranking, rank);
    return count;
}

/*
 * It goes on until enough moves achieve the position's outcome. Unless the whole position is within
 * reach, only moves that look decided are tried.
 */
bool ttt_prove_moves(struct ttt_search *search, int64_t nodes)
{
    const struct ttt_request *request = &search->request;
    const struct ttt_ranking *ranking = &search->ranking;
    int outcome = search->proof.outcome;
    bool within_reach =
        outcome == TTT_OUTCOME_LOSS || outcome == TTT_OUTCOME_DRAW ||
        (outcome == TTT_OUTCOME_WIN && request->game->empty_cells <= TTT_ENDGAME_CELLS);
    /* Which wins are the quickest, or which losses the slowest, is known only when all are. */
    bool counts = outcome == TTT_OUTCOME_DRAW || (outcome == TTT_OUTCOME_WIN && !request->shortest);
    int16_t cells[TTT_MAX_MOVES + 1];
    int count = list_moves_to_prove(search, cells), achieved = 0;
    bool settled = true;

    struct ttt_limits whole = ttt_budget_narrow(&search->budget, 100, nodes);
    for (int i = 0; i < count && achieved < request->wanted; i++) {
        struct ttt_ranked_move move = ttt_ranking_move(ranking, cells[i]);
        bool judged = cells[i] == request->judged;
        if (!within_reach && move.score > 0 && move.score < TTT_SCORE_WON &&
            !(judged && (outcome == TTT_OUTCOME_WIN || request->shortest || ranking->depth < 2)))
            continue;
        if (!move.settled && (i == 0 || !search->budget.spent))
            prove_move(search, &move, i + 1 < count ? 50 : 100);
        settled = settled && move.settled;
        achieved += counts && move.outcome == outcome;
        if (judged && outcome != TTT_OUTCOME_UNKNOWN)
            break; /* the position's proof supplies the best move */
    }
    ttt_budget_widen(&search->budget, whole);
    return settled;
}

/* No move does better than the position's proven outcome. */
static void bound_by_proof(struct ttt_ranked_move *move, const struct ttt_ranked_move *proof)
{
    bool unknown = move->outcome == TTT_OUTCOME_UNKNOWN;
    if (proof->outcome == TTT_OUTCOME_LOSS && (unknown || move->plies > proof->plies)) {
        ttt_ranked_prove(move, TTT_OUTCOME_LOSS, proof->plies);
        move->length = (int16_t)(move->length < move->plies ? move->length : move->plies);
    } else if (proof->outcome == TTT_OUTCOME_DRAW && unknown && move->score >= proof->score) {
        move->score = (int16_t)(proof->score - 1);
    } else if (move->outcome == TTT_OUTCOME_WIN && move->min_plies < proof->min_plies) {
        move->min_plies = proof->min_plies;
    }
}

void ttt_apply_proof(struct ttt_search *search)
{
    struct ttt_ranking *ranking = &search->ranking;
    const struct ttt_ranked_move *proof = &search->proof;
    if (proof->outcome == TTT_OUTCOME_UNKNOWN)
        return;
    int count = ranking->count;
    ranking->count = 0;
    for (int rank = 0; rank < count; rank++) {
        struct ttt_ranked_move move = ttt_ranking_at(ranking, rank);
        bound_by_proof(&move, proof);
        ttt_ranking_insert(ranking, &move);
    }
    if (!ttt_move_set_holds(&search->request.only, proof->variation[0]))
        return;

    int rank = ttt_ranking_find(ranking, proof->variation[0]);
    struct ttt_ranked_move same = rank < ranking->count ? ttt_ranking_at(ranking, rank) : *proof;
    if (rank == ranking->count || !same.settled ||
        (proof->outcome == TTT_OUTCOME_WIN && proof->plies < same.plies))
        ttt_ranking_insert(ranking, proof);
    /* The prover's defence is known to last; the other losses have only the same bound. */
    while (proof->outcome == TTT_OUTCOME_LOSS &&
           *ttt_ranking_cell(ranking, 0) != proof->variation[0]) {
        struct ttt_ranked_move ahead = ttt_ranking_at(ranking, 0);
        rank = ttt_ranking_find(ranking, proof->variation[0]);
        if (rank == ranking->count || ttt_ranking_at(ranking, rank).plies < ahead.plies)
            return;
        ttt_ranking_insert(ranking, &ahead);
    }
}
