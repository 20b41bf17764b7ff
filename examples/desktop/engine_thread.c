#include "engine_thread.h"

#include <gio/gio.h>

enum {
    MEMORY = 64 << 20,
    FIRST_SLICE_MS = 40, /* they double from here */
    LONGEST_SLICE_MS = 640,
    REVIEW_SLICE_MS = 200,
    CHECK_SLICE_MS = 2000
};

struct EngineThread {
    GThreadPool *pool;
    ttt_engine *engine; /* only the thread uses it */
    GCancellable *current;
    void *data;
};

/* A question for the thread, or its answer for the main loop. */
typedef struct Job {
    Question question;
    Answer answer;
    gint64 earliest_ms;
    GCancellable *cancel;
    AnswerFunc *answered;
    void *data;
} Job;

static void free_job(void *data)
{
    Job *job = data;

    ttt_match_destroy(job->question.match);
    ttt_game_destroy(job->answer.game);
    ttt_engine_destroy(job->answer.reviewer);
    g_object_unref(job->cancel);
    g_free(job);
}

static gboolean deliver(void *data)
{
    const Job *job = data;

    if (!g_cancellable_is_cancelled(job->cancel))
        job->answered(&job->answer, job->data);
    return G_SOURCE_REMOVE;
}

/* ---- On the engine's thread ------------------------------------------------------------------ */

static void send_answer(Job *job)
{
    Job *copy = g_memdup2(job, sizeof *job);
    gint64 wait_ms = job->earliest_ms - now_ms();

    copy->question.match = NULL;
    job->answer.reviewer = NULL;
    copy->answer.game = copy_of_game(job->answer.game);
    g_object_ref(copy->cancel);
    g_timeout_add_full(G_PRIORITY_DEFAULT, (guint)MAX(wait_ms, 0), deliver, copy, free_job);
}

static void take_result(Answer *answer, const ttt_engine *engine, int result)
{
    answer->result = result;
    answer->done = ttt_engine_info(engine, 0, TTT_INFO_DONE) == 1;
    answer->depth = (int)ttt_engine_info(engine, 0, TTT_INFO_DEPTH);
    for (answer->count = 0; result >= 0 && answer->count < MAX_LINES; answer->count++) {
        Line *line = &answer->lines[answer->count];

        line->move = ranked_at(engine, answer->count);
        line->length = ttt_engine_variation(engine, answer->count, line->cells, TTT_MAX_HISTORY);
        if (line->length <= 0)
            break;
    }
    for (int rank = 0; rank <= TTT_MAX_CELLS; rank++)
        answer->ranked[rank] = (int32_t)ttt_engine_info(engine, rank, TTT_INFO_CELL);
}

static void analyse(ttt_engine *engine, Job *job)
{
    Answer *answer = &job->answer;

    for (int spent = 0, slice = FIRST_SLICE_MS;; slice = MIN(2 * slice, LONGEST_SLICE_MS)) {
        ttt_engine_set(engine, TTT_OPT_TIME_MS, slice);
        take_result(answer, engine,
                    spent ? ttt_engine_resume(engine)
                          : ttt_engine_analyze(engine, answer->game, job->question.count));
        spent += slice;
        if (answer->result < 0 || answer->done || spent >= job->question.milliseconds ||
            g_cancellable_is_cancelled(job->cancel))
            return;
        send_answer(job);
    }
}

static int is_cancelled(void *cancel)
{
    return g_cancellable_is_cancelled(cancel);
}

static void check(ttt_engine *engine, Job *job)
{
    Answer *answer = &job->answer;

    ttt_engine_set(engine, TTT_OPT_TIME_MS, CHECK_SLICE_MS);
    take_result(
        answer, engine,
        ttt_engine_check_answer(engine, answer->game, job->question.cell, job->question.plies));
    while (answer->result == TTT_PUZZLE_UNKNOWN && !answer->done && !is_cancelled(job->cancel)) {
        send_answer(job);
        take_result(answer, engine, ttt_engine_resume(engine));
    }
}

