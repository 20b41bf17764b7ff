/* What Yixin-Board and dhbloo's fork of it add to the protocol. */
#include "brain.h"
#include <stdio.h>
#include <string.h>

/* The board's settings dialog offers no more than it is told here. */
static const char *yxshowinfo(struct brain *brain)
{
    (void)brain;
    reply("MESSAGE INFO MAX_THREAD_NUM 64");
    reply("MESSAGE INFO MAX_HASH_SIZE 20"); /* 2^20 KiB */
    return NULL;
}

static const char *yxboard(struct brain *brain)
{
    struct position next;
    const char *error = brain_read_stones(brain, &next, true);
    if (!error)
        brain->position = next;
    return error;
}

static const char *yxshowforbid(struct brain *brain)
{
    const struct position *position = &brain->position;
    const char *error = position->width == 0 ? NO_BOARD : brain_set_up(brain, position);
    if (error)
        return error;
    printf("FORBID ");
    for (int cell = 0; cell < position->width * position->height; cell++) {
        int foul = ttt_game_move_error(brain->game, cell);
        if (foul == TTT_E_OVERLINE || foul == TTT_E_DOUBLE_FOUR || foul == TTT_E_DOUBLE_THREE)
            printf("%02d%02d", cell % position->width, cell / position->width);
    }
    reply(".");
    return NULL;
}

/* ---- Analysis. The board waits for a move at the end of it, and plays that. ------------------ */

static const char *analyze(struct brain *brain, int64_t lines)
{
    if (brain->position.width == 0)
        return NO_BOARD;
    brain->lines_shown = (int)(lines < TTT_MAX_CELLS ? lines : TTT_MAX_CELLS);
    brain->depth_shown = 0;
    const char *error = brain_move(brain, &brain->position);
    brain->lines_shown = 0;
    return error;
}

static const char *yxnbest(struct brain *brain, const char *arguments)
{
    int64_t lines;
    if (read_numbers(arguments, &lines, 1) != 1 || lines < 1)
        return "expected a number of moves";
    return analyze(brain, lines);
}

static const char *yxsearchdefend(struct brain *brain)
{
    return analyze(brain, TTT_MAX_CELLS);
}

static const char *block_points(struct brain *brain, bool blocked)
{
    struct position points;
    const char *error = brain_read_stones(brain, &points, false);
    for (int i = 0; !error && i < points.stones; i++)
        brain->blocked[points.order[i]] = blocked;
    return error;
}

static const char *yxblock(struct brain *brain)
{
    return block_points(brain, true);
}

static const char *yxblockundo(struct brain *brain)
{
    return block_points(brain, false);
}

static const char *yxblockreset(struct brain *brain)
{
    memset(brain->blocked, 0, sizeof brain->blocked);
    return NULL;
}

/* ---- Openings -------------------------------------------------------------------------------- */

#define SWAP2_STEP(step, stones)                                                                   \
    static const char *yxswap2step##step(struct brain *brain)                                      \
    {                                                                                              \
        return brain_swap2_step(brain, stones);                                                    \
    }

#define SOOSYRV_STEP(step)                                                                         \
    static const char *yxsoosorvstep##step(struct brain *brain, const char *arguments)             \
    {                                                                                              \
        return brain_soosyrv_step(brain, step, arguments);                                         \
    }

SWAP2_STEP(1, 0)
SWAP2_STEP(2, 3)
SWAP2_STEP(3, 5)
SOOSYRV_STEP(1)
SOOSYRV_STEP(2)
SOOSYRV_STEP(3)
SOOSYRV_STEP(4)
SOOSYRV_STEP(5)
SOOSYRV_STEP(6)

/* ---- What the brain lacks. The lines that go with a command must not pass for commands. ------ */

/* The board asks after every move, and an empty database has nothing to say. */
static const char *query_database(struct brain *brain)
{
    struct position unused;
    brain_read_stones(brain, &unused, false);
    return NULL;
}

static const char *refuse_points(struct brain *brain)
{
    query_database(brain);
    return "this brain has no database, and blocks no paths";
}

static const char *refuse_file(struct brain *brain)
{
    reader_take(&brain->reader);
    return "this brain keeps no files";
}

const struct command yixin_commands[] = {
    {"yxshowinfo", NULL, yxshowinfo},
    {"yxboard", NULL, yxboard},
    {"yxshowforbid", NULL, yxshowforbid},
    {"yxnbest", yxnbest, NULL},
    {"yxsearchdefend", NULL, yxsearchdefend},
    {"yxblock", NULL, yxblock},
    {"yxblockundo", NULL, yxblockundo},
    {"yxblockreset", NULL, yxblockreset},
    {"yxswap2step1", NULL, yxswap2step1},
    {"yxswap2step2", NULL, yxswap2step2},
    {"yxswap2step3", NULL, yxswap2step3},
    {"yxsoosorvstep1", yxsoosorvstep1, NULL},
    {"yxsoosorvstep2", yxsoosorvstep2, NULL},
    {"yxsoosorvstep3", yxsoosorvstep3, NULL},
    {"yxsoosorvstep4", yxsoosorvstep4, NULL},
    {"yxsoosorvstep5", yxsoosorvstep5, NULL},
    {"yxsoosorvstep6", yxsoosorvstep6, NULL},
    {"yxhashclear", NULL, NULL},
    {"yxblockpathreset", NULL, NULL},
    {"yxsavedatabase", NULL, NULL},
    {"yxquerydatabaseall", NULL, query_database},
    {"yxquerydatabaseallt", NULL, query_database},
    {"yxquerydatabaseone", NULL, query_database},
    {"yxquerydatabasetext", NULL, query_database},
    {"yxblockpath", NULL, refuse_points},
    {"yxblockpathundo", NULL, refuse_points},
    {"yxsetbestmovedatabase", NULL, refuse_points},
    {"yxclearbestmovedatabase", NULL, refuse_points},
    {"yxdeletedatabaseone", NULL, refuse_points},
    {"yxdeletedatabaseall", NULL, refuse_points},
    {"yxeditlabeldatabase", NULL, refuse_points},
    {"yxedittextdatabase", NULL, refuse_points},
    {"yxedittvddatabase", NULL, refuse_points},
    {"yxsetdatabase", NULL, refuse_file},
    {"yxhashdump", NULL, refuse_file},
    {"yxhashload", NULL, refuse_file},
    {NULL, NULL, NULL},
};
