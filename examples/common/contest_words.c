/* An opening's steps in words. */
#include "contest.h"

struct phrase describe_task(const struct contest *contest)
{
    struct phrase task = {""};

    ttt_opening_describe(contest->opening, task.text, sizeof task.text);
    return task;
}

struct phrase action_name(const struct contest *contest, int action)
{
    struct phrase name = {""};

    ttt_opening_action_name(contest->opening, action, name.text, sizeof name.text);
    return name;
}

/* `s` ends the verb. */
static struct phrase describe_action(const struct contest *contest, int action, const char *s)
{
    const ttt_opening *opening = contest->opening;
    struct phrase name = action_name(contest, action);
    bool is_black = ttt_opening_mark(opening, ttt_opening_actor(opening)) == TTT_X;
    bool black_stone = ttt_opening_info(opening, TTT_OPENING_INFO_STONES) % 2 == 0;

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

/* Takes the last action back, and returns it for the caller to take again; or -1. */
static int retract_action(ttt_opening *opening)
{
    int32_t actions[MOST_OPENING_ACTIONS];
    int count = ttt_opening_history(opening, actions, MOST_OPENING_ACTIONS);

    return ttt_opening_undo(opening) == TTT_OK ? actions[count - 1] : -1;
}

struct phrase describe_last_action(struct contest *contest, bool you)
{
    int action = retract_action(contest->opening);

    if (action < 0)
        return safe_text("");
    struct phrase deed = describe_action(contest, action, you ? "" : "s");
    ttt_opening_act(contest->opening, action);
    return deed;
}

int last_actors_mark(struct contest *contest)
{
    int action = retract_action(contest->opening);
    int seat = ttt_opening_actor(contest->opening);

    if (action < 0)
        return TTT_NONE;
    ttt_opening_act(contest->opening, action);
    return ttt_opening_mark(contest->opening, seat);
}
