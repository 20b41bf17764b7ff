#include "analyst.h"

#include <gio/gio.h>

enum {
    MEMORY = 64 << 20,
    FIRST_SLICE_MS = 40, /* they double from here */
    LONGEST_SLICE_MS = 640,
    REPLY_MS = 100
};

struct Analyst {
    GThreadPool *thread;
    ttt_engine *engine; /* the thread's alone */
    GCancellable *current;
    void *data;
};

/* A question on its way out, or an answer on its way back. */
typedef struct Letter {
    Question question;
    Answer answer;
    GCancellable *cancel;
    AnswerFunc *answered;
    void *data;
} Letter;

static void free_letter(void *data)
{
    Letter *letter = data;

    ttt_game_destroy(letter->answer.game);
    g_object_unref(letter->cancel);
    g_free(letter);
}

static gboolean deliver(void *data)
{
    const Letter *letter = data;

    if (!g_cancellable_is_cancelled(letter->cancel))
        letter->answered(&letter->answer, letter->data);
    return G_SOURCE_REMOVE;
}

/* ---- On the engine's thread ------------------------------------------------------------------ */

static void post(const Letter *letter)
{
    Letter *copy = g_new(Letter, 1);

    *copy = *letter;
    copy->answer.game = copy_of_game(letter->answer.game);
    g_object_ref(copy->cancel);
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver, copy, free_letter);
}

static void take_result(Answer *answer, const ttt_engine *engine, int result)
{
    answer->result = result;
    answer->done = ttt_engine_info(engine, 0, TTT_INFO_DONE) == 1;
    answer->depth = (int)ttt_engine_info(engine, 0, TTT_INFO_DEPTH);
    for (answer->count = 0; result >= 0 && answer->count < MOST_LINES; answer->count++) {
        Line *line = &answer->lines[answer->count];

        line->move = ranked_at(engine, answer->count);
        line->length = ttt_engine_variation(engine, answer->count, line->cells, LONGEST_LINE);
        if (line->length <= 0)
            break;
    }
}

static void analyse(ttt_engine *engine, Letter *letter)
{
    Answer *answer = &letter->answer;

    for (int spent = 0, slice = FIRST_SLICE_MS;; slice = MIN(2 * slice, LONGEST_SLICE_MS)) {
        ttt_engine_set(engine, TTT_OPT_TIME_MS, slice);
        take_result(answer, engine,
                    spent ? ttt_engine_resume(engine)
                          : ttt_engine_analyze(engine, answer->game, MOST_LINES));
        spent += slice;
        if (answer->result < 0 || answer->done || spent >= letter->question.milliseconds ||
            g_cancellable_is_cancelled(letter->cancel))
            return;
        post(letter);
    }
}

/* A search to a set depth may stop at the move itself, but a puzzle must answer it. */
static void add_reply(ttt_engine *engine, const ttt_game *game, Line *line)
{
    g_autoptr(ttt_game) after = copy_of_game(game);

    ttt_game_move(after, line->cells[0]);
    ttt_engine_set(engine, TTT_OPT_DEPTH, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, REPLY_MS);
    line->cells[1] = ttt_engine_choose(engine, after);
    line->length += line->cells[1] >= 0;
}

static void judge(ttt_engine *engine, Letter *letter)
{
    Answer *answer = &letter->answer;

    take_result(answer, engine, ttt_engine_judge(engine, answer->game, letter->question.cell));
    if (answer->result < 0)
        return;
    answer->judgement = judgement_of(engine, answer->result);
    if (letter->question.plies && answer->lines[1].length == 1)
        add_reply(engine, answer->game, &answer->lines[1]);
}

static int is_cancelled(void *cancel)
{
    return g_cancellable_is_cancelled(cancel);
}

static void consider(ttt_engine *engine, Letter *letter)
{
    Question question = letter->question;
    Answer *answer = &letter->answer;
    gboolean exact = question.plies && question.kind != ASK_PUZZLE;

    ttt_engine_on_progress(engine, is_cancelled, letter->cancel);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, question.milliseconds);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, exact);
    ttt_engine_set(engine, TTT_OPT_DEPTH, exact ? question.plies : TTT_UNLIMITED);
    if (question.kind == ASK_ANALYSIS)
        analyse(engine, letter);
    else if (question.kind == ASK_PROOF)
        take_result(answer, engine, ttt_engine_solve(engine, answer->game));
    else if (question.kind == ASK_VERDICT)
        judge(engine, letter);
    else
        take_result(answer, engine, ttt_engine_make_puzzle(engine, answer->game, question.plies));
    answer->last = TRUE;
    post(letter);
}

static void work(void *data, void *engine)
{
    Letter *letter = data;

    if (!g_cancellable_is_cancelled(letter->cancel))
        consider(engine, letter);
    free_letter(letter);
}

/* ---- On the main thread ---------------------------------------------------------------------- */

Analyst *analyst_new(void *data)
{
    Analyst *analyst = g_new(Analyst, 1);
    ttt_engine *engine = allocated(ttt_engine_create());

    ttt_engine_set(engine, TTT_OPT_MEMORY, MEMORY);
    *analyst = (Analyst){g_thread_pool_new(work, engine, 1, FALSE, NULL), engine, NULL, data};
    return analyst;
}

void analyst_stop(Analyst *analyst)
{
    g_cancellable_cancel(analyst->current);
    g_clear_object(&analyst->current);
}

void analyst_free(Analyst *analyst)
{
    analyst_stop(analyst);
    g_thread_pool_free(analyst->thread, FALSE, TRUE);
    ttt_engine_destroy(analyst->engine);
    g_free(analyst);
}

void analyst_ask(Analyst *analyst, const ttt_game *game, Question question, AnswerFunc *answered)
{
    Letter *letter = g_new(Letter, 1);

    analyst_stop(analyst);
    analyst->current = g_cancellable_new();
    *letter = (Letter){question,
                       {.game = copy_of_game(game)},
                       g_object_ref(analyst->current),
                       answered,
                       analyst->data};
    g_thread_pool_push(analyst->thread, letter, NULL);
}
