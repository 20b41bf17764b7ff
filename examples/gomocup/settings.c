#include "settings.h"
#include "lines.h"

/* The longest time that a match takes. */
#define MOST_MS 999999999

#define KIB INT64_C(1024)
#define MIB (1024 * KIB)

/* For a manager that sets no limit of any kind. */
#define DEFAULT_MOVE_MS 1000

/* What the process needs beside the engine's memory: code, libraries and stacks. */
#define PROCESS_BYTES (4 * MIB)
#define THREAD_BYTES (256 * KIB)

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    if (value < least)
        return least;
    return value < most ? value : most;
}

struct settings settings_default(void)
{
    return (struct settings){
        .timeout_turn = NOT_SAID,
        .time_left = TTT_UNLIMITED,
        .thread_num = 1,
        .game_type = NOT_SAID,
    };
}

void settings_reset_clock(struct settings *settings)
{
    settings->time_left = settings->timeout_match > 0 ? settings->timeout_match : TTT_UNLIMITED;
}

void settings_spend_time(struct settings *settings, int64_t ms)
{
    if (settings->time_left > 0 && settings->time_left < TTT_UNLIMITED)
        settings->time_left -= ms;
}

bool settings_read(struct settings *settings, const char *text)
{
    const struct {
        const char *key;
        int64_t *value;
    } fields[] = {
        {"timeout_turn", &settings->timeout_turn},
        {"timeout_match", &settings->timeout_match},
        {"time_left", &settings->time_left},
        {"max_memory", &settings->max_memory},
        {"max_node", &settings->max_node},
        {"max_depth", &settings->max_depth},
        {"thread_num", &settings->thread_num},
        {"rule", &settings->rule},
        {"game_type", &settings->game_type},
        {"show_detail", &settings->show_detail},
        {"time_increment", &settings->time_increment},
        {"hash_size", &settings->hash_size},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const char *number = after_word(text, fields[i].key);
        int64_t value;
        if (!number)
            continue;
        if (read_numbers(number, &value, 1) != 1)
            return false;
        bool new_match_time = fields[i].value == &settings->timeout_match;
        *fields[i].value = value;
        if (new_match_time)
            settings_reset_clock(settings);
    }
    return true;
}

/* In these the protocol's 0, and Yixin-Board's -1, lift the limit. */
static int64_t count_limit(int64_t count)
{
    return count > 0 && count < TTT_UNLIMITED ? count : TTT_UNLIMITED;
}

static int time_limit(int64_t ms, int64_t spent_ms)
{
    return ms > MOST_MS ? TTT_UNLIMITED : (int)clamp(clamp(ms, 0, MOST_MS) - spent_ms, 1, MOST_MS);
}

void settings_set_clock(const struct settings *settings, int64_t spent_ms, ttt_match *match)
{
    int game_ms = time_limit(settings->time_left, spent_ms);
    int increment_ms =
        game_ms == TTT_UNLIMITED ? 0 : (int)clamp(settings->time_increment, 0, MOST_MS);
    int64_t move_ms = settings->timeout_turn;
    if (move_ms == NOT_SAID) {
        bool limited = game_ms < TTT_UNLIMITED || count_limit(settings->max_node) < TTT_UNLIMITED ||
                       count_limit(settings->max_depth) < TTT_UNLIMITED;
        move_ms = limited ? TTT_UNLIMITED : DEFAULT_MOVE_MS;
    }
    ttt_match_set_clock(match, game_ms, increment_ms, time_limit(move_ms, spent_ms));
}

/*
 * A table that a move has no time to fill only costs page faults. The size follows the limits
 * that stay the same through a game, since the engine forgets what it knows when it changes.
 */
static int64_t useful_memory(const struct settings *settings, int64_t threads)
{
    int64_t move_ms = settings->timeout_turn == NOT_SAID ? DEFAULT_MOVE_MS : settings->timeout_turn;
    if (settings->timeout_match > 0)
        move_ms = clamp(move_ms, 0, settings->timeout_match / 20);
    return clamp(clamp(move_ms, 0, TTT_UNLIMITED) * threads * 32 * KIB, 16 * MIB, 256 * MIB);
}

const char *settings_apply(const struct settings *settings, ttt_engine *engine)
{
    /* Threads are a permission: a library built without them plays on with one. */
    ttt_engine_set(engine, TTT_OPT_THREADS, clamp(settings->thread_num, 1, 64));
    int64_t threads = ttt_engine_get(engine, TTT_OPT_THREADS);

    int64_t memory = useful_memory(settings, threads);
    if (settings->hash_size > 0)
        memory = clamp(settings->hash_size, KIB, TTT_UNLIMITED) * KIB;
    if (settings->max_memory > 0)
        memory = clamp(settings->max_memory - PROCESS_BYTES - threads * THREAD_BYTES, 0, memory);
    if (memory != ttt_engine_get(engine, TTT_OPT_MEMORY) &&
        ttt_engine_set(engine, TTT_OPT_MEMORY, memory) != TTT_OK)
        return "max_memory is too small";

    ttt_engine_set(engine, TTT_OPT_NODES, count_limit(settings->max_node));
    ttt_engine_set(engine, TTT_OPT_DEPTH, count_limit(settings->max_depth));
    return NULL;
}
