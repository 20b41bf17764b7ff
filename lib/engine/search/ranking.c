#include "ranking.h"

#include <string.h>

struct ttt_ranked_move ttt_ranked_guess(int cell)
{
    return (struct ttt_ranked_move){
        .score = TTT_SCORE_EVEN, .length = 1, .variation = {(int16_t)cell}};
}

void ttt_ranked_prove(struct ttt_ranked_move *move, int outcome, int plies)
{
    move->outcome = (int16_t)outcome;
    move->score = (int16_t)(TTT_SCORE_EVEN * (outcome - TTT_OUTCOME_LOSS));
    move->plies = (int16_t)(outcome == TTT_OUTCOME_DRAW ? 0 : plies);
}

struct ttt_ranked_move ttt_ranked_after(int cell, const struct ttt_ranked_move *reply)
{
    struct ttt_ranked_move move = ttt_ranked_guess(cell);
    if (reply->outcome != TTT_OUTCOME_UNKNOWN)
        ttt_ranked_prove(&move, ttt_outcome_reversed(reply->outcome), reply->plies + 1);
    move.min_plies = (int16_t)(reply->min_plies + 1);
    for (int i = 0; i < reply->length && move.length < TTT_VARIATION_MAX; i++)
        move.variation[move.length++] = reply->variation[i];
    return move;
}

void ttt_ranked_mirror(struct ttt_ranked_move *move, const ttt_game *game, int symmetry)
{
    for (int i = 0; i < move->length; i++)
        move->variation[i] = (int16_t)ttt_game_image(game, symmetry, move->variation[i]);
}

int ttt_ranked_merit(const struct ttt_ranked_move *move)
{
    if (move->outcome == TTT_OUTCOME_WIN)
        return INT16_MAX - move->plies;
    if (move->outcome == TTT_OUTCOME_LOSS)
        return INT16_MIN + move->plies;
    return move->score;
}

static int16_t *row_at(const struct ttt_ranking *ranking, int rank)
{
    return ranking->rows + rank * ranking->stride;
}

static void move_rows(const struct ttt_ranking *ranking, int to, int from, int count)
{
    memmove(row_at(ranking, to), row_at(ranking, from),
            (size_t)(count * ranking->stride) * sizeof *ranking->rows);
}

struct ttt_ranked_move ttt_ranking_at(const struct ttt_ranking *ranking, int rank)
{
    struct ttt_ranked_move move;
    memcpy(&move, row_at(ranking, rank), (size_t)ranking->stride * sizeof *ranking->rows);
    if (move.length > ranking->stride - TTT_ROW_HEAD)
        move.length = (int16_t)(ranking->stride - TTT_ROW_HEAD);
    return move;
}

static int merit_at(const struct ttt_ranking *ranking, int rank)
{
    struct ttt_ranked_move head;
    memcpy(&head, row_at(ranking, rank), TTT_ROW_HEAD * sizeof *ranking->rows);
    return ttt_ranked_merit(&head);
}

int ttt_ranking_find(const struct ttt_ranking *ranking, int cell)
{
    int rank = 0;
    while (rank < ranking->count && *ttt_ranking_cell(ranking, rank) != cell)
        rank++;
    return rank;
}

struct ttt_ranked_move ttt_ranking_move(const struct ttt_ranking *ranking, int cell)
{
    int rank = ttt_ranking_find(ranking, cell);
    return rank < ranking->count ? ttt_ranking_at(ranking, rank) : ttt_ranked_guess(cell);
}

void ttt_ranking_remove(struct ttt_ranking *ranking, int cell)
{
    int rank = ttt_ranking_find(ranking, cell);
    if (rank < ranking->count)
        move_rows(ranking, rank, rank + 1, --ranking->count - rank);
}

void ttt_ranking_insert(struct ttt_ranking *ranking, const struct ttt_ranked_move *move)
{
    ttt_ranking_remove(ranking, move->variation[0]);
    int rank = ranking->count, merit = ttt_ranked_merit(move);
    while (rank > 0 && merit_at(ranking, rank - 1) < merit)
        rank--;
    if (rank == ranking->capacity)
        return;
    ranking->count += ranking->count < ranking->capacity;
    move_rows(ranking, rank + 1, rank, ranking->count - 1 - rank);
    memcpy(row_at(ranking, rank), move, (size_t)ranking->stride * sizeof *ranking->rows);
}

void ttt_ranking_drop_guesses(struct ttt_ranking *ranking)
{
    int kept = 0;
    for (int rank = 0; rank < ranking->count; rank++)
        if (ttt_ranking_at(ranking, rank).outcome != TTT_OUTCOME_UNKNOWN)
            move_rows(ranking, kept++, rank, 1);
    ranking->count = kept;
}
