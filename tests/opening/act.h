/* Short ways to set up and play an opening in a test. */
#ifndef TESTS_OPENING_ACT_H
#define TESTS_OPENING_ACT_H

#include "../rules/play.h"

/* Takes the actions, all of which but the last must be legal, and returns the last one's result. */
static inline int act(ttt_opening *opening, const char *names)
{
    int result = TTT_OK;
    char name[8];
    for (int used; sscanf(names, "%7s%n", name, &used) == 1; names += used) {
        expect_eq(result, TTT_OK);
        int action = ttt_opening_parse_action(opening, name);
        result = action < 0 ? action : ttt_opening_act(opening, action);
    }
    return result;
}

/* An opening of renju on 15x15, after these actions. */
static inline ttt_opening *opening_after(int rule, const char *names)
{
    ttt_game *settings = new_game(15, 15, 5, TTT_RULE_RENJU);
    ttt_opening *opening = ttt_opening_create();
    expect_eq(ttt_opening_start(opening, settings, rule), TTT_OK);
    ttt_game_destroy(settings);
    expect_eq(act(opening, names), TTT_OK);
    return opening;
}

static inline int step_of(const ttt_opening *opening)
{
    return ttt_opening_info(opening, TTT_OPENING_INFO_STEP);
}

#endif
