/*
 * A five-in-a-row position that knows, for every empty point and both sides, what a stone there
 * would make. Points are cells with a margin around them, so walks along a line need no bounds.
 */
#ifndef TTT_ENGINE_GOMOKU_POSITION_H
#define TTT_ENGINE_GOMOKU_POSITION_H

#include <ttt.h>

#include "../../../base/random.h"
#include "patterns.h"

enum {
    TTT_MARGIN = 5,
    TTT_POINTS = 1152, /* the largest board with its margin, rounded up to a multiple of 64 */
    TTT_NO_POINT = 0,  /* in the margin */
    TTT_SQUARE_OFF = 3,
    /* A change needs a stone and an empty point within reach, and a pair serves only once. */
    TTT_GOMOKU_CHANGES = TTT_MAX_CELLS * 4 * TTT_MARGIN
};

struct ttt_point_lines {
    uint64_t of[2]; /* each side's four patterns */
};

/* What placing a stone did to another point. */
struct ttt_gomoku_change {
    uint16_t point_and_direction;
    uint16_t flipped[2];
    uint8_t threats[2];
};

/* What it takes to undo a move. */
struct ttt_gomoku_ply {
    struct ttt_point_lines lines;
    uint64_t threat_counts[2];
    uint16_t point, first_change;
};

struct ttt_gomoku_position {
    const struct ttt_patterns *patterns;
    int width, height;
    int steps[4];     /* from a point to the next in each direction */
    int first, end;   /* the board's points lie in this range */
    int side;         /* to move */
    int empty;        /* how many points are */
    int ply;          /* stones placed since the load */
    int change_count; /* in `changes` */
    uint64_t key;
    uint64_t threat_counts[2]; /* how many points hold each threat; see ttt_threat_unit */
    uint64_t foul_trials;      /* stones tried by foul tests so far, a measure of their time */

    struct ttt_point_lines lines[TTT_POINTS]; /* all zero unless the point is empty */
    uint8_t threats[2][TTT_POINTS];           /* likewise */
    uint8_t squares[TTT_POINTS];              /* a mark, or TTT_SQUARE_OFF */
    uint8_t columns[TTT_POINTS], rows[TTT_POINTS];
    uint64_t words[4][2 * TTT_MAX_SIDE]; /* each line's squares; the margin wraps around */

    struct ttt_gomoku_ply plies[TTT_MAX_CELLS];
    struct ttt_gomoku_change changes[TTT_GOMOKU_CHANGES];
};

/* Sets up `marks`, one for each cell, under the rules of `patterns`, which must outlive it. */
void ttt_gomoku_load(struct ttt_gomoku_position *pos, const struct ttt_patterns *patterns,
                     int width, int height, const uint8_t *marks, int turn);

/* Plays the side to move on an empty point, legal or not, and takes the last such stone back. */
void ttt_gomoku_play(struct ttt_gomoku_position *pos, int point);
void ttt_gomoku_undo(struct ttt_gomoku_position *pos);

/* Hands the turn over. A second call hands it back, which must happen before the next undo. */
static inline void ttt_gomoku_pass(struct ttt_gomoku_position *pos)
{
    pos->side ^= 1;
    pos->key = ~pos->key;
}

/* Lists, in ascending order, the points where `side` makes `threat` or more; returns how many. */
int ttt_gomoku_list(const struct ttt_gomoku_position *pos, int side, enum ttt_threat threat,
                    int16_t *points);

/* The first of those from `start` on, or TTT_NO_POINT. */
int ttt_gomoku_find(const struct ttt_gomoku_position *pos, int side, enum ttt_threat threat,
                    int start);

static inline int ttt_gomoku_point(const struct ttt_gomoku_position *pos, int cell)
{
    return pos->first + cell / pos->width * pos->steps[1] + cell % pos->width;
}

static inline int ttt_gomoku_cell(const struct ttt_gomoku_position *pos, int point)
{
    return pos->rows[point] * pos->width + pos->columns[point];
}

static inline uint64_t ttt_stone_key(int point, int side)
{
    return ttt_scramble(2 * (uint64_t)point + (uint64_t)side);
}

static inline uint64_t ttt_gomoku_key_after(const struct ttt_gomoku_position *pos, int point)
{
    return ~pos->key ^ ttt_stone_key(point, pos->side);
}

/* The point played `plies` ago, from 1, or TTT_NO_POINT if that was before the load. */
static inline int ttt_gomoku_recent(const struct ttt_gomoku_position *pos, int plies)
{
    return pos->ply >= plies ? pos->plies[pos->ply - plies].point : TTT_NO_POINT;
}

/* The counts have ten bits for each threat from a double three up, the strongest on top. */
static inline uint64_t ttt_threat_unit(enum ttt_threat threat)
{
    static const uint64_t units[] = {
        [TTT_MAKES_DOUBLE_THREE] = 1,
        [TTT_MAKES_FOUR] = UINT64_C(1) << 10,
        [TTT_MAKES_FOUR_PLUS] = UINT64_C(1) << 20,
        [TTT_MAKES_FOUR_THREE] = UINT64_C(1) << 30,
        [TTT_MAKES_OPEN_FOUR] = UINT64_C(1) << 40,
        [TTT_MAKES_FIVE] = UINT64_C(1) << 50,
    };
    return units[threat];
}

/* Whether `side` can make `threat`, a double three or more, or anything stronger. */
static inline bool ttt_gomoku_has(const struct ttt_gomoku_position *pos, int side,
                                  enum ttt_threat threat)
{
    return pos->threat_counts[side] >= ttt_threat_unit(threat);
}

/* On how many points `side` makes just that. */
static inline int ttt_gomoku_count(const struct ttt_gomoku_position *pos, int side,
                                   enum ttt_threat threat)
{
    return (int)(pos->threat_counts[side] / ttt_threat_unit(threat) % 1024);
}

#endif
