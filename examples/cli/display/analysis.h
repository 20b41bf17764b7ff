/* One search of one position, as ttt analyze, solve and judge make and print it. */
#ifndef CLI_ANALYSIS_H
#define CLI_ANALYSIS_H

#include "../options/engine_options.h"
#include "progress.h"

struct analysis {
    struct engine_options limits;
    bool json, shortest;
    bool is_verdict; /* so that a game against an easy level brings its horizon */
    ttt_game *game;
    ttt_engine *engine;
    struct progress progress;
};

/* The first reads the command line and the position. The second dies of a game that is over. */
void read_analysis(struct analysis *analysis, struct parser *parser, const char *time_help,
                   int argc, char **argv);
void begin_analysis(struct analysis *analysis);
int end_analysis(struct analysis *analysis);

/* Exits, and blames `option`, if the game is a variant. */
void require_threats(const ttt_game *game, const char *option);

/* The board with the first `count` ranks numbered; and the nodes, time and depth. */
void print_position(const struct analysis *analysis, int count);
void print_effort(const struct analysis *analysis);

/* A winning line that stops short of five ends where X could block only by a foul. This says so. */
void tell_forbidden_block(const ttt_game *game, const int32_t *line, int length);

void print_line_json(const struct analysis *analysis, int rank);

/* Closes the object, with a lower bound for each of `count` ranks, or for the position if -1. */
void end_json(const struct analysis *analysis, int count);

#endif
