#include "turning_point.h"

#include <stdlib.h>

#include "grade.h"

enum {
    PLAYABLE_SCORE = 200, /* a game was lost where the loser fell under this for good */
    /* How a position's share of the nodes follows from its move's loss of score, or its place. */
    LEAST_WEIGHT = 40,
    TURNING_WEIGHT = 1200,
    TURNING_PLIES = 4,
    EXACT_WEIGHT = 100,
};

static int drop_at(const struct ttt_review *review, int ply)
{
    const struct ttt_reviewed_move *move = &review->moves[ply];
    bool is_graded = ply >= review->first && ply < review->whole.game.plies;
    return is_graded ? move->best.score - move->played.score : 0;
}

/* The score of the loser before move `ply`, which may be the winner's. */
static int score_of_loser(const struct ttt_review *review, int ply)
{
    const ttt_game *game = &review->whole.game;
    int score = review->moves[ply].best.score;
    return ttt_game_mover(game, ply) == game->winner ? TTT_SCORE_WON - score : score;
}

int ttt_turning_point(const struct ttt_review *review)
{
    const ttt_game *game = &review->whole.game;
    if (game->winner == TTT_NONE)
        return game->plies;
    int last = game->plies - !ttt_ending_is_declared(game->ending), highest = 0;
    if (last == game->plies && score_of_loser(review, last) >= PLAYABLE_SCORE)
        return game->plies;
    for (int ply = review->first; ply <= last; ply++)
        if (ttt_game_mover(game, ply) != game->winner || ply == game->plies)
            highest = score_of_loser(review, ply) > highest ? score_of_loser(review, ply) : highest;
    if (highest < TTT_LOOKS_LOST)
        return review->first - 1;

    /* After a poor opening, it is lost where half of the chances that were left went. */
    int playable = highest / 2 < PLAYABLE_SCORE ? highest / 2 : PLAYABLE_SCORE, ply = last;
    while (score_of_loser(review, ply) < playable ||
           (ply < game->plies && ttt_game_mover(game, ply) == game->winner))
        ply--;
    return ply;
}

static int weight_of(const struct ttt_review *review, int ply, int turning_point)
{
    const struct ttt_reviewed_move *move = &review->moves[ply];
    int drop = drop_at(review, ply), drop_before = ply > 0 ? drop_at(review, ply - 1) : 0;
    /* Once a fault is proven, what remains is to say how soon it is punished. */
    if (move->is_settled)
        return !move->is_exact && drop + drop_before > 0 ? EXACT_WEIGHT : 0;

    int score = move->best.score, doubt = score * (TTT_SCORE_WON - score) / TTT_SCORE_EVEN;
    int weight = 1 + LEAST_WEIGHT * (doubt > TTT_LOOKS_LOST) + drop + drop_before / 2;
    int distance = abs(ply - turning_point);
    if (review->whole.game.winner != TTT_NONE && distance <= TURNING_PLIES)
        weight += TURNING_WEIGHT / (1 + distance);
    return weight;
}

int ttt_ply_to_deepen(const struct ttt_review *review)
{
    int turning_point = ttt_turning_point(review), chosen = -1;
    int64_t chosen_weight = 0, chosen_nodes = 1;
    for (int ply = review->whole.game.plies; ply >= review->first; ply--) {
        int64_t weight = weight_of(review, ply, turning_point), nodes = review->moves[ply].nodes + 1;
        if (weight * chosen_nodes > chosen_weight * nodes) {
            chosen = ply;
            chosen_weight = weight;
            chosen_nodes = nodes;
        }
    }
    return chosen;
}
