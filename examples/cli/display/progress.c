#include "progress.h"

#include "../../common/games.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"

#define UPDATE_INTERVAL_MS 100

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
    return was_interrupted() || deferred_signal();
}

void begin_progress(struct progress *progress)
{
    forget_interrupt();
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
