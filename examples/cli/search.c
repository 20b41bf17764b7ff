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
    struct finding best = finding_at(watch->engine, 0);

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

struct finding finding_at(const ttt_engine *engine, int rank)
{
    return (struct finding){(int)ttt_engine_info(engine, rank, TTT_INFO_CELL),
                            (int)ttt_engine_info(engine, rank, TTT_INFO_OUTCOME),
                            (int)ttt_engine_info(engine, rank, TTT_INFO_PLIES),
                            (int)ttt_engine_info(engine, rank, TTT_INFO_SCORE)};
}

const char *outcome_name(int outcome)
{
    switch (outcome) {
    case TTT_OUTCOME_LOSS:
        return "loss";
    case TTT_OUTCOME_DRAW:
        return "draw";
    case TTT_OUTCOME_WIN:
        return "win";
    default:
        return "unknown";
    }
}

int opposite_outcome(int outcome)
{
    if (outcome == TTT_OUTCOME_WIN)
        return TTT_OUTCOME_LOSS;
    return outcome == TTT_OUTCOME_LOSS ? TTT_OUTCOME_WIN : outcome;
}

struct phrase describe_proof(struct finding finding)
{
    if (finding.outcome <= TTT_OUTCOME_UNKNOWN)
        return safe_text("");
    if (finding.plies <= 0)
        return safe_text(outcome_name(finding.outcome));
    return make_phrase("%s in %d", outcome_name(finding.outcome), (finding.plies + 1) / 2);
}

struct phrase describe_worth(struct finding finding)
{
    if (finding.outcome > TTT_OUTCOME_UNKNOWN)
        return describe_proof(finding);

    /* From 1 to 99, so that an estimate does not read as a certainty. */
    int percent = (finding.score + 5) / 10;
    return make_phrase("%d%%", percent + (percent == 0) - (percent == 100));
}

struct phrase describe_variation(const ttt_engine *engine, const ttt_game *game, int rank, int most)
{
    int32_t cells[2 * TTT_MAX_CELLS];
    int length = ttt_engine_variation(engine, rank, cells, sizeof cells / sizeof *cells);
    struct phrase line = {""};

    for (int i = 0; i < length && i <= most; i++)
        line = make_phrase("%s%s%s", line.text, i ? " " : "",
                           i < most ? cell_name(game, cells[i]).text : "...");
    return line;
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
