#include "grade.h"

#include "short_wins.h"

enum {
    /* The loss in score from which each verdict begins. */
    INACCURACY_DROP = 100,
    MISTAKE_DROP = 200,
    BLUNDER_DROP = 350,
    NEAR_PLIES = 6, /* a win or a loss that anyone can be expected to see */
};

static int verdict_by_score(int drop)
{
    return TTT_VERDICT_GOOD + (drop >= INACCURACY_DROP) + (drop >= MISTAKE_DROP) +
           (drop >= BLUNDER_DROP);
}

static void blame(struct ttt_grade *grade, int least_verdict, int flaw)
{
    grade->verdict = grade->verdict > least_verdict ? grade->verdict : least_verdict;
    grade->flaws |= flaw == TTT_FLAW_NONE ? 0 : 1 << flaw;
}

static int count_forks(const uint8_t *threats, int cells)
{
    int count = 0;
    for (int cell = 0; cell < cells; cell++)
        count += threats[cell] >= TTT_THREAT_FOUR_THREE;
    return count;
}

/* Whether the last move lies between two cells that complete a line for its side. */
static bool made_straight_four(const ttt_game *game, int cell)
{
    uint8_t threats[TTT_MAX_CELLS];
    int cells = ttt_game_threats(game, ttt_opponent(game->side), threats, sizeof threats);
    int width = game->position.board.width;
    for (int one = 0; one < cell; one++)
        for (int other = cell + 1; other < cells && threats[one] == TTT_THREAT_WIN; other++)
            if (threats[other] == TTT_THREAT_WIN &&
                (cell % width - one % width) * (other / width - cell / width) ==
                    (cell / width - one / width) * (other % width - cell % width))
                return true;
    return false;
}

/* Notes the threat that a losing move's refutation carries out, if the move left it standing. */
static void find_ignored_threat(ttt_game *game, const struct ttt_ranked_move *played,
                                struct ttt_grade *grade)
{
    int reply = played->length > 1 ? played->variation[1] : TTT_PASS;
    if (reply == TTT_PASS)
        return;
    uint8_t before[TTT_MAX_CELLS], after[TTT_MAX_CELLS];
    int opponent = ttt_opponent(game->side);
    int cells = ttt_game_threats(game, opponent, before, sizeof before);
    grade->threat_cell = reply;
    if (played->plies <= (cells < 0 ? 2 : 1 + TTT_AT_ONCE_PLIES)) {
        grade->threat = ttt_game_move_error(game, reply) ? TTT_THREAT_NONE : TTT_THREAT_WIN;
        return;
    }
    if (cells < 0 || before[reply] < TTT_THREAT_FOUR_THREE)
        return;
    ttt_game_move(game, played->variation[0]);
    ttt_game_threats(game, opponent, after, sizeof after);
    if (count_forks(after, cells) >= count_forks(before, cells) &&
        ttt_game_move(game, reply) == TTT_OK) {
        grade->threat = before[reply];
        grade->is_open_three = made_straight_four(game, reply);
        ttt_game_undo(game);
    }
    ttt_game_undo(game);
}

int ttt_unblocked_line(const ttt_game *game, const struct ttt_ranked_move *played)
{
    uint8_t threats[TTT_MAX_CELLS];
    if (!ttt_ends_within(played, TTT_OUTCOME_LOSS, 1 + TTT_AT_ONCE_PLIES) || played->length < 2 ||
        ttt_game_threats(game, ttt_opponent(game->side), threats, sizeof threats) < 0)
        return TTT_NO_CELL;
    int cell = played->variation[0], reply = played->variation[1];
    bool blocks = cell != TTT_PASS && threats[cell] == TTT_THREAT_WIN;
    return blocks || ttt_game_move_error(game, reply) ? TTT_NO_CELL : reply;
}

/* Only short endings are sure to be exact, so any longer loss may be as slow as the best. */
static bool is_outlasted(const struct ttt_ranked_move *played, const struct ttt_ranked_move *best)
{
    if (best->outcome != TTT_OUTCOME_LOSS && best->score > 0)
        return true;
    return played->plies <= 1 + TTT_FORK_PLIES &&
           !ttt_ends_within(best, TTT_OUTCOME_LOSS, played->plies);
}

