#include "turning_point.h"

#include <stdlib.h>

#include "grade.h"

enum {
    PLAYABLE_SCORE = 200, /* whoever gives up with so much was not lost on the board */
    HOPELESS_SCORE = 10,  /* White has only about 50 once gomoku has begun in the centre */

    /* A position's share of the nodes, besides what its move and the one before have lost. */
    OPEN_WEIGHT = 30,
    TURNING_WEIGHT = 1200,
    TURNING_PLIES = 6,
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

/* From 500 for a lost game to 1000 for an even or a better one. */
static int standing_of(int score)
{
    return TTT_SCORE_EVEN + (score < TTT_SCORE_EVEN ? score : TTT_SCORE_EVEN);
}

/* It is the greatest fall, in proportion, that the loser never made good. */
int ttt_turning_point(const struct ttt_review *review)
{
    const ttt_game *game = &review->whole.game;
    if (game->winner == TTT_NONE)
        return game->plies;
    int later = ttt_ending_is_declared(game->ending) ? score_of_loser(review, game->plies) : 0;
    if (later >= PLAYABLE_SCORE)
        return game->plies;

    int turning_point = review->first - 1, from = 1, to = 1;
    for (int ply = game->plies - 1; ply >= review->first; ply--) {
        int score = score_of_loser(review, ply);
        if (ttt_game_mover(game, ply) == game->winner || score <= later)
            continue;
        if (drop_at(review, ply) > 0 && standing_of(score) * to > from * standing_of(later)) {
            turning_point = ply;
            from = standing_of(score);
            to = standing_of(later);
        }
        later = score;
    }
    return later < HOPELESS_SCORE ? review->first - 1 : turning_point;
}

static int weight_of(const struct ttt_review *review, int ply, int turning_point)
{
    const struct ttt_reviewed_move *move = &review->moves[ply];
    int drop = drop_at(review, ply), drop_before = ply > 0 ? drop_at(review, ply - 1) : 0;
    /* Once a fault is proven, what remains is to say how soon it is punished. */
    if (move->is_settled)
        return !move->is_exact && drop + drop_before > 0 ? EXACT_WEIGHT : 0;

    bool is_open = abs(move->best.score - TTT_SCORE_EVEN) <= TTT_SCORE_EVEN - TTT_LOOKS_LOST;
    int weight = 1 + OPEN_WEIGHT * is_open + drop;
    const ttt_game *game = &review->whole.game;
    if (game->winner == TTT_NONE || ttt_game_mover(game, ply) == game->winner)
        return weight + drop_before / 2;

    /* Where the game turned depends only on what else the loser could have played. */
    int distance = abs(ply - turning_point);
    return 3 * weight + (distance <= TURNING_PLIES ? TURNING_WEIGHT / (1 + distance) : 0);
}

int ttt_ply_to_deepen(const struct ttt_review *review)
{
    int turning_point = ttt_turning_point(review), chosen = -1;
    int64_t chosen_weight = 0, chosen_nodes = 1;
    for (int ply = review->whole.game.plies; ply >= review->first; ply--) {
        int64_t weight = weight_of(review, ply, turning_point),
                nodes = review->moves[ply].nodes + 1;
        if (weight * chosen_nodes > chosen_weight * nodes) {
            chosen = ply;
            chosen_weight = weight;
            chosen_nodes = nodes;
        }
    }
    return chosen;
}
