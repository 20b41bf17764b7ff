#include "answer.h"

/* Lists a symmetry for each move that a ranked one stands for, itself first. Returns how many. */
static int list_unfoldings(const struct ttt_search *search, int rank, int *symmetries)
{
    const struct ttt_request *request = &search->request;
    int cell = *ttt_ranking_cell(&search->ranking, rank), images[TTT_MAX_SYMMETRIES], count = 0;
    for (int symmetry = 0; symmetry < TTT_MAX_SYMMETRIES; symmetry++) {
        if (!((request->symmetries | 1) >> symmetry & 1))
            continue;
        int seen = 0;
        images[count] = ttt_game_image(request->game, symmetry, cell);
        while (images[seen] != images[count])
            seen++;
        if (seen == count && (count == 0 || ttt_move_set_holds(&request->unfolded, images[count])))
            symmetries[count++] = symmetry;
    }
    return count;
}

static bool is_unfolded(const struct ttt_search *search)
{
    return search->request.task == TTT_TASK_ANALYZE && search->request.unfolded.is_in_force;
}

static struct ttt_ranked_move unfolded_move(const struct ttt_search *search, int rank)
{
    int symmetries[TTT_MAX_SYMMETRIES], folded = 0;
    for (int count; rank >= (count = list_unfoldings(search, folded, symmetries)); folded++)
        rank -= count;
    struct ttt_ranked_move move = ttt_ranking_at(&search->ranking, folded);
    ttt_ranked_mirror(&move, search->request.game, symmetries[rank]);
    return move;
}

int ttt_answer_count(const struct ttt_search *search)
{
    int count = search->ranking.count, symmetries[TTT_MAX_SYMMETRIES];
    if (search->request.task == TTT_TASK_JUDGE && count > 0)
        return 2;
    for (int rank = 0; is_unfolded(search) && rank < search->ranking.count; rank++)
        count += list_unfoldings(search, rank, symmetries) - 1;
    return count < search->request.wanted ? count : search->request.wanted;
}

/* Rank 1 is the judged move. Rank 0 is the best one, which is the same unless another is better. */
static struct ttt_ranked_move ranked_for_judging(const struct ttt_search *search, int rank)
{
    const struct ttt_ranking *ranking = &search->ranking;
    struct ttt_ranked_move played = ttt_ranking_move(ranking, search->request.judged);
    if (rank == 1)
        return played;
    struct ttt_ranked_move best = ttt_ranking_at(ranking, 0);
    if (ttt_ranked_merit(&played) >= ttt_ranked_merit(&best))
        best = played;
    /* That one move draws or loses does not prove that none does better. */
    if (best.outcome != TTT_OUTCOME_WIN && best.outcome != search->proof.outcome)
        best.outcome = best.plies = 0;
    return best;
}

struct ttt_ranked_move ttt_answer_move(const struct ttt_search *search, int rank)
{
    if (search->request.task == TTT_TASK_JUDGE)
        return ranked_for_judging(search, rank);
    if (is_unfolded(search))
        return unfolded_move(search, rank);
    return ttt_ranking_at(&search->ranking, search->chosen_rank + rank);
}

/* Rank 0 speaks for the position, and any other for the play after its move. */
int ttt_answer_min_plies(const struct ttt_search *search, int rank)
{
    struct ttt_ranked_move known = rank > 0 ? ttt_answer_move(search, rank) : search->proof;
    if (known.outcome == TTT_OUTCOME_DRAW)
        return TTT_UNLIMITED;
    if (rank == 0 && ttt_answer_count(search) > 0) {
        /* So short a win is known to be the quickest without asking the prover. */
        struct ttt_ranked_move best = ttt_answer_move(search, 0);
        if (best.outcome == TTT_OUTCOME_WIN && best.plies <= 2)
            return best.plies;
    }
    return known.min_plies > 1 ? known.min_plies : 1;
}

int ttt_answer_result(const struct ttt_search *search)
{
    switch (search->request.task) {
    case TTT_TASK_CHOOSE:
        return *ttt_ranking_cell(&search->ranking, search->chosen_rank);
    case TTT_TASK_ANALYZE:
        return ttt_answer_count(search);
    case TTT_TASK_JUDGE:
        return search->grade.verdict;
    case TTT_TASK_SOLVE:
        return search->ranking.count > 0 ? ttt_answer_move(search, 0).outcome : TTT_OUTCOME_UNKNOWN;
    default:
        return search->done && search->prover.is_unique ? search->proof.plies : 0;
    }
}

void ttt_answer_grade(struct ttt_search *search)
{
    if (search->request.task == TTT_TASK_JUDGE)
        search->request.grade(search);
}
