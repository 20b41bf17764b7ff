/* The opening rules, as data for the machine in opening.c. docs/openings.md has them in words. */
#include "../base/text.h"
#include "opening.h"

/* clang-format off */
#define STEP(...) {__VA_ARGS__}
#define PLACES(who, stones)       STEP(TTT_STEP_PLACE, who, .count = (stones))
#define PLACES_WITHIN(who, side)  STEP(TTT_STEP_PLACE, who, .count = 1, .within = (side))
#define PLACES_OUTSIDE(who, side) STEP(TTT_STEP_PLACE, who, .count = 1, .outside = (side))
#define PLACES_OR_PASSES(who)     STEP(TTT_STEP_PLACE, who, .count = 1, .may_pass = true)
#define MAY_SWAP(who)             STEP(TTT_STEP_SWAP, who, .count = 1)
#define MAY_SWAP_OR(who, action)  STEP(TTT_STEP_SWAP, who, .count = 1, .third_way = (action))
#define DECLARES(who, most)       STEP(TTT_STEP_DECLARE, who, .count = (most))
#define X_OFFERS(moves)           STEP(TTT_STEP_OFFER, TTT_X, .count = (moves))
#define O_PICKS                   STEP(TTT_STEP_PICK, TTT_O, .count = 1)
#define PLAY_ON                   STEP(.kind = TTT_STEP_OVER)
#define AS_DECLARED 0
#define ONE_OF_THE_26 PLACES_WITHIN(TTT_X, 1), PLACES_WITHIN(TTT_X, 3), PLACES_WITHIN(TTT_X, 5)

const struct ttt_opening_rule ttt_opening_rules[] = {
    [TTT_OPENING_NONE] = {"none", 1, {PLAY_ON}},

    [TTT_OPENING_PRO] = {"pro", 9, {
        PLACES_WITHIN(TTT_X, 1), PLACES(TTT_O, 1), PLACES_OUTSIDE(TTT_X, 5), PLAY_ON}},

    [TTT_OPENING_LONG_PRO] = {"long-pro", 9, {
        PLACES_WITHIN(TTT_X, 1), PLACES(TTT_O, 1), PLACES_OUTSIDE(TTT_X, 7), PLAY_ON}},

    [TTT_OPENING_SWAP] = {"swap", 5, {
        PLACES(TTT_X, 3), MAY_SWAP(TTT_O), PLAY_ON}},

    [TTT_OPENING_SWAP2] = {"swap2", 5, {
        PLACES(TTT_X, 3), MAY_SWAP_OR(TTT_O, TTT_ACTION_EXTEND), PLAY_ON,
        PLACES(TTT_O, 2), MAY_SWAP(TTT_X), PLAY_ON}},

    [TTT_OPENING_RIF] = {"RIF", 9, {
        ONE_OF_THE_26, MAY_SWAP(TTT_O),
        PLACES_OR_PASSES(TTT_O),
        X_OFFERS(2), O_PICKS, PLAY_ON}},

    [TTT_OPENING_YAMAGUCHI] = {"Yamaguchi", 9, {
        ONE_OF_THE_26, DECLARES(TTT_X, TTT_OPENING_MOST_OFFERS), MAY_SWAP(TTT_O),
        PLACES(TTT_O, 1),
        X_OFFERS(AS_DECLARED), O_PICKS, PLAY_ON}},

    [TTT_OPENING_SOOSYRV8] = {"Soosyrv-8", 9, {
        ONE_OF_THE_26, MAY_SWAP(TTT_O),
        PLACES(TTT_O, 1), DECLARES(TTT_O, 8), MAY_SWAP(TTT_X),
        X_OFFERS(AS_DECLARED), O_PICKS, PLAY_ON}},

    [TTT_OPENING_TARAGUCHI10] = {"Taraguchi-10", 9, {
        PLACES_WITHIN(TTT_X, 1), MAY_SWAP(TTT_O),
        PLACES_WITHIN(TTT_O, 3), MAY_SWAP(TTT_X),
        PLACES_WITHIN(TTT_X, 5), MAY_SWAP(TTT_O),
        PLACES_WITHIN(TTT_O, 7), MAY_SWAP_OR(TTT_X, TTT_ACTION_OFFER),
        PLACES_WITHIN(TTT_X, 9), MAY_SWAP(TTT_O), PLAY_ON,
        X_OFFERS(10), O_PICKS, PLAY_ON}},
};
/* clang-format on */

#undef STEP
#undef PLACES
#undef PLACES_WITHIN
#undef PLACES_OUTSIDE
#undef PLACES_OR_PASSES
#undef MAY_SWAP
#undef MAY_SWAP_OR
#undef DECLARES
#undef X_OFFERS
#undef O_PICKS
#undef PLAY_ON
#undef AS_DECLARED
#undef ONE_OF_THE_26

int ttt_opening_rule_name(int rule, char *text, size_t size)
{
    if (rule < TTT_OPENING_NONE || rule > TTT_OPENING_TARAGUCHI10)
        return TTT_E_UNSUPPORTED;
    return ttt_text_copy(text, size, ttt_opening_rules[rule].name);
}

static const char *past_name_gaps(const char *name)
{
    while (*name == '-' || *name == '_' || ttt_is_space(*name))
        name++;
    return name;
}

static bool names_are_alike(const char *one, const char *other)
{
    for (;; one++, other++) {
        one = past_name_gaps(one);
        other = past_name_gaps(other);
        if (!*one || ttt_to_lower(*one) != ttt_to_lower(*other))
            return *one == *other;
    }
}

int ttt_opening_parse_rule(const char *name)
{
    if (!name)
        return TTT_E_ARGUMENT;
    for (int rule = TTT_OPENING_NONE; rule <= TTT_OPENING_TARAGUCHI10; rule++)
        if (names_are_alike(name, ttt_opening_rules[rule].name))
            return rule;
    return TTT_E_UNSUPPORTED;
}
