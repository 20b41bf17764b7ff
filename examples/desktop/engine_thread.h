/* The engine on a thread of its own. It works on the latest question, and nobody waits for it. */
#ifndef DESKTOP_ENGINE_THREAD_H
#define DESKTOP_ENGINE_THREAD_H

#include "../common/verdicts.h"
#include "handles.h"

enum {
    MAX_LINES = 10
};

typedef struct Line {
    struct ranked_move move;
    int32_t cells[TTT_MAX_HISTORY]; /* from that move on */
    int length;
} Line;

/* An analysis, a check and a review are answered again and again, until they are done. */
typedef struct Question {
    enum {
        ASK_ACTION,   /* in `match`, at `level`; the result is the action */
        ASK_DELAY,    /* the result is `cell` */
        ASK_ANALYSIS, /* of `count` moves; for MAX_LINES, of ones that do not mirror each other */
        ASK_PROOF,
        ASK_DEFENCES,
        ASK_REVIEW, /* of `match`, but for its first `count` moves, with `plies` as the horizon */
        ASK_CHECK,  /* whether `cell` wins in `plies` */
        ASK_PUZZLE  /* of `plies`, with `level` as its difficulty */
    } kind;
    int milliseconds;
    int plies, cell, count, level;
    ttt_match *match; /* it is copied */
    int min_ms;       /* the answer comes no sooner */
} Question;

typedef struct Answer {
    int result;     /* of the library's call */
    ttt_game *game; /* the one asked about, or the puzzle */
    Line lines[MAX_LINES];
    int count, depth;
    int32_t ranked[TTT_MAX_CELLS + 1]; /* the cell of every rank */
    gboolean done;                     /* more search would change nothing */
    gboolean last;                     /* no other answer follows */
    int progress;                      /* of a review, in thousandths */
    ttt_engine *reviewer;              /* which holds it, in its last answer */
} Answer;

/* Called on the main thread. The answer lasts for the call. */
typedef void AnswerFunc(const Answer *answer, void *data);

typedef struct EngineThread EngineThread;

EngineThread *engine_thread_new(void *data);
void engine_thread_free(EngineThread *thread);

/* After either of these, no earlier question is answered. */
void engine_thread_ask(EngineThread *thread, const ttt_game *game, Question question,
                       AnswerFunc *answered);
void engine_thread_stop(EngineThread *thread);

#endif
