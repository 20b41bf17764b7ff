/* The options that limit a search: --time, --nodes, --depth, --threads, --memory and --seed. */
#ifndef CLI_ENGINE_OPTIONS_H
#define CLI_ENGINE_OPTIONS_H

#include <ttt.h>

#include "parser.h"

#define NOT_GIVEN (-1)

struct engine_options {
    int64_t time_ms, nodes, depth, threads, memory, seed, horizon;
    int64_t usual_time_ms; /* holds if none of the first three is given */
};

/* Options of which none is given yet. */
struct engine_options engine_defaults(int64_t usual_time_ms);

/* `time_help` says what the time is for, and its default. */
void add_engine_flags(struct parser *parser, struct engine_options *options, const char *time_help);

/* --horizon, for the commands that give verdicts. */
void add_horizon_flag(struct parser *parser, struct engine_options *options);

/* A new engine, or the end of the program. */
ttt_engine *create_engine(const struct engine_options *options);

/* The level for a name such as "easy", or for "0" to "20"; otherwise -1. */
int parse_level(const char *text);

#endif
