/* The engine on a thread of its own. It works on the latest question, and nobody waits for it. */
#ifndef DESKTOP_ENGINE_THREAD_H
#define DESKTOP_ENGINE_THREAD_H

#include "../common/verdicts.h"
#include "handles.h"

enum {
    MAX_LINES = 4,
    MAX_LINE_LENGTH = 2 * TTT_MAX_CELLS + 2
};

typedef struct Line {
    struct ranked_move move;
    int32_t cells[MAX_LINE_LENGTH]; /* from that move on */
    int length;
} Line;

typedef struct Question {
    enum {
        ASK_ACTION,   /* in `match`, at `level`; the result is the action */
        ASK_ANALYSIS, /* answered again and again, as the search deepens */
        ASK_PROOF,
        ASK_VERDICT, /* on `cell`, whose line then has a reply unless it ends the game */
        ASK_PUZZLE
    } kind;
    int milliseconds;
    int plies; /* the length of the win to make or check, or 0 */
    int cell;
    ttt_match *match; /* it is copied */
    int level;
    int min_ms; /* the answer comes no sooner */
} Question;

typedef struct Answer {
    int result;     /* of the library's call */
    ttt_game *game; /* the one asked about, or the puzzle */
    Line lines[MAX_LINES];
    int count, depth;
    gboolean done; /* more search would change nothing */
    gboolean last; /* no other answer follows */
    struct judgement judgement;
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
