/* A search's answer, as callers see it. */
#include "../../base/marks.h"
#include "search.h"

int ttt_search_count(const struct ttt_search *search)
{
    int count = search->ranking.count;
    if (search->asked.task == TTT_TASK_JUDGE && count > 0)
        return 2;
    return count < search->asked.wanted ? count : search->asked.wanted;
}

static struct ttt_ranked_move described(const struct ttt_search *search,
                                        struct ttt_ranked_move move)
{
    const struct ttt_backend *instant = search->asked.backend;
    if (instant && instant->describe)
        instant->describe(&search->asked, &move);
    return move;
}

struct ttt_ranked_move ttt_search_proof(const struct ttt_search *search)
{
    if (search->asked.backend)
        return described(search, (struct ttt_ranked_move){.variation = {TTT_NO_CELL}});
    return search->proof;
}

/* Rank 1 is the judged move. Rank 0 is the best one, which is the same unless another is better. */
static struct ttt_ranked_move ranked_for_judging(const struct ttt_search *search, int rank)
{
    const struct ttt_ranking *ranking = &search->ranking;
    int place = ttt_ranking_find(ranking, search->asked.judged);
    struct ttt_ranked_move played = place < ranking->count ? ttt_ranking_at(ranking, place)
                                                           : ttt_ranked_guess(search->asked.judged);
    if (rank == 1)
        return played;
    struct ttt_ranked_move best = ttt_ranking_at(ranking, 0);
    if (ttt_ranked_merit(&played) >= ttt_ranked_merit(&best))
        best = played;
    /* That one move draws or loses does not prove that none does better. */
    if (best.outcome != TTT_OUTCOME_WIN && best.outcome != ttt_search_proof(search).outcome)
        best.outcome = best.plies = 0;
    return best;
}

struct ttt_ranked_move ttt_search_ranked(const struct ttt_search *search, int rank)
{
    if (search->asked.task == TTT_TASK_JUDGE)
        return ranked_for_judging(search, rank);
    return described(search, ttt_ranking_at(&search->ranking, search->passed_over + rank));
}

int ttt_search_puzzle_plies(const struct ttt_search *search)
{
    return search->done && search->prover.is_unique ? search->proof.plies : 0;
}

/* The winner when the last reply, which is due, is the best there is. */
static int winner_after_reply(ttt_game *game)
{
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++) {
        if (ttt_game_move(game, cell) != TTT_OK)
            continue;
        if (game->winner != TTT_X)
            return game->winner;
        ttt_game_undo(game);
    }
    return TTT_X;
}

bool ttt_prove_ending(const ttt_game *game, struct ttt_ranked_move *move)
{
    struct ttt_game_room room;
    ttt_game *after = ttt_game_clone_in(&room, game);
    int cell = move->variation[0];
    ttt_game_move(after, cell);
    bool finished = after->state == TTT_E_FINISHED;
    if (!finished && !ttt_game_reply_is_due(after))
        return false;
    int winner = finished ? after->winner : winner_after_reply(after);
    *move = ttt_ranked_guess(cell);
    ttt_ranked_prove(
        move, TTT_OUTCOME_DRAW + (winner == game->side) - (winner == ttt_opponent(game->side)),
        finished ? 1 : 2);
    move->min_plies = move->plies;
    move->settled = true;
    return true;
}
