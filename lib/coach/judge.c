#include "judge.h"

#include "../engine/engine.h"

enum {
    /* The loss in score from which each verdict begins. */
    INACCURACY_DROP = 100,
    MISTAKE_DROP = 200,
    BLUNDER_DROP = 350,
    LOOKS_LOST = 50,        /* under this score, whatever is played next makes little difference */
    LINE_AT_HAND_PLIES = 2, /* with a last reply */
    NEAR_PLIES = 6,         /* a win or a loss that anyone can be expected to see */
};

static int verdict_by_score(int drop)
{
    return TTT_VERDICT_GOOD + (drop >= INACCURACY_DROP) + (drop >= MISTAKE_DROP) +
           (drop >= BLUNDER_DROP);
}

static bool ends_within(const struct ttt_ranked_move *move, int outcome, int plies)
{
    return move->outcome == outcome && move->plies <= plies;
}

static struct ttt_grade at_least(int verdict, int least, int flaw)
{
    return (struct ttt_grade){verdict > least ? verdict : least, flaw};
}

/* Whether the move lets the opponent make a line that was there to be seen, and to be stopped. */
static bool misses_block(const ttt_game *game, const struct ttt_ranked_move *best,
                         const struct ttt_ranked_move *played)
{
    return ends_within(played, TTT_OUTCOME_LOSS, 1 + LINE_AT_HAND_PLIES) &&
           !ends_within(best, TTT_OUTCOME_LOSS, 1 + LINE_AT_HAND_PLIES) && played->length > 1 &&
           ttt_game_move_error(game, played->variation[1]) != TTT_E_FLOATING;
}

struct ttt_grade ttt_grade_move(const ttt_game *game, const struct ttt_ranked_move *best,
                                const struct ttt_ranked_move *played)
{
    if (best->variation[0] == played->variation[0])
        return (struct ttt_grade){TTT_VERDICT_BEST, TTT_FLAW_NONE};
    int verdict = verdict_by_score(best->score - played->score);

    bool lets_win_go = best->score == TTT_SCORE_WON && played->score < TTT_SCORE_WON;
    if (lets_win_go && ends_within(best, TTT_OUTCOME_WIN, NEAR_PLIES))
        return at_least(verdict, TTT_VERDICT_MISTAKE, TTT_FLAW_MISSED_WIN);
    if ((lets_win_go && verdict > TTT_VERDICT_GOOD) ||
        ends_within(best, TTT_OUTCOME_WIN, LINE_AT_HAND_PLIES))
        return at_least(verdict, TTT_VERDICT_INACCURACY, TTT_FLAW_MISSED_WIN);

    if (misses_block(game, best, played))
        return at_least(verdict, best->score > 0 ? TTT_VERDICT_BLUNDER : TTT_VERDICT_INACCURACY,
                        TTT_FLAW_MISSED_BLOCK);
    if (best->score >= LOOKS_LOST && ends_within(played, TTT_OUTCOME_LOSS, NEAR_PLIES))
        return at_least(verdict, TTT_VERDICT_MISTAKE, TTT_FLAW_LOSING_MOVE);
    if (played->score < LOOKS_LOST && verdict > TTT_VERDICT_GOOD)
        return (struct ttt_grade){verdict, TTT_FLAW_LOSING_MOVE};
    return (struct ttt_grade){verdict, TTT_FLAW_NONE};
}

int ttt_engine_judge(ttt_engine *engine, const ttt_game *game, int cell)
{
    return ttt_engine_run(engine, (struct ttt_request){
                                      .task = TTT_TASK_JUDGE,
                                      .game = game,
                                      .judged = cell,
                                      .grade = ttt_grade_move,
                                  });
}