/* It has an engine of its own, which then goes to the main thread to annotate a record. */
static void review(Job *job)
{
    Answer *answer = &job->answer;
    ttt_engine *engine = allocated(ttt_engine_create());

    ttt_engine_on_progress(engine, is_cancelled, job->cancel);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, REVIEW_SLICE_MS);
    ttt_engine_set(engine, TTT_OPT_HORIZON, job->question.plies);
    answer->result = ttt_engine_review(engine, job->question.match, job->question.count);
    while (answer->result >= 0 && ttt_engine_info(engine, 0, TTT_INFO_DONE) != 1 &&
           !is_cancelled(job->cancel)) {
        answer->progress = ttt_engine_review_info(engine, 0, 0, TTT_REVIEW_PROGRESS);
        send_answer(job);
        answer->result = ttt_engine_resume(engine);
    }
    answer->reviewer = engine;
}

static void run_job(ttt_engine *engine, Job *job)
{
    Question question = job->question;
    Answer *answer = &job->answer;

    ttt_engine_on_progress(engine, is_cancelled, job->cancel);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, question.milliseconds);
    ttt_engine_set(engine, TTT_OPT_FOLD, question.count == MAX_LINES);
    switch (question.kind) {
    case ASK_ACTION:
        ttt_engine_set(engine, TTT_OPT_LEVEL, question.level);
        answer->result = ttt_engine_choose_in_match(engine, question.match);
        break;
    case ASK_DELAY:
        answer->result = question.cell;
        break;
    case ASK_ANALYSIS:
        analyse(engine, job);
        break;
    case ASK_PROOF:
        take_result(answer, engine, ttt_engine_solve(engine, answer->game));
        break;
    case ASK_DEFENCES:
        take_result(answer, engine, ttt_engine_defences(engine, answer->game));
        break;
    case ASK_REVIEW:
        review(job);
        break;
    case ASK_CHECK:
        check(engine, job);
        break;
    case ASK_PUZZLE:
        ttt_engine_set(engine, TTT_OPT_DIFFICULTY, question.level);
        take_result(answer, engine, ttt_engine_make_puzzle(engine, answer->game, question.plies));
        break;
    }
    answer->last = TRUE;
    send_answer(job);
}

static void work(void *data, void *engine)
{
    Job *job = data;

    if (!g_cancellable_is_cancelled(job->cancel))
        run_job(engine, job);
    free_job(job);
}

/* ---- On the main thread ---------------------------------------------------------------------- */

EngineThread *engine_thread_new(void *data)
{
    EngineThread *thread = g_new(EngineThread, 1);
    ttt_engine *engine = allocated(ttt_engine_create());

    ttt_engine_set(engine, TTT_OPT_MEMORY, MEMORY);
    *thread = (EngineThread){g_thread_pool_new(work, engine, 1, FALSE, NULL), engine, NULL, data};
    return thread;
}

void engine_thread_stop(EngineThread *thread)
{
    g_cancellable_cancel(thread->current);
    g_clear_object(&thread->current);
}

void engine_thread_free(EngineThread *thread)
{
    engine_thread_stop(thread);
    g_thread_pool_free(thread->pool, FALSE, TRUE);
    ttt_engine_destroy(thread->engine);
    g_free(thread);
}

void engine_thread_ask(EngineThread *thread, const ttt_game *game, Question question,
                       AnswerFunc *answered)
{
    Job *job = g_new(Job, 1);

    engine_thread_stop(thread);
    thread->current = g_cancellable_new();
    *job = (Job){question,
                 {.game = copy_of_game(game)},
                 now_ms() + question.min_ms,
                 g_object_ref(thread->current),
                 answered,
                 thread->data};
    if (question.match) {
        job->question.match = allocated(ttt_match_create());
        checked(ttt_match_copy(job->question.match, question.match));
    }
    g_thread_pool_push(thread->pool, job, NULL);
}
