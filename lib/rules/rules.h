/* What makes a line, and which rules go together. */
#ifndef TTT_RULES_RULES_H
#define TTT_RULES_RULES_H

#include "../base/marks.h"

/* Every way in which the rule bits combine, the most played first. */
static const int ttt_rule_sets[] = {
    TTT_RULE_FREESTYLE,
    TTT_RULE_EXACT,
    TTT_RULE_RENJU,
    TTT_RULE_CARO,
    TTT_RULE_EXACT | TTT_RULE_CARO,
    TTT_RULE_LAST_REPLY,
    TTT_RULE_EXACT | TTT_RULE_LAST_REPLY,
    TTT_RULE_GRAVITY,
    TTT_RULE_ULTIMATE,
    TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS,
    TTT_RULE_VANISHING,
    TTT_RULE_MISERE,
    TTT_RULE_MISERE | TTT_RULE_GRAVITY,
};

enum {
    TTT_RULE_SET_COUNT = sizeof ttt_rule_sets / sizeof *ttt_rule_sets
};

/*
 * Whether an unbroken run of `length` stones of `mark` is a line. It is `enclosed` when the
 * opponent's stones stand at both its ends; the edge of the board is no stone.
 */
static inline bool ttt_run_wins(int rules, int k, int mark, int length, bool enclosed)
{
    if (length == k)
        return !(enclosed && (rules & TTT_RULE_CARO));
    bool exact = (rules & TTT_RULE_EXACT) || ((rules & TTT_RULE_RENJU) && mark == TTT_X);
    return length > k && !exact;
}

/* Whether the bits are one of ttt_rule_sets. */
bool ttt_rules_combine(int rules);

/* What ttt_game_configure says to these settings: TTT_OK, TTT_E_ARGUMENT or TTT_E_UNSUPPORTED. */
int ttt_settings_error(int width, int height, int k, int rules);

/* Whether play is no plain race to k in a row, so that threats and opening rules mean nothing. */
static inline bool ttt_rules_are_variant(int rules)
{
    return rules & (TTT_RULE_MISERE | TTT_RULE_VANISHING | TTT_RULE_ULTIMATE);
}

/* How many of the last moves the rules look back on. */
static inline int ttt_rules_look_back(int rules, int k)
{
    return rules & TTT_RULE_VANISHING ? 2 * k : (rules & TTT_RULE_ULTIMATE) != 0;
}

/* Whether the rules treat the sides differently, so that X must open. */
static inline bool ttt_rules_need_x_first(int rules)
{
    return rules & (TTT_RULE_RENJU | TTT_RULE_LAST_REPLY);
}

/* Whether `side` has renju's forbidden moves. */
static inline bool ttt_rules_have_fouls(int rules, int side)
{
    return (rules & TTT_RULE_RENJU) && side == TTT_X;
}

static inline bool ttt_rules_allow_pass(int rules)
{
    return rules & TTT_RULE_RENJU;
}

/* Whether a line of X's leaves O one more move. */
static inline bool ttt_rules_give_reply(int rules)
{
    return rules & TTT_RULE_LAST_REPLY;
}

#endif
