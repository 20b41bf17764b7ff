#include "matches.h"

#include <time.h>

int64_t now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int take_elapsed_ms(int64_t *stamp)
{
    int64_t elapsed = now_ms() - *stamp;

    *stamp += elapsed;
    return elapsed < TTT_UNLIMITED ? (int)elapsed : TTT_UNLIMITED;
}

void pass_time(ttt_match *match, int64_t *stamp)
{
    ttt_match_pass_time(match, take_elapsed_ms(stamp));
}

int start_match(ttt_match *match, const ttt_game *game, struct terms terms)
{
    return ttt_match_start(match, game, terms.opening, as_limit(terms.clock.game_ms),
                           terms.clock.increment_ms, as_limit(terms.clock.move_ms));
}

int set_match_clock(ttt_match *match, struct time_control clock)
{
    return ttt_match_set_clock(match, as_limit(clock.game_ms), clock.increment_ms,
                               as_limit(clock.move_ms));
}

int offer_terms(ttt_peer *peer, const ttt_game *settings, int my_mark, struct terms terms)
{
    return ttt_peer_offer_match(peer, settings, my_mark, terms.opening,
                                as_limit(terms.clock.game_ms), terms.clock.increment_ms,
                                as_limit(terms.clock.move_ms));
}

struct terms terms_of(const ttt_match *match)
{
    return (struct terms){ttt_match_info(match, 0, TTT_MATCH_OPENING),
                          make_clock(ttt_match_info(match, 0, TTT_MATCH_GAME_MS),
                                     ttt_match_info(match, 0, TTT_MATCH_INCREMENT_MS),
                                     ttt_match_info(match, 0, TTT_MATCH_MOVE_MS))};
}

struct terms peer_terms(const ttt_peer *peer)
{
    return (struct terms){ttt_peer_info(peer, TTT_PEER_OPENING),
                          make_clock(ttt_peer_info(peer, TTT_PEER_GAME_MS),
                                     ttt_peer_info(peer, TTT_PEER_INCREMENT_MS),
                                     ttt_peer_info(peer, TTT_PEER_MOVE_MS))};
}

int mark_of(const ttt_match *match, int seat)
{
    return ttt_match_info(match, seat, TTT_MATCH_MARK);
}

int seat_of(const ttt_match *match, int mark)
{
    return mark != mark_of(match, 0);
}

int mark_to_act(const ttt_match *match)
{
    return ttt_match_actor(match) < 0 ? TTT_NONE : mark_of(match, ttt_match_actor(match));
}

int last_actor(const ttt_match *match)
{
    for (int seat = 0; seat < 2; seat++)
        if (ttt_match_info(match, seat, TTT_MATCH_TAKEBACK) == 1)
            return seat;
    return -1;
}

int step_of(const ttt_match *match)
{
    return ttt_match_info(match, 0, TTT_MATCH_STEP);
}

/* ---- Words ----------------------------------------------------------------------------------- */

struct phrase describe_step(const ttt_match *match)
{
    ttt_opening *opening = ttt_opening_create();
    struct phrase step = {""};

    if (ttt_match_copy_opening(match, opening) == TTT_OK)
        ttt_opening_describe(opening, step.text, sizeof step.text);
    ttt_opening_destroy(opening);
    return step;
}

/* The action is yet to be taken in `opening`. `s` ends the verb. */
static struct phrase describe_action(const ttt_opening *opening, int action, struct phrase name,
                                     const char *s)
{
    bool is_black = ttt_opening_mark(opening, ttt_opening_actor(opening)) == TTT_X;
    bool black_stone = ttt_opening_info(opening, TTT_OPENING_INFO_STONES) % 2 == 0;

    if (action == TTT_PASS)
        return safe_text(*s ? "passes" : "pass");
    switch (ttt_opening_info(opening, TTT_OPENING_INFO_STEP)) {
    case TTT_STEP_PLACE:
        return make_phrase("place%s a %s stone on %s", s, black_stone ? "black" : "white",
                           name.text);
    case TTT_STEP_DECLARE:
        return make_phrase("declare%s %s fifth move%s", s, name.text,
                           plural(action - TTT_ACTION_DECLARE));
    case TTT_STEP_OFFER:
        return make_phrase("offer%s %s", s, name.text);
    case TTT_STEP_PICK:
        return make_phrase("pick%s %s as the fifth move", s, name.text);
    default:
        break;
    }
    if (action == TTT_ACTION_SWAP)
        return make_phrase("swap%s to %s", s, is_black ? "White" : "Black");
    if (action == TTT_ACTION_KEEP)
        return make_phrase("keep%s %s", s, is_black ? "Black" : "White");
    if (action == TTT_ACTION_EXTEND)
        return make_phrase("extend%s the opening", s);
    return make_phrase("keep%s Black, and will offer fifth moves", s);
}

struct phrase describe_last_step(const ttt_match *match, bool you)
{
    ttt_opening *opening = ttt_opening_create();
    int32_t actions[MOST_OPENING_ACTIONS];
    struct phrase step = {""};
    int count = ttt_match_copy_opening(match, opening) == TTT_OK
                    ? ttt_opening_history(opening, actions, MOST_OPENING_ACTIONS)
                    : 0;

    if (count > 0 && ttt_opening_undo(opening) == TTT_OK)
        step = describe_action(opening, actions[count - 1],
                               name_of_action(match, actions[count - 1]), you ? "" : "s");
    ttt_opening_destroy(opening);
    return step;
}

struct phrase name_of_action(const ttt_match *match, int action)
{
    struct phrase name = {""};

    ttt_match_action_name(match, action, name.text, sizeof name.text);
    return name;
}

struct phrase name_of_opening(const ttt_game *game)
{
    struct phrase name = {""};

    if (ttt_game_rules(game) & TTT_RULE_RENJU)
        ttt_game_opening_name(game, name.text, sizeof name.text);
    return name;
}
