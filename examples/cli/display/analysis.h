/* One search of one position, as ttt analyze and ttt solve both make and print it. */
#ifndef CLI_ANALYSIS_H
#define CLI_ANALYSIS_H

#include "../options/engine_options.h"
#include "progress.h"

struct analysis {
    struct engine_options limits;
    bool json, shortest;
    ttt_game *game;
    ttt_engine *engine;
    struct progress progress;
};

/* Reads the command line and the position, and readies the engine. */
void begin_analysis(struct analysis *analysis, struct parser *parser, const char *time_help,
                    int argc, char **argv);
int end_analysis(struct analysis *analysis);

/* The board with the first `count` ranks numbered; and the nodes, time and depth. */
void print_position(const struct analysis *analysis, int count);
void print_effort(const struct analysis *analysis);

void print_line_json(const struct analysis *analysis, int rank);

/* Closes the object, with a lower bound for each of `count` ranks, or for the position if 0. */
void end_json(const struct analysis *analysis, int count);

#endif
