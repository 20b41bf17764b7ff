/* What a search asks of its prover, and what follows for the ranking. */
#include "search.h"

void ttt_prove_position(struct ttt_search *search, int percent, int64_t nodes)
{
    struct ttt_ranked_move *proof = &search->proof;
    ttt_search_run(&search->prover, percent, nodes);
    if (proof->outcome != TTT_OUTCOME_UNKNOWN && proof->length == 0) {
        struct ttt_ranked_move any;
        ttt_follow_heuristic(search, &(struct ttt_ranking){&any, 1, 0, 0});
        proof->variation[proof->length++] = any.variation[0];
    }
}

/*
 * It goes on until enough moves achieve the position's outcome. Unless the whole position is within
 * reach, only moves that look decided are tried.
 */
void ttt_prove_moves(struct ttt_search *search, int64_t nodes)
{
    struct ttt_ranking *ranking = &search->ranking;
    int outcome = search->proof.outcome, count = ranking->count;
    bool within_reach = outcome == TTT_OUTCOME_LOSS || outcome == TTT_OUTCOME_DRAW ||
                        (outcome == TTT_OUTCOME_WIN && ttt_is_endgame(search->asked.game));
    int16_t cells[TTT_MAX_MOVES];
    for (int rank = 0; rank < count; rank++)
        cells[rank] = ranking->moves[rank].variation[0];

    struct ttt_limits whole = ttt_budget_narrow(&search->budget, 100, nodes);
    for (int i = 0, achieved = 0; i < count && achieved < search->asked.wanted; i++) {
        struct ttt_ranked_move move = *ttt_ranking_find(ranking, cells[i]);
        if (!within_reach && move.score > 0 && move.score < TTT_SCORE_WON)
            continue;
        struct ttt_query query = ttt_search_query(search, TTT_ROLE_PROVER);
        query.first = cells[i];
        query.proof = &move;
        ttt_search_run(&query, i + 1 < count ? 50 : 100, nodes);
        if (move.outcome != TTT_OUTCOME_UNKNOWN) {
            ttt_ranking_insert(ranking, &move);
            /* The slowest losses are known only when all are. */
            achieved += move.outcome == outcome && outcome != TTT_OUTCOME_LOSS;
        }
        if (search->budget.spent)
            break;
    }
    ttt_budget_widen(&search->budget, whole);
}

/* No move does better than the position's proven outcome, and one is known to do as well. */
void ttt_apply_proof(struct ttt_search *search)
{
    struct ttt_ranking *ranking = &search->ranking;
    const struct ttt_ranked_move *proof = &search->proof;
    if (proof->outcome == TTT_OUTCOME_UNKNOWN)
        return;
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
    const struct ttt_ranked_move *same = ttt_ranking_find(ranking, proof->variation[0]);
    if (!same || same->outcome == TTT_OUTCOME_UNKNOWN ||
        (proof->outcome == TTT_OUTCOME_WIN && proof->plies < same->plies))
        ttt_ranking_insert(ranking, proof);
}
