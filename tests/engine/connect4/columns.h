/* Four in a row by column numbers, for its tests and its benchmark. */
#ifndef TESTS_ENGINE_COLUMNS_H
#define TESTS_ENGINE_COLUMNS_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <ttt.h>

/* A line of Pons's or Tromp's files. */
struct scored {
    char line[64]; /* the columns, then the score */
    int score;
};

static inline bool read_scored(FILE *file, struct scored *scored)
{
    if (!fgets(scored->line, sizeof scored->line, file))
        return false;
    char *end = scored->line;
    while (*end > ' ')
        end++;
    scored->score = (int)strtol(end, NULL, 10);
    *end = '\0';
    return true;
}

/* Starts `game` again and plays columns such as "4453". False if a move is refused. */
static inline bool play_columns(ttt_game *game, int width, int height, const char *columns)
{
    ttt_game_configure(game, width, height, 4, TTT_RULE_GRAVITY);
    bool played = ttt_game_start(game, TTT_X) == TTT_OK;
    for (; played && *columns; columns++)
        played = ttt_game_move(game, ttt_game_drop_cell(game, *columns - '1')) == TTT_OK;
    return played;
}

/* A ranked move's outcome and plies as Pons's score, in a game with so many `empty` cells. */
static inline int score_of_rank(const ttt_engine *engine, int rank, int empty)
{
    int sign = (int)ttt_engine_info(engine, rank, TTT_INFO_OUTCOME) - TTT_OUTCOME_DRAW;
    return sign * ((empty - (int)ttt_engine_info(engine, rank, TTT_INFO_PLIES)) / 2 + 1);
}

#endif
