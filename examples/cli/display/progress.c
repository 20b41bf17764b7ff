#include "progress.h"

#include <signal.h>

#include "../../common/games.h"
#include "../terminal/terminal.h"

#define UPDATE_INTERVAL_MS 100

static volatile sig_atomic_t interrupted, deferred;
static struct sigaction before_catching;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

void catch_interrupt(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};

    interrupted = 0;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, NULL, &before_catching);
    if (before_catching.sa_handler != SIG_IGN) /* as it is for a script's background job */
        sigaction(SIGINT, &action, NULL);
}

void release_interrupt(void)
{
    sigaction(SIGINT, &before_catching, NULL);
}

bool was_interrupted(void)
{
    return interrupted;
}

static void note_ending(int signal_number)
{
    deferred = signal_number;
}

void defer_ending_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    static bool is_done;

    for (size_t i = 0; i < sizeof signals / sizeof *signals && !is_done; i++)
        if (signal(signals[i], note_ending) == SIG_IGN)
            signal(signals[i], SIG_IGN);
    is_done = true;
}

int deferred_signal(void)
{
    return deferred;
}

static struct phrase best_so_far(const struct progress *progress)
{
    struct ranked_move best = ranked_at(progress->engine, 0);

    if (best.cell < 0)
        return safe_text("");
    return make_phrase(
        ", depth %d: %s  %s", (int)ttt_engine_info(progress->engine, 0, TTT_INFO_DEPTH),
        describe_worth(best).text, describe_variation(progress->engine, progress->game, 0, 6).text);
}

static int on_progress(void *data)
{
    struct progress *progress = data;
    int64_t elapsed_ms = ttt_engine_info(progress->engine, 0, TTT_INFO_TIME_MS);

    if (elapsed_ms >= progress->next_update_ms) {
        progress->next_update_ms = elapsed_ms + UPDATE_INTERVAL_MS;
        show_status(make_phrase("%s... %s%s", progress->activity,
                                describe_effort(progress->engine).text,
                                progress->shows_findings ? best_so_far(progress).text : ""));
    }
    return interrupted || deferred;
}

void begin_progress(struct progress *progress)
{
    interrupted = 0;
    progress->next_update_ms = UPDATE_INTERVAL_MS;
    ttt_engine_on_progress(progress->engine, on_progress, progress);
}

void end_progress(struct progress *progress)
{
    ttt_engine_on_progress(progress->engine, NULL, NULL);
    clear_status();
}

static struct phrase rounded(int64_t count)
{
    if (count < 10000)
        return make_phrase("%d", (int)count);
    if (count < 1000000)
        return make_phrase("%dk", (int)(count / 1000));
    return make_phrase("%.1fM", (double)count / 1e6);
}

struct phrase describe_effort(const ttt_engine *engine)
{
    int64_t nodes = ttt_engine_info(engine, 0, TTT_INFO_NODES);

    return make_phrase("%s node%s in %.1f s", rounded(nodes).text, plural(nodes),
                       (double)ttt_engine_info(engine, 0, TTT_INFO_TIME_MS) / 1000);
}
