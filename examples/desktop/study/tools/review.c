/* Review: the engine judges a line's moves in turn, and all that it notes is one step of undo. */
#include "../window.h"

enum {
    VERDICT_MS = 200,
    BETTER_PLIES = 7 /* of a better line, unless it is a proven win */
};

static void judge_next(StudyWindow *window);

static const Ply *current_ply(const Review *review)
{
    return &g_array_index(review->plies, Ply, review->next);
}

static void record_verdict(StudyWindow *window, const Answer *answer)
{
    Study *study = window->study;
    Review *review = &window->review;
    const Ply *ply = current_ply(review);
    const Line *best = &answer->lines[0];

    if (review->judged++ > 0)
        journal_reopen(study->journal);
    else
        study_begin(study);
    review->counts[answer->result]++;
    annotate_move(study, ply, answer->game, answer->judgement);
    if (answer->result >= TTT_VERDICT_INACCURACY)
        study_add_line(study, ttt_record_parent(study->record, ply->node), best->cells,
                       best->move.outcome == TTT_OUTCOME_WIN ? best->length
                                                             : MIN(best->length, BETTER_PLIES));
    study_end(study, study_node(study));
}

static void on_judged(const Answer *answer, void *data)
{
    StudyWindow *window = data;

    if (answer->result >= 0) /* a move against the rules gets no verdict */
        record_verdict(window, answer);
    window->review.next++;
    judge_next(window);
    study_refresh(window);
}

static void judge_next(StudyWindow *window)
{
    const Study *study = window->study;
    const Review *review = &window->review;

    if (review->next == (int)review->plies->len) {
        stop_review(window);
        return;
    }

    g_autoptr(ttt_game) before = copy_of_game(study->game);
    const Ply *ply = current_ply(review);

    ttt_record_replay_to(study->record, ttt_record_parent(study->record, ply->node), before);
    engine_thread_ask(
        window->engine, before,
        (Question){.kind = ASK_VERDICT, .milliseconds = VERDICT_MS, .cell = ply->cell}, on_judged);
}

void start_review(StudyWindow *window)
{
    const Study *study = window->study;
    int preset = ttt_record_preset_moves(study->record, study_ply(study, study_last(study))->node);

    stop_analysis(window);
    window->task = TASK_REVIEW;
    window->review = (Review){.plies = g_array_new(FALSE, FALSE, sizeof(Ply))};
    for (int i = 1; i <= study_last(study); i++)
        if (study_ply(study, i)->cell >= 0 && preset-- <= 0)
            g_array_append_vals(window->review.plies, study_ply(study, i), 1);
    judge_next(window);
}

void show_review(StudyWindow *window)
{
    const Review *review = &window->review;
    GtkWidget *bar = study_widget(window, "progress");

    gtk_widget_set_visible(bar, window->task == TASK_REVIEW);
    if (window->task == TASK_REVIEW) {
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar),
                                      (double)review->next / review->plies->len);
        study_note(window, "Reviewing move %d of %u…", review->next + 1, review->plies->len);
    }
}
