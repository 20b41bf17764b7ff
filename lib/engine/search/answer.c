#include "answer.h"

static bool is_unfolded(const struct ttt_search *search)
{
    return search->request.task == TTT_TASK_ANALYZE && search->request.unfold;
}

int ttt_answer_count(const struct ttt_search *search)
{
    int count =
        is_unfolded(search) ? search->request.unfold(search, -1, NULL) : search->ranking.count;
    if (search->request.task == TTT_TASK_JUDGE && count > 0)
        return 2;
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
    if (!is_unfolded(search))
        return ttt_ranking_at(&search->ranking, search->chosen_rank + rank);
    struct ttt_ranked_move move;
    search->request.unfold(search, rank, &move);
    return move;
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
