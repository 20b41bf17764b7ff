/* Each search owns its engine and its game, so a new one never waits for a cancelled one. */
#include "thinker.h"

#include "handles.h"

/* An answer that comes sooner than this is hard for the eye to follow. */
#define SHORTEST_THOUGHT (350 * G_TIME_SPAN_MILLISECOND)

/* With less than this on its clock, the computer has none to spare for the eye. */
#define LEISURE_MS 20000

typedef struct Search {
    ttt_engine *engine;
    ttt_game *game;
    ttt_opening *opening; /* NULL once it is over */
    gboolean hurried;
    ThoughtFunc *done;
    void *data;
} Search;

static int is_cancelled(void *cancel)
{
    return g_cancellable_is_cancelled(cancel);
}

static void run_search(GTask *task, G_GNUC_UNUSED void *source, void *data,
                       G_GNUC_UNUSED GCancellable *cancel)
{
    Search *search = data;
    gint64 earliest = g_get_monotonic_time() + (search->hurried ? 0 : SHORTEST_THOUGHT);
    int move = search->opening ? ttt_engine_choose_action(search->engine, search->opening)
                               : ttt_engine_choose(search->engine, search->game);
    gint64 spare = earliest - g_get_monotonic_time();

    if (spare > 0)
        g_usleep((gulong)spare);
    g_task_return_int(task, move);
}

static void finish_search(GObject *application, GAsyncResult *result, void *data)
{
    Search *search = data;
    g_autoptr(GError) cancelled = NULL;
    int move = (int)g_task_propagate_int(G_TASK(result), &cancelled);

    if (!cancelled)
        search->done(move, search->data);
    ttt_engine_destroy(search->engine);
    ttt_game_destroy(search->game);
    ttt_opening_destroy(search->opening);
    g_free(search);
    g_application_release(G_APPLICATION(application));
}

void think(const ttt_game *game, const struct contest *contest, int level, int milliseconds,
           GCancellable *cancel, ThoughtFunc *done, void *data)
{
    Search *search = g_new(Search, 1);
    *search = (Search){allocated(ttt_engine_create()), copy_of_game(game),
                       .hurried = contest_time_to_flag(contest, game) < LEISURE_MS, .done = done,
                       .data = data};
    if (contest_step(contest, game) != TTT_STEP_OVER)
        search->opening = copy_of_opening(contest->opening);
    ttt_engine_set(search->engine, TTT_OPT_LEVEL, level);
    contest_limit_engine(contest, game, search->engine, milliseconds);
    ttt_engine_on_progress(search->engine, is_cancelled, cancel);

    /* The hold keeps the process from exiting under a running thread. */
    GApplication *application = g_application_get_default();
    g_application_hold(application);
    g_autoptr(GTask) task = g_task_new(application, cancel, finish_search, search);
    g_task_set_task_data(task, search, NULL);
    g_task_run_in_thread(task, run_search);
}
