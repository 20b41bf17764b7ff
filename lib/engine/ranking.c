#include "ranking.h"

#include <stddef.h>

void ttt_ranked_prove(struct ttt_ranked_move *move, int outcome, int plies)
{
    move->outcome = (int16_t)outcome;
    move->score = (int16_t)(TTT_SCORE_EVEN * (outcome - TTT_OUTCOME_LOSS));
    move->plies = (int16_t)(outcome == TTT_OUTCOME_DRAW ? 0 : plies);
}

int ttt_ranked_merit(const struct ttt_ranked_move *move)
{
    if (move->outcome == TTT_OUTCOME_WIN)
        return INT16_MAX - move->plies;
    if (move->outcome == TTT_OUTCOME_LOSS)
        return INT16_MIN + move->plies;
    return move->score;
}

const struct ttt_ranked_move *ttt_ranking_find(const struct ttt_ranking *ranking, int cell)
{
    for (int rank = 0; rank < ranking->count; rank++)
        if (ranking->moves[rank].variation[0] == cell)
            return &ranking->moves[rank];
    return NULL;
}

void ttt_ranking_insert(struct ttt_ranking *ranking, const struct ttt_ranked_move *move)
{
    struct ttt_ranked_move *moves = ranking->moves;
    int rank = 0;
    while (rank < ranking->count && moves[rank].variation[0] != move->variation[0])
        rank++;
    for (; rank + 1 < ranking->count; rank++)
        moves[rank] = moves[rank + 1];
    ranking->count = rank < ranking->capacity ? rank + 1 : rank;

    for (; rank > 0 && ttt_ranked_merit(&moves[rank - 1]) < ttt_ranked_merit(move); rank--) {
        if (rank < ranking->capacity)
            moves[rank] = moves[rank - 1];
    }
    if (rank < ranking->capacity)
        moves[rank] = *move;
}
