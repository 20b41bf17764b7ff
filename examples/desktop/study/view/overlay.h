/* What the study paints on its board besides the stones: numbers, labels, signs, analysis. */
#ifndef STUDY_OVERLAY_H
#define STUDY_OVERLAY_H

#include "../../board/scene.h"
#include "../../engine_thread.h"
#include "../model/study.h"

enum {
    SHOWN_PLIES = 12 /* of a line that is not proven, whose end means little */
};

typedef enum NextMove {
    NEXT_NONE,
    NEXT_VARIATION,
    NEXT_MAIN /* the next move of the line in view */
} NextMove;

typedef struct CellOverlay {
    int number; /* of the move that was played here, or 0 */
    NextMove next;
    char label[32];
    gboolean defends;
    gboolean offered;   /* as a fifth move */
    uint8_t threats[3]; /* by mark */
} CellOverlay;

typedef struct Overlay {
    CellOverlay cells[TTT_MAX_CELLS];
    uint8_t signs[TTT_MAX_CELLS];
    const Study *with_arrows; /* whose present node's arrows are drawn, or NULL */
    int wrong;                /* the cell of a refuted move, or negative */
    const Line *lines;        /* the engine's best */
    int count;
    const Line *previewed; /* the one that is laid out on the board, or NULL */
} Overlay;

/* "3", "33", "4", "43", "4+" or "5" where five in a row win, and likewise for another k. */
struct phrase threat_sign(const ttt_game *game, int threat);

/* A PaintFunc, whose data is an Overlay. */
void paint_overlay(cairo_t *cr, const Layout *layout, Scene scene, const void *data);

#endif
