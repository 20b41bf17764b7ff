/* Inside an opening. Other parts of the library may read it; only opening.c writes it. */
#ifndef TTT_MATCH_OPENING_H
#define TTT_MATCH_OPENING_H

#include "../game/game.h"

enum {
    TTT_OPENING_MOST_OFFERS = 12,
    TTT_OPENING_MOST_ACTIONS = 24, /* Yamaguchi and Taraguchi-10 each come to 19 */
};

/* One step of a rule. A rule runs from its first step to a TTT_STEP_OVER. */
struct ttt_opening_step {
    uint8_t kind;  /* TTT_STEP_* */
    uint8_t mark;  /* whoever holds this colour takes the step */
    uint8_t count; /* stones to place; the most to declare; offers, or 0 for as many as declared */
    uint8_t within, outside; /* sides of the central squares that bound a stone, or 0 */
    bool may_pass;           /* in place of a stone, if the game has passes */
    uint16_t third_way;      /* an action beside swap and keep, which goes on after the next OVER */
};

struct ttt_opening_rule {
    char name[sizeof "Taraguchi-10"];
    uint8_t shortest_side;
    struct ttt_opening_step steps[14];
};

extern const struct ttt_opening_rule ttt_opening_rules[TTT_OPENING_TARAGUCHI10 + 1];

/* All that follows from the actions, the stones apart. */
struct ttt_opening_state {
    int step;       /* its index in the rule */
    int done;       /* stones or offers of this step so far */
    int black_seat; /* who holds X */
    int offers_due; /* in all; 0 until that is settled */
    int offer_count;
    int32_t offers[TTT_OPENING_MOST_OFFERS];
};

struct ttt_opening {
    ttt_game *game;
    int rule;
    int length;
    int32_t actions[TTT_OPENING_MOST_ACTIONS];
    uint8_t actors[TTT_OPENING_MOST_ACTIONS];
    struct ttt_opening_state now;
};

static inline const struct ttt_opening_step *ttt_opening_step(const ttt_opening *opening)
{
    return &ttt_opening_rules[opening->rule].steps[opening->now.step];
}

static inline bool ttt_opening_is_over(const ttt_opening *opening)
{
    return ttt_opening_step(opening)->kind == TTT_STEP_OVER;
}

static inline int ttt_opening_seat(const ttt_opening *opening, int mark)
{
    return mark == TTT_X ? opening->now.black_seat : !opening->now.black_seat;
}

/* opening_shapes.c: whether two cells are alike under a symmetry of the game's stones. */
bool ttt_moves_are_symmetric(const ttt_game *game, int one, int other);

/* Whether the stones have any symmetry but the identity. */
bool ttt_stones_are_symmetric(const ttt_game *game);

#endif
