#include "verdict_text.h"

#include "../engine/search/answer.h"
#include "../game/words.h"
#include "grade.h"

struct graded_move {
    const struct ttt_position *variant;
    int side;
    struct ttt_grade grade;
    const struct ttt_ranked_move *best, *played;
};

/* Begins the next of `count` reasons, of which `*said` have been given. */
static void begin_reason(struct ttt_text *out, int *said, int count, const char *words)
{
    ttt_text_string(out, *said == 0 ? ": it " : *said + 1 < count ? ", " : ", and ");
    ttt_text_string(out, words);
    ++*said;
}

/* In the winner's moves, of which a last reply is none. */
static void write_distance(struct ttt_text *out, const struct ttt_ranked_move *move)
{
    int wins = move->outcome == TTT_OUTCOME_WIN, moves = (move->plies + wins) / 2;
    ttt_text_string(out, moves == 1 || moves <= (move->min_plies + wins) / 2 ? " in " : " within ");
    ttt_text_int(out, moves);
}

static void write_ignored_threat(struct ttt_text *out, const struct graded_move *move)
{
    struct ttt_grade grade = move->grade;
    ttt_text_string(out, ttt_side_word(move->variant, ttt_opponent(move->side)));
    ttt_text_string(out, "'s ");
    bool is_counted = ttt_threats_are_counted(move->variant);
    if (grade.threat == TTT_THREAT_WIN) {
        ttt_write_threat(out, move->variant, TTT_THREAT_FOUR);
    } else if (grade.threat == TTT_THREAT_OPEN_FOUR && grade.is_open_three) {
        ttt_write_threat(out, move->variant, TTT_THREAT_THREE);
    } else if (grade.threat == TTT_THREAT_FOUR_THREE && is_counted) {
        ttt_text_string(out, "threat of a ");
        ttt_write_threat(out, move->variant, TTT_THREAT_FOUR_THREE);
    } else {
        ttt_text_string(out, "threat to fork");
    }
}

static void write_percent(struct ttt_text *out, int score)
{
    /* From 1 to 99, so that an estimate does not read as a certainty. */
    int percent = (score + 5) / 10;
    ttt_text_int(out, percent + (percent == 0) - (percent == 100));
    ttt_text_char(out, '%');
}

static void write_reasons(struct ttt_text *out, const struct graded_move *move)
{
    const struct ttt_ranked_move *best = move->best, *played = move->played;
    bool misses = ttt_has_flaw(move->grade, TTT_FLAW_MISSED_WIN);
    bool loses = played->outcome == TTT_OUTCOME_LOSS &&
                 (!misses || move->grade.threat || ttt_has_flaw(move->grade, TTT_FLAW_LOSING_MOVE));
    bool draws = played->outcome == TTT_OUTCOME_DRAW;
    bool lowers = !played->outcome && !misses;
    bool looks_lost = misses && !loses && ttt_has_flaw(move->grade, TTT_FLAW_LOSING_MOVE);
    int said = 0, count = misses + (move->grade.threat > 0) + loses + draws + lowers + looks_lost;

    if (misses)
        begin_reason(out, &said, count, best->outcome ? "misses a win" : "misses a likely win");
    if (misses && best->outcome)
        write_distance(out, best);
    if (move->grade.threat) {
        begin_reason(out, &said, count, "ignores ");
        write_ignored_threat(out, move);
    }
    if (loses)
        begin_reason(out, &said, count, played->plies <= 2 ? "loses at once" : "loses");
    if (loses && played->plies > 2)
        write_distance(out, played);
    if (draws || looks_lost)
        begin_reason(out, &said, count, draws ? "only draws" : "seems to lose");
    if (lowers) {
        begin_reason(out, &said, count, "lowers the chances from ");
        write_percent(out, best->score);
        ttt_text_string(out, " to ");
        write_percent(out, played->score);
    }
}

