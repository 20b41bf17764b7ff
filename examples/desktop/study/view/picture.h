/* All that the study's board shows, and the painting of it. */
#ifndef STUDY_PICTURE_H
#define STUDY_PICTURE_H

#include "../../board/scene.h"
#include "../model/analyst.h"

enum {
    SHOWN_PLIES = 12 /* of a line that is not proven, whose end means little */
};

typedef enum Lead {
    LEAD_NONE,
    LEAD_VARIATION,
    LEAD_MAIN /* the next move of the line in view */
} Lead;

typedef struct Spot {
    int number; /* of the move that was played here, or 0 */
    Lead lead;
    char label[32];
    uint8_t threats[3]; /* by mark */
} Spot;

typedef struct Picture {
    Spot spots[TTT_MAX_CELLS];
    int orientation; /* as in a Layout */
    gboolean coordinates, playable;
    int wrong;         /* the cell of a refuted move, or negative */
    const Line *lines; /* the engine's best */
    int count;
    const Line *traced; /* the one that is laid out on the board, or NULL */
} Picture;

/* Paints over the backdrop. */
void paint_picture(cairo_t *cr, const Layout *layout, Scene scene, const Picture *picture);

#endif
