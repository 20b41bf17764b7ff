#include "search.h"

#include <signal.h>

#include "../common/games.h"
#include "terminal.h"

#define UPDATE_INTERVAL_MS 100

static volatile sig_atomic_t interrupted;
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

static struct phrase best_so_far(const struct watch *watch)
{
    struct ranked_move best = ranked_at(watch->engine, 0);

    if (best.cell < 0)
        return safe_text("");
    return make_phrase(", depth %d: %s  %s", (int)ttt_engine_info(watch->engine, 0, TTT_INFO_DEPTH),
                       describe_worth(best).text,
                       describe_variation(watch->engine, watch->game, 0, 6).text);
}

static int on_progress(void *data)
{
    struct watch *watch = data;
    int64_t now_ms = ttt_engine_info(watch->engine, 0, TTT_INFO_TIME_MS);

    if (now_ms >= watch->next_update_ms) {
        watch->next_update_ms = now_ms + UPDATE_INTERVAL_MS;
        show_status("%s... %s%s", watch->activity, describe_effort(watch->engine).text,
                    watch->shows_findings ? best_so_far(watch).text : "");
    }
    return interrupted;
}

void begin_watch(struct watch *watch)
{
    interrupted = 0;
    watch->next_update_ms = UPDATE_INTERVAL_MS;
    ttt_engine_on_progress(watch->engine, on_progress, watch);
}

void end_watch(struct watch *watch)
{
    ttt_engine_on_progress(watch->engine, NULL, NULL);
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
