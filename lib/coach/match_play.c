/* The engine in a match: on its clock, and with random choices that a new engine can repeat. */
#include "../engine/engine.h"
#include "../match/match.h"

enum {
    /* A twentieth of each limit, within these, is left for the caller's own delays. */
    LEAST_MARGIN_MS = 5,
    MOST_MARGIN_MS = 250,
    STEPS_IN_A_TURN = 2, /* of an opening, that need thought: a swap and a stone, say */
};

/* What may be used of `left_ms`, which remain of `limit_ms`. */
static int64_t less_margin(int left_ms, int limit_ms)
{
    if (limit_ms == TTT_UNLIMITED)
        return TTT_UNLIMITED;
    int margin = LEAST_MARGIN_MS + limit_ms / 20;
    margin = margin < MOST_MARGIN_MS ? margin : MOST_MARGIN_MS;
    return left_ms > margin ? left_ms - margin : 0;
}

static void limit_to_clock(struct ttt_options *options, const ttt_match *match, int seat)
{
    struct ttt_clock clock = match->clock;
    bool in_opening = !ttt_opening_is_over(match->opening);
    int64_t turn_ms =
        less_margin(ttt_match_info(match, seat, TTT_MATCH_TURN_LEFT_MS), clock.move_ms);
    if (in_opening && turn_ms != TTT_UNLIMITED)
        turn_ms /= STEPS_IN_A_TURN;
    options->turn_ms = turn_ms;
    options->of[TTT_OPT_TIME_LEFT_MS] =
        less_margin(ttt_match_info(match, seat, TTT_MATCH_TIME_LEFT_MS), clock.game_ms);
    /* The increment comes once a turn, however many actions that has. */
    options->of[TTT_OPT_INCREMENT_MS] = in_opening ? 0 : clock.increment_ms;
}

/* The times are no part of it, so a game repeats at any pace. */
static uint64_t seed_for_match(int64_t seed, const ttt_match *match)
{
    uint64_t hash = ttt_scramble((uint64_t)seed);
    for (int index = 0; index < ttt_match_count(match); index++)
        hash = ttt_scramble(hash + 1 + (uint64_t)ttt_match_action_at(match, index));
    return hash;
}

int ttt_engine_choose_in_match(ttt_engine *engine, const ttt_match *match)
{
    if (!engine || !match)
        return TTT_E_ARGUMENT;
    int seat = engine->search.running ? TTT_E_STATE : ttt_match_actor(match);
    if (seat < 0)
        return seat;

    const struct ttt_options options = engine->options;
    const struct ttt_random random = engine->search.random;
    limit_to_clock(&engine->options, match, seat);
    if (engine->is_seeded)
        engine->search.random.state = seed_for_match(options.of[TTT_OPT_SEED], match);
    int action = ttt_opening_is_over(match->opening)
                     ? ttt_engine_choose(engine, match->game)
                     : ttt_engine_choose_action(engine, match->opening);
    engine->options = options;
    if (action < 0)
        engine->search.random = random;
    return action;
}
