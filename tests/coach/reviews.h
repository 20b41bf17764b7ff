/* Reviews for the coach's tests. Each call fails the test if the library refuses. */
#ifndef TESTS_COACH_REVIEWS_H
#define TESTS_COACH_REVIEWS_H

#include "../engine/helpers.h"

#define FOUR_IN_A_ROW ((struct settings){7, 6, 4, TTT_RULE_GRAVITY})
#define FLAW(name) (1 << TTT_FLAW_##name)

/* The first slice of a review of `game`. */
static inline void begin_review(ttt_engine *engine, const ttt_game *game, int preset)
{
    ttt_match *match = ttt_match_create();
    ck_assert_int_eq(ttt_match_start(match, game, 0, TTT_UNLIMITED, 0, TTT_UNLIMITED), TTT_OK);
    ck_assert_int_eq(ttt_engine_review(engine, match, preset), ttt_game_history(game, NULL, 0));
    ttt_match_destroy(match);
}

static inline ttt_engine *reviewed(const ttt_game *game, int preset, int64_t nodes, int horizon)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, nodes, 1);
    ttt_engine_set(engine, TTT_OPT_HORIZON, horizon);
    begin_review(engine, game, preset);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_DONE), 1);
    return engine;
}

static inline int review_says(const ttt_engine *engine, int move, int key)
{
    return ttt_engine_review_info(engine, move, 0, key);
}

/* The text is good until the next call. */
static inline const char *verdict_on(const ttt_engine *engine, int move)
{
    static char text[320];
    int length = ttt_engine_describe_verdict(engine, move, text, sizeof text);
    ck_assert(length > 0 && length < (int)sizeof text);
    return text;
}

#endif