static void blame_for_loss(ttt_game *game, const struct ttt_ranked_move *best,
                           const struct ttt_ranked_move *played, struct ttt_grade *grade)
{
    find_ignored_threat(game, played, grade);
    if (grade->threat == TTT_THREAT_WIN)
        blame(grade, best->score > 0 ? TTT_VERDICT_BLUNDER : TTT_VERDICT_INACCURACY,
              TTT_FLAW_MISSED_BLOCK);
    else if (grade->threat)
        blame(grade, TTT_VERDICT_INACCURACY, TTT_FLAW_IGNORED_THREAT);

    if (played->plies <= NEAR_PLIES && best->score >= TTT_LOOKS_LOST)
        blame(grade, TTT_VERDICT_MISTAKE, TTT_FLAW_LOSING_MOVE);
    else if (played->plies <= (best->score > 0 ? NEAR_PLIES : 1 + TTT_AT_ONCE_PLIES))
        blame(grade, TTT_VERDICT_INACCURACY, TTT_FLAW_NONE);
}

struct ttt_grade ttt_grade_move(ttt_game *game, const struct ttt_ranked_move *best,
                                const struct ttt_ranked_move *played, int horizon)
{
    if (best->variation[0] == played->variation[0])
        return (struct ttt_grade){.verdict = TTT_VERDICT_BEST};
    bool sees_win = ttt_ends_within(best, TTT_OUTCOME_WIN, horizon);
    bool sees_loss = ttt_ends_within(played, TTT_OUTCOME_LOSS, horizon);
    if (horizon != TTT_UNLIMITED && !sees_win && !sees_loss) {
        /* An estimate may stand for a result that is far off, so it counts for little. */
        bool is_worse =
            !best->plies && !played->plies && best->score - played->score >= INACCURACY_DROP;
        return (struct ttt_grade){.verdict = is_worse ? TTT_VERDICT_INACCURACY : TTT_VERDICT_GOOD};
    }

    /* What lies past the horizon counts as an even game. */
    bool is_won = best->score == TTT_SCORE_WON && (sees_win || horizon == TTT_UNLIMITED);
    int best_score = best->score == TTT_SCORE_WON && !is_won ? TTT_SCORE_EVEN : best->score;
    int score = played->outcome == TTT_OUTCOME_LOSS && !sees_loss ? TTT_SCORE_EVEN : played->score;
    struct ttt_grade grade = {.verdict = verdict_by_score(best_score - score)};
    bool costs = grade.verdict > TTT_VERDICT_GOOD, lets_win_go = is_won && score < TTT_SCORE_WON;

    if (lets_win_go && ttt_ends_within(best, TTT_OUTCOME_WIN, NEAR_PLIES))
        blame(&grade, TTT_VERDICT_MISTAKE, TTT_FLAW_MISSED_WIN);
    else if ((lets_win_go && costs) || (sees_win && best->plies <= TTT_AT_ONCE_PLIES))
        blame(&grade, TTT_VERDICT_INACCURACY, TTT_FLAW_MISSED_WIN);
    if (sees_loss &&
        (is_outlasted(played, best) || best->variation[0] == ttt_unblocked_line(game, played)))
        blame_for_loss(game, best, played, &grade);
    if (score < TTT_LOOKS_LOST && costs)
        blame(&grade, TTT_VERDICT_INACCURACY, TTT_FLAW_LOSING_MOVE);
    return grade;
}

/* A beginner sees an open three coming, and each better level a move more. */
int ttt_level_horizon(int level)
{
    if (level < TTT_LEVEL_EASY || level > TTT_LEVEL_BEST)
        return TTT_E_ARGUMENT;
    return level > TTT_LEVEL_HARD ? TTT_UNLIMITED
                                  : 1 + TTT_FORK_PLIES + level / TTT_LEVEL_MEDIUM * 2;
}