static void write_graded_move(struct ttt_text *out, const struct graded_move *move)
{
    static const char *const verdicts[][2] = {
        {"Best", "Best"},
        {"Good", "Good"},
        {"Probably an inaccuracy", "Inaccuracy"},
        {"Probably a mistake", "Mistake"},
        {"Probably a blunder", "Blunder"},
    };
    bool is_sure = move->grade.threat || (move->best->outcome && move->played->outcome);
    ttt_text_string(out, verdicts[move->grade.verdict][is_sure]);
    if (move->grade.verdict > TTT_VERDICT_GOOD) {
        write_reasons(out, move);
        ttt_text_string(out, ". Best was ");
        ttt_write_move(out, move->variant, move->best->variation[0]);
    }
    ttt_text_char(out, '.');
}

void ttt_write_verdict(struct ttt_text *out, const struct ttt_review *review, int number)
{
    const ttt_game *game = &review->whole.game;
    const struct ttt_reviewed_move *move = &review->moves[number - 1];
    write_graded_move(out, &(struct graded_move){&game->position, ttt_game_mover(game, number - 1),
                                                 move->grade, &move->best, &move->played});
}

static void write_deciding_move(struct ttt_text *out, const struct ttt_review *review)
{
    const struct ttt_reviewed_move *move = &review->moves[review->deciding - 1];
    bool is_proven = move->best.outcome && move->played.outcome;
    ttt_text_string(out,
                    is_proven ? " lost the game with move " : " probably lost the game with move ");
    ttt_text_int(out, review->deciding);
    ttt_text_string(out, ", ");
    ttt_write_move(out, &review->whole.game.position, move->played.variation[0]);
    ttt_text_string(out,
                    move->grade.verdict > TTT_VERDICT_GOOD ? "." : ", but that was hard to see.");
}

void ttt_write_decision(struct ttt_text *out, const struct ttt_review *review)
{
    const ttt_game *game = &review->whole.game;
    if (review->decision == TTT_DECISION_NONE) {
        ttt_text_string(out,
                        game->state == TTT_OK ? "The game is not over." : "The game was drawn.");
        return;
    }
    ttt_text_string(out, ttt_side_word(&game->position, ttt_opponent(game->winner)));
    if (review->decision == TTT_DECISION_MOVE)
        write_deciding_move(out, review);
    else if (review->decision == TTT_DECISION_OPENING)
        ttt_text_string(out, " was lost from the opening.");
    else if (game->ending == TTT_END_RESIGNED)
        ttt_text_string(out, " was not lost on the board, but resigned.");
    else if (game->ending == TTT_END_TIMEOUT)
        ttt_text_string(out, " was not lost on the board, but ran out of time.");
    else
        ttt_text_string(out, " was not lost on the board.");
}

static bool write_judged_move(struct ttt_text *out, const struct ttt_search *search)
{
    if (search->request.task != TTT_TASK_JUDGE || search->shortcut.cell != TTT_NO_CELL ||
        search->running || ttt_answer_count(search) == 0)
        return false;
    struct ttt_ranked_move best = ttt_answer_move(search, 0), played = ttt_answer_move(search, 1);
    if (best.outcome == TTT_OUTCOME_WIN)
        best.min_plies = (int16_t)ttt_answer_min_plies(search, 0);
    write_graded_move(out, &(struct graded_move){&search->judged_variant, search->judged_side,
                                                 search->grade, &best, &played});
    return true;
}

int ttt_engine_describe_verdict(const ttt_engine *engine, int move, char *text, size_t size)
{
    if (!engine || move < TTT_WHOLE_GAME || (!text && size > 0))
        return TTT_E_ARGUMENT;
    const struct ttt_review *review = ttt_review_of(engine);
    struct ttt_text out = ttt_text_begin(text, size);
    if (move == TTT_WHOLE_GAME && review && review->job.done)
        ttt_write_decision(&out, review);
    else if (move > 0 && ttt_graded_move(review, move))
        ttt_write_verdict(&out, review, move);
    else if (move != TTT_JUDGED_MOVE || !write_judged_move(&out, &engine->search))
        return TTT_E_STATE;
    return ttt_text_end(&out);
}
