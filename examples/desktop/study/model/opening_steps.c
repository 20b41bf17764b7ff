/* The steps of a saved opening that the moves alone do not show: swaps, numbers and offers. */
#include "study.h"

#include "../../../common/nodes.h"

/* A file's "PB" and "PW" are the players' colours once the opening is over. */
static struct phrase name_seat(const Study *study, int leaf, const ttt_match *match, int seat)
{
    struct phrase name = line_tag(study, leaf, mark_of(match, seat) == TTT_X ? "PB" : "PW");

    return *name.text ? name : make_phrase("Player %d", seat + 1);
}

/* Takes the opening's last action back, and puts its words before those of the later ones. */
static void take_back_step(OpeningSteps *steps, ttt_match *match, const struct phrase names[2])
{
    g_autoptr(ttt_opening) opening = allocated(ttt_opening_create());
    int32_t actions[MOST_OPENING_ACTIONS];
    int count = ttt_match_history(match, actions, MOST_OPENING_ACTIONS);
    int action = actions[count - 1];
    struct phrase deed = describe_last_step(match, FALSE);

    while (ttt_match_history(match, NULL, 0) == count) /* a resignation goes first */
        checked(ttt_match_undo(match));
    checked(ttt_match_copy_opening(match, opening));

    int step = step_of(match), stones = ttt_opening_info(opening, TTT_OPENING_INFO_STONES);
    int ply = MIN(stones + (step == TTT_STEP_PICK), OPENING_STONES);

    if (step == TTT_STEP_OFFER && ttt_opening_offers(opening, NULL, 0) > 0)
        return; /* the first offer tells them all */
    if (step == TTT_STEP_OFFER) {
        struct phrase cells = {""};

        for (int i = 0; i < steps->offer_count; i++)
            cells = join_phrases(cells, ", ", name_of_action(match, steps->offers[i]));
        deed = make_phrase("offers %s", cells.text);
    }
    if (step != TTT_STEP_PLACE && (action != TTT_ACTION_OFFER || steps->offer_count == 0))
        steps->told[ply] =
            join_phrases(make_phrase("%s %s.", names[ttt_match_actor(match)].text, deed.text), " ",
                         steps->told[ply]);
    steps->swaps[ply] |= action == TTT_ACTION_SWAP;
}

void read_opening_steps(Study *study, int leaf)
{
    OpeningSteps *steps = &study->opening;
    int holder = tag_holder(study, leaf, "KA");

    *steps = (OpeningSteps){0};
    if (holder == TTT_NO_NODE)
        return;

    g_autoptr(ttt_match) match = allocated(ttt_match_create());
    g_autoptr(ttt_opening) opening = allocated(ttt_opening_create());

    if (start_match(match, study->game, (struct terms){0}) < 0 ||
        ttt_record_replay_match(study->record, holder, match) < 0)
        return;
    checked(ttt_match_copy_opening(match, opening));
    steps->rule = terms_of(match).opening;
    steps->offer_count = ttt_opening_offers(opening, steps->offers, MOST_OPENING_ACTIONS);

    const struct phrase names[] = {name_seat(study, leaf, match, 0),
                                   name_seat(study, leaf, match, 1)};
    while (ttt_match_history(match, NULL, 0) > ttt_opening_history(opening, NULL, 0))
        checked(ttt_match_undo(match));
    while (ttt_match_history(match, NULL, 0) > 0)
        take_back_step(steps, match, names);
}
