#include "engine_options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../../common/verdicts.h"
#include "../terminal/terminal.h"

#define MIB ((int64_t)1 << 20)
#define GIB ((int64_t)1 << 30)

/* A list of units ends with a NULL name. The one named "" is that of a bare number. */
struct unit {
    const char *name;
    int64_t size;
};

/* Reads a number with a unit, such as "1.5s", into the flag's target. */
static bool read_amount(const struct flag *flag, const char *text, const struct unit *units)
{
    char *end;
    double number = strtod(text, &end);

    if (end == text || end != text + strspn(text, "0123456789."))
        return false;
    end += strspn(end, " ");
    while (units->name && strcasecmp(end, units->name) != 0)
        units++;

    double amount = number * (double)units->size;
    if (!units->name || amount < (double)flag->least || amount > (double)flag->most)
        return false;
    *(int64_t *)flag->target = (int64_t)(amount + 0.5);
    return true;
}

static bool read_time(const struct flag *flag, const char *text, struct phrase *expected)
{
    static const struct unit units[] = {{"", 1000},     {"ms", 1},      {"s", 1000}, {"m", 60000},
                                        {"min", 60000}, {"h", 3600000}, {NULL, 0}};

    if (strcasecmp(text, "unlimited") == 0) {
        *(int64_t *)flag->target = TTT_UNLIMITED;
        return true;
    }
    return read_amount(flag, text, units) ||
           fail(expected, "a time such as 2, 0.5, 200ms or 3m, or 'unlimited'");
}

static bool read_nodes(const struct flag *flag, const char *text, struct phrase *expected)
{
    static const struct unit units[] = {{"", 1}, {"k", 1000}, {"M", 1000000}, {NULL, 0}};

    return read_amount(flag, text, units) ||
           fail(expected, "a count from 1 to 2000M, such as 500 or 20k");
}

static bool read_memory(const struct flag *flag, const char *text, struct phrase *expected)
{
    static const struct unit units[] = {{"", MIB},  {"M", MIB},  {"MB", MIB},  {"MiB", MIB},
                                        {"G", GIB}, {"GB", GIB}, {"GiB", GIB}, {NULL, 0}};

    return read_amount(flag, text, units) || fail(expected, "a size from 1M to 1024G");
}

static bool read_integer(const struct flag *flag, const char *text, struct phrase *expected)
{
    return parse_integer(text, flag->least, flag->most, flag->target) ||
           fail(expected, "a number from %lld to %lld", (long long)flag->least,
                (long long)flag->most);
}

struct engine_options engine_defaults(int64_t usual_time_ms)
{
    return (struct engine_options){NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN,
                                   NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, usual_time_ms};
}

void add_engine_flags(struct parser *parser, struct engine_options *options, const char *time_help)
{
    const struct flag flags[] = {
        {"time", 't', "SECONDS", time_help, read_time, &options->time_ms, 0, TTT_UNLIMITED},
        {"nodes", 0, "N", "stop after N positions, such as 500k", read_nodes, &options->nodes, 1,
         2000000000},
        {"depth", 0, "N", "look at most N moves ahead", read_integer, &options->depth, 1,
         TTT_MAX_CELLS},
        {"threads", 'j', "N", "search on N threads (default 1)", read_integer, &options->threads, 1,
         64},
        {"memory", 0, "SIZE", "memory for the search, such as 256M or 1G", read_memory,
         &options->memory, MIB, 1024 * GIB},
        {"seed", 0, "N", "make the random choices repeatable", read_integer, &options->seed, 0,
         INT64_MAX},
    };

    add_heading(parser, "Engine");
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        add_flag(parser, flags[i]);
}

static bool read_horizon(const struct flag *flag, const char *text, struct phrase *expected)
{
    *(int64_t *)flag->target = TTT_UNLIMITED;
    return strcasecmp(text, "unlimited") == 0 ||
           parse_integer(text, flag->least, flag->most, flag->target) ||
           fail(expected, "a number from 1 to %d, or 'unlimited'", (int)flag->most);
}

void add_horizon_flag(struct parser *parser, struct engine_options *options)
{
    add_flag(parser,
             (struct flag){"horizon", 0, "N", "blame nobody for what lies over N moves ahead",
                           read_horizon, &options->horizon, 1, TTT_MAX_HISTORY});
}

static void set_option(ttt_engine *engine, int option, const char *name, int64_t value)
{
    int error = value == NOT_GIVEN ? TTT_OK : ttt_engine_set(engine, option, value);

    if (error)
        usage_error("this build of the library refuses that --%s: %s", name, ttt_strerror(error));
}

ttt_engine *create_engine(const struct engine_options *options)
{
    ttt_engine *engine = need(ttt_engine_create());
    int64_t time_ms = options->time_ms;

    /* A limit on nodes or depth is asked for to get the same answer on every machine. */
    if (time_ms == NOT_GIVEN)
        time_ms = options->nodes == NOT_GIVEN && options->depth == NOT_GIVEN
                      ? options->usual_time_ms
                      : TTT_UNLIMITED;
    set_option(engine, TTT_OPT_TIME_MS, "time", time_ms);
    set_option(engine, TTT_OPT_NODES, "nodes", options->nodes);
    set_option(engine, TTT_OPT_DEPTH, "depth", options->depth);
    set_option(engine, TTT_OPT_THREADS, "threads", options->threads);
    set_option(engine, TTT_OPT_MEMORY, "memory", options->memory);
    set_option(engine, TTT_OPT_SEED, "seed", options->seed);
    set_option(engine, TTT_OPT_HORIZON, "horizon", options->horizon);
    return engine;
}

int parse_level(const char *text)
{
    int64_t level = level_named(text);

    if (level >= 0)
        return (int)level;
    return parse_integer(text, 0, TTT_LEVEL_BEST, &level) ? (int)level : -1;
}
