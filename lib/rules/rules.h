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

/* What ttt_game_configure says to these settings: TTT_OK, TTT_E_ARGUMENT or TTT_E_UNSUPPORTED. */
int ttt_settings_error(int width, int height, int k, int rules);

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
