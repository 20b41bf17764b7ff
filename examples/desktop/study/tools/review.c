/* Review: the library grades the line in view, and writes its verdicts as one step of undo. */
#include "../window.h"

#include "../../../common/nodes.h"

static void ask_for_review(StudyWindow *window, AnswerFunc *answered)
{
    const Study *study = window->study;
    g_autoptr(ttt_match) match = allocated(ttt_match_create());
    int leaf = study_leaf(study);
    int horizon = pupil_horizon(study->record, ttt_record_index(study->record, leaf));

    checked(start_match(match, study->game, (struct terms){0}));
    checked(ttt_record_replay_match(study->record, leaf, match));
    study_set_mode(window, MODE_STUDY);
    window->task = TASK_REVIEW;
    window->review = (Review){.leaf = leaf};
    engine_thread_ask(window->engine, study->game,
                      (Question){.kind = ASK_REVIEW,
                                 .match = match,
                                 .count = ttt_record_preset_moves(study->record, leaf),
                                 .plies = horizon},
                      answered);
}

/* Takes note of any answer, and tells whether it is the finished review. */
static gboolean is_finished(StudyWindow *window, const Answer *answer)
{
    window->review.progress = answer->progress;
    if (answer->last)
        window->task = TASK_NONE;
    if (answer->result < 0)
        study_note(window, "This line cannot be reviewed: %s.", ttt_strerror(answer->result));
    return answer->last && answer->result >= 0;
}

static struct phrase summarize(const ttt_engine *engine, int moves)
{
    int counts[TTT_VERDICT_BLUNDER + 1] = {0}, graded = 0;
    struct phrase decision = {""};

    for (int move = 1; move <= moves; move++) {
        int verdict = ttt_engine_review_info(engine, move, 0, TTT_REVIEW_VERDICT);

        if (verdict >= 0) {
            counts[verdict]++;
            graded++;
        }
    }
    ttt_engine_describe_verdict(engine, TTT_WHOLE_GAME, decision.text, sizeof decision.text);
    return join_phrases(
        make_phrase("Reviewed %d move%s: %d blunder%s, %d mistake%s, %d inaccurac%s.", graded,
                    plural(graded), counts[TTT_VERDICT_BLUNDER],
                    plural(counts[TTT_VERDICT_BLUNDER]), counts[TTT_VERDICT_MISTAKE],
                    plural(counts[TTT_VERDICT_MISTAKE]), counts[TTT_VERDICT_INACCURACY],
                    counts[TTT_VERDICT_INACCURACY] == 1 ? "y" : "ies"),
        " ", decision);
}

static void on_reviewed(const Answer *answer, void *data)
{
    StudyWindow *window = data;

    if (is_finished(window, answer)) {
        int error = study_annotate(window->study, window->review.leaf, answer->reviewer);

        if (error)
            study_note(window, "The review cannot be added: %s.", ttt_strerror(error));
        else
            window->note = summarize(answer->reviewer, answer->result);
    }
    study_refresh(window);
}

void start_review(StudyWindow *window)
{
    ask_for_review(window, on_reviewed);
}

/* ---- Puzzles from the mistakes --------------------------------------------------------------- */

/* The review's moves are the last of the line, since a set-up takes in those before it. */
static void list_missed_wins(StudyWindow *window, const ttt_engine *engine, int moves)
{
    const ttt_record *record = window->study->record;
    GArray *missed = g_array_set_size(window->puzzle.missed_wins, 0);

    for (int node = window->review.leaf, move = moves; node > 0 && move > 0;
         node = ttt_record_parent(record, node)) {
        if (mover_of(record, node) == TTT_NONE)
            continue;

        Exercise each = {ttt_record_parent(record, node),
                         .plies = ttt_engine_review_info(engine, move, 0, TTT_REVIEW_PUZZLE_PLIES)};
        each.answer.length =
            ttt_engine_review_variation(engine, move--, 0, each.answer.cells, TTT_MAX_HISTORY);
        if (each.plies > 0 && each.answer.length > 0)
            g_array_prepend_val(missed, each);
    }
}

static void on_mistakes_found(const Answer *answer, void *data)
{
    StudyWindow *window = data;

    if (is_finished(window, answer)) {
        window->note = safe_text("");
        list_missed_wins(window, answer->reviewer, answer->result);
        if (window->puzzle.missed_wins->len > 0)
            start_puzzles(window, PUZZLES_FROM_MISTAKES);
        else
            study_note(window, "Nobody missed a short forced win in this line.");
    }
    study_refresh(window);
}

void find_mistakes(StudyWindow *window)
{
    ask_for_review(window, on_mistakes_found);
}

void show_review(StudyWindow *window)
{
    GtkWidget *bar = study_widget(window, "progress");

    gtk_widget_set_visible(bar, window->task == TASK_REVIEW);
    if (window->task == TASK_REVIEW) {
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), window->review.progress / 1000.0);
        study_note(window, "Reviewing… %d%%", window->review.progress / 10);
    }
}
