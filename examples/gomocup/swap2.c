/* The swap2 opening: one side lays out the first stones, and the other picks a colour. */
#include "brain.h"
#include <stdlib.h>

#define EVEN_SCORE 500

/* Black, White, Black, in steps from the centre. Black's stones lie apart to blunt its lead. */
static const struct step {
    int x, y;
} layouts[][3] = {
    {{-2, -2}, {0, 0}, {2, 2}},   {{-2, -1}, {0, 0}, {2, 2}}, {{-2, 2}, {0, 1}, {2, -1}},
    {{-2, -2}, {-1, -1}, {2, 1}}, {{-2, 0}, {1, 0}, {2, -2}}, {{-2, -2}, {0, -1}, {2, -2}},
};
#define LAYOUTS ((int)(sizeof layouts / sizeof *layouts))

/* White's best move and expected result. White is to move after three stones or five. */
static const char *judge(struct brain *brain, const struct position *opening, int parts, int *cell,
                         int *score)
{
    const char *error = brain_set_up(brain, opening);
    if (error || (error = brain_search(brain, parts, cell)))
        return error;
    *score = (int)ttt_engine_info(brain->engine, 0, TTT_INFO_SCORE);
    return NULL;
}

/* The other side will take the better colour, so the most even layout is the best. */
static const char *propose(struct brain *brain, const struct position *empty)
{
    int x = empty->width / 2;
    int y = empty->height / 2;
    const struct step *best = layouts[0];
    int least_lead = EVEN_SCORE;

    for (int i = 0; i < LAYOUTS; i++) {
        struct position opening = *empty;
        for (int stone = 0; stone < 3; stone++) {
            struct step step = layouts[i][stone];
            if (position_change(&opening, x + step.x, y + step.y, stone % 2 ? OWN : OPPONENT))
                return "the board is too small for swap2";
        }
        int cell;
        int score;
        const char *error = judge(brain, &opening, LAYOUTS - i, &cell, &score);
        if (error)
            return error;
        if (abs(score - EVEN_SCORE) < least_lead) {
            least_lead = abs(score - EVEN_SCORE);
            best = layouts[i];
        }
    }
    reply("%d,%d %d,%d %d,%d", x + best[0].x, y + best[0].y, x + best[1].x, y + best[1].y,
          x + best[2].x, y + best[2].y);
    return NULL;
}

const char *brain_swap2(struct brain *brain, const struct position *opening)
{
    int stones = opening->stones;
    if (stones == 0)
        return propose(brain, opening);
    if (stones != 3 && stones != 5)
        return "a swap2 opening has 0, 3 or 5 stones";

    int cell;
    int score;
    const char *error = judge(brain, opening, 1, &cell, &score);
    if (error)
        return error;
    if (score < EVEN_SCORE || cell == TTT_PASS)
        reply("SWAP");
    else
        reply("%d,%d", cell % opening->width, cell / opening->width);
    return NULL;
}
