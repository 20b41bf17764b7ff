/* The moves worth searching, handed out from the likeliest down. */
#ifndef TTT_ENGINE_GOMOKU_MOVEPICK_H
#define TTT_ENGINE_GOMOKU_MOVEPICK_H

#include "worker.h"

/* A move is its logit above its point, so that moves compare as numbers. */
enum {
    TTT_MOVE_POINT_BITS = 11,
    TTT_MOVE_POINTS = 1 << TTT_MOVE_POINT_BITS
};

static inline int ttt_move_point(int32_t move)
{
    return (int)((uint32_t)move % TTT_MOVE_POINTS);
}

static inline int ttt_move_logit(int32_t move)
{
    return move >> TTT_MOVE_POINT_BITS;
}

struct ttt_move_picker {
    int32_t *moves; /* on the worker's stack */
    int count;
    int likely, likely_logit; /* so many, at the end, reach this logit; only they are scanned */
    int best_logit;
    bool complete; /* whether every other move loses */
};

/* Facing no four: pushes a list on the worker's stack, which must have room. It may hold fouls. */
struct ttt_move_picker ttt_picker_push(struct ttt_worker *worker,
                                       const struct ttt_evaluation *evaluation);

static inline bool ttt_picker_has_room(const struct ttt_worker *worker)
{
    return worker->move_count + TTT_MOVE_ROOM <= TTT_MOVE_STACK;
}

static inline void ttt_picker_pop(struct ttt_worker *worker, const struct ttt_move_picker *list)
{
    worker->move_count = (int)(list->moves - worker->moves);
}

/* Takes the likeliest move off a list that is not empty. */
int32_t ttt_picker_next(struct ttt_move_picker *list);

#endif
