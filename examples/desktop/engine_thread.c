#include "engine_thread.h"

#include <gio/gio.h>

enum {
    MEMORY = 64 << 20,
    FIRST_SLICE_MS = 40, /* they double from here */
    LONGEST_SLICE_MS = 640,
    REPLY_MS = 100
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

static void send_answer(const Job *job)
{
    Job *copy = g_memdup2(job, sizeof *job);
    gint64 wait_ms = job->earliest_ms - now_ms();

    copy->question.match = NULL;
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
        line->length = ttt_engine_variation(engine, answer->count, line->cells, MAX_LINE_LENGTH);
        if (line->length <= 0)
            break;
    }
}

static void analyse(ttt_engine *engine, Job *job)
{
    Answer *answer = &job->answer;

    for (int spent = 0, slice = FIRST_SLICE_MS;; slice = MIN(2 * slice, LONGEST_SLICE_MS)) {
        ttt_engine_set(engine, TTT_OPT_TIME_MS, slice);
        take_result(answer, engine,
                    spent ? ttt_engine_resume(engine)
                          : ttt_engine_analyze(engine, answer->game, MAX_LINES));
        spent += slice;
        if (answer->result < 0 || answer->done || spent >= job->question.milliseconds ||
            g_cancellable_is_cancelled(job->cancel))
            return;
        send_answer(job);
    }
}

/* A depth-limited search may give no reply to the move, but a puzzle has to show one. */
static void add_reply(ttt_engine *engine, const ttt_game *game, Line *line)
{
    g_autoptr(ttt_game) after = copy_of_game(game);

    ttt_game_move(after, line->cells[0]);
    ttt_engine_set(engine, TTT_OPT_DEPTH, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, REPLY_MS);
    line->cells[1] = ttt_engine_choose(engine, after);
    line->length += line->cells[1] >= 0;
}

static void judge(ttt_engine *engine, Job *job)
{
    Answer *answer = &job->answer;

    take_result(answer, engine, ttt_engine_judge(engine, answer->game, job->question.cell));
    if (answer->result < 0)
        return;
    answer->judgement = judgement_of(engine, answer->result);
    if (job->question.plies && answer->lines[1].length == 1)
        add_reply(engine, answer->game, &answer->lines[1]);
}

static int is_cancelled(void *cancel)
{
    return g_cancellable_is_cancelled(cancel);
}

static void run_job(ttt_engine *engine, Job *job)
{
    Question question = job->question;
    Answer *answer = &job->answer;
    gboolean exact = question.plies && question.kind != ASK_PUZZLE;

    ttt_engine_on_progress(engine, is_cancelled, job->cancel);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, question.milliseconds);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, exact);
    ttt_engine_set(engine, TTT_OPT_DEPTH, exact ? question.plies : TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_LEVEL, question.match ? question.level : TTT_LEVEL_BEST);
    if (question.kind == ASK_ACTION)
        answer->result = ttt_engine_choose_in_match(engine, question.match);
    else if (question.kind == ASK_ANALYSIS)
        analyse(engine, job);
    else if (question.kind == ASK_PROOF)
        take_result(answer, engine, ttt_engine_solve(engine, answer->game));
    else if (question.kind == ASK_VERDICT)
        judge(engine, job);
    else
        take_result(answer, engine, ttt_engine_make_puzzle(engine, answer->game, question.plies));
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
