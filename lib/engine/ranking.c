#include "ranking.h"

#include <ttt.h>

int ttt_outcome_reversed(int outcome)
{
    return outcome == TTT_OUTCOME_UNKNOWN ? outcome : TTT_OUTCOME_WIN + TTT_OUTCOME_LOSS - outcome;
}

struct ttt_ranked_move ttt_ranked_guess(int cell)
{
    return (struct ttt_ranked_move){.score = 500, .length = 1, .variation = {(int16_t)cell}};
}

void ttt_ranked_prove(struct ttt_ranked_move *move, int outcome, int plies)
{
    move->outcome = (int16_t)outcome;
    move->score = (int16_t)(500 * (outcome - TTT_OUTCOME_LOSS));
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

void ttt_ranking_insert(struct ttt_ranking *ranking, const struct ttt_ranked_move *move)
{
    struct ttt_ranked_move *moves = ranking->moves;
    int rank = 0;
    while (rank < ranking->count && moves[rank].variation[0] != move->variation[0])
        rank++;
    for (; rank + 1 < ranking->count; rank++)
        moves[rank] = moves[rank + 1];
    ranking->count = rank < ranking->wanted ? rank + 1 : rank;

    for (; rank > 0 && ttt_ranked_merit(&moves[rank - 1]) < ttt_ranked_merit(move); rank--) {
        if (rank < ranking->wanted)
            moves[rank] = moves[rank - 1];
    }
    if (rank < ranking->wanted)
        moves[rank] = *move;
}
