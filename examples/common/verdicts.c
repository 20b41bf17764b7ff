#include "verdicts.h"

#include <strings.h>

#include "games.h"

static const struct named_level {
    const char *name;
    int from, level; /* it names the levels from here on, and typed it means this one */
} named_levels[] = {
    {"easy", TTT_LEVEL_EASY, TTT_LEVEL_EASY},
    {"medium", TTT_LEVEL_MEDIUM, TTT_LEVEL_MEDIUM},
    {"hard", TTT_LEVEL_HARD, TTT_LEVEL_HARD},
    {"keen", 11, 12},
    {"strong", 13, 14},
    {"expert", 15, 16},
    {"master", 17, 18},
    {"best", 19, TTT_LEVEL_BEST},
};

enum {
    NAMED_LEVELS = sizeof named_levels / sizeof *named_levels
};

const char *level_name(int level)
{
    int i = NAMED_LEVELS - 1;

    while (i > 0 && named_levels[i].from > level)
        i--;
    return named_levels[i].name;
}

int level_named(const char *name)
{
    for (int i = 0; i < NAMED_LEVELS; i++)
        if (strcasecmp(name, named_levels[i].name) == 0)
            return named_levels[i].level;
    return -1;
}

struct ranked_move ranked_at(const ttt_engine *engine, int rank)
{
    return (struct ranked_move){(int)ttt_engine_info(engine, rank, TTT_INFO_CELL),
                                (int)ttt_engine_info(engine, rank, TTT_INFO_OUTCOME),
                                (int)ttt_engine_info(engine, rank, TTT_INFO_PLIES),
                                (int)ttt_engine_info(engine, rank, TTT_INFO_MIN_PLIES),
                                (int)ttt_engine_info(engine, rank, TTT_INFO_SCORE)};
}

const char *outcome_name(int outcome)
{
    static const char *const names[] = {"unknown", "loss", "draw", "win"};

    return names[outcome > 0 ? outcome : TTT_OUTCOME_UNKNOWN];
}

/* A last reply adds a ply to X's win, but no move. */
int winning_moves(struct ranked_move move)
{
    return (move.plies + (move.outcome == TTT_OUTCOME_WIN)) / 2;
}

const char *bound_word(struct ranked_move move)
{
    return move.plies <= move.min_plies || winning_moves(move) <= 1 ? "in" : "within";
}

struct phrase describe_proof(struct ranked_move move)
{
    if (move.outcome <= TTT_OUTCOME_UNKNOWN)
        return safe_text("");
    if (winning_moves(move) == 0)
        return safe_text(outcome_name(move.outcome));
    return make_phrase("%s %s %d", outcome_name(move.outcome), bound_word(move),
                       winning_moves(move));
}

struct phrase describe_worth(struct ranked_move move)
{
    if (move.outcome > TTT_OUTCOME_UNKNOWN)
        return describe_proof(move);

    /* From 1 to 99, so that an estimate does not read as a certainty. */
    int percent = (move.score + 5) / 10;
    return make_phrase("%d%%", percent + (percent == 0) - (percent == 100));
}

struct phrase describe_line(const ttt_game *game, const int32_t *cells, int length, int most)
{
    struct phrase line = {""};

    for (int i = 0; i < length && i <= most; i++)
        line = join_phrases(line, " ", i < most ? brief_move(game, cells[i]) : safe_text("..."));
    return line;
}

struct phrase describe_variation(const ttt_engine *engine, const ttt_game *game, int rank, int most)
{
    int32_t cells[TTT_MAX_HISTORY];
    int length = ttt_engine_variation(engine, rank, cells, TTT_MAX_HISTORY);

    return describe_line(game, cells, length, most);
}
