/*
 * The engine's part in an opening rule. An action's worth is the actor's expected result, 0 to
 * 1000, found by running the rule forward to where a search can score it. So a stone that the other
 * side may answer by swapping is worth most when it leaves the game even.
 */
#include <stdlib.h>

#include "opening_search.h"

enum {
    EVEN = TTT_SCORE_EVEN,
    PLACING_RISK = 15, /* a stone that is meant to be even never quite is */
    CLOSE_CALL = 15,   /* this near to even, swap2's choice is better left to the other side */
    MOST_CANDIDATES = 24,
    BEST_CANDIDATES = 6, /* so many come from a search, where a strong stone may be wanted */
    NOISE_PER_LEVEL = 20,
};

static int worth_to_actor(struct ttt_opening_search *search, struct ttt_share share);

static int worth_of_action(struct ttt_opening_search *search, int action, struct ttt_share share)
{
    int seat = ttt_opening_actor(search->opening);
    ttt_opening_act(search->opening, action);
    int worth = worth_to_actor(search, share);
    bool same_actor = ttt_opening_actor(search->opening) == seat;
    ttt_opening_undo(search->opening);
    return same_actor ? worth : 2 * EVEN - worth;
}

static bool swap_follows(const struct ttt_opening_step *step)
{
    while (step->kind != TTT_STEP_OVER && step->kind != TTT_STEP_SWAP)
        step++;
    return step->kind == TTT_STEP_SWAP;
}

static bool last_swap_is_next(const struct ttt_opening_step *step)
{
    return step[1].kind == TTT_STEP_SWAP && step[2].kind == TTT_STEP_OVER;
}

/* The score of the `count`th best move, which is what the other side would leave of those. */
static int nth_best_score(struct ttt_opening_search *search, int count, struct ttt_share share)
{
    struct ttt_candidate moves[TTT_OPENING_MOST_OFFERS];
    return ttt_rank_distinct_moves(search, share, moves, count) == count ? moves[count - 1].worth
                                                                         : 0;
}

/* The declaration, after move 4, whose worst offer is the nearest to even. */
static struct ttt_candidate evenest_declaration(struct ttt_opening_search *search,
                                                struct ttt_share share)
{
    struct ttt_candidate moves[TTT_OPENING_MOST_OFFERS];
    struct ttt_candidate best = {TTT_ACTION_DECLARE + 1, 0};
    int count =
        ttt_rank_distinct_moves(search, share, moves, ttt_opening_step(search->opening)->count);
    for (int i = 0; i < count; i++)
        if (EVEN - abs(moves[i].worth - EVEN) > best.worth)
            best = (struct ttt_candidate){TTT_ACTION_DECLARE + i + 1,
                                          EVEN - abs(moves[i].worth - EVEN)};
    return best;
}

/* A swap trades the two sides' prospects whole, so one estimate serves for both. */
static struct ttt_candidate best_swap(struct ttt_opening_search *search, struct ttt_share share,
                                      int noise)
{
    int third_way = ttt_opening_step(search->opening)->third_way;
    bool may_offer = third_way == TTT_ACTION_OFFER;
    int kept = worth_of_action(search, TTT_ACTION_KEEP, ttt_part_of(share, may_offer ? 4 : 1));
    kept += noise;
    bool swaps = kept == EVEN ? ttt_random_below(search->random, 2) : kept < EVEN;
    struct ttt_candidate best = {swaps ? TTT_ACTION_SWAP : TTT_ACTION_KEEP,
                                 EVEN + abs(kept - EVEN)};
    if (third_way == TTT_ACTION_EXTEND && best.worth < EVEN + CLOSE_CALL)
        best.action = third_way;
    if (!may_offer)
        return best;
    int offering = worth_of_action(search, third_way, ttt_most_of(share, 4));
    return offering > best.worth ? (struct ttt_candidate){third_way, offering} : best;
}

static int worth_of_placing(struct ttt_opening_search *search, struct ttt_share share)
{
    /* There is always a weaker move, so the game can be made even unless the best falls short. */
    const struct ttt_opening_step *step = ttt_opening_step(search->opening);
    if (last_swap_is_next(step)) {
        int best = nth_best_score(search, 1, share);
        return best < EVEN - PLACING_RISK ? best : EVEN - PLACING_RISK;
    }
    if (swap_follows(step))
        return EVEN;

    struct ttt_candidate moves[2];
    int best = 0;
    for (int i = ttt_rank_distinct_moves(search, ttt_part_of(share, 3), moves, 2); i-- > 0;) {
        int worth = worth_of_action(search, moves[i].action, ttt_part_of(share, 3));
        best = worth > best ? worth : best;
    }
    return best;
}

static int worth_to_actor(struct ttt_opening_search *search, struct ttt_share share)
{
    const ttt_opening *opening = search->opening;
    switch (ttt_opening_step(opening)->kind) {
    case TTT_STEP_PLACE:
        return worth_of_placing(search, share);
    case TTT_STEP_SWAP:
        return best_swap(search, share, 0).worth;
    case TTT_STEP_DECLARE:
        return opening->game->side == TTT_X ? evenest_declaration(search, share).worth : EVEN;
    case TTT_STEP_OFFER:
        return nth_best_score(search, opening->now.offers_due, share);
    default:
        return nth_best_score(search, 1, share);
    }
}

/* ---- Choosing -------------------------------------------------------------------------------- */

/* A weak player misjudges. */
static int misjudgement(struct ttt_opening_search *search)
{
    int most = (TTT_LEVEL_BEST - search->level) * NOISE_PER_LEVEL;
    return ttt_random_below(search->random, 2 * most + 1) - most;
}

/* Stable, so that equals stay in their random order. */
static void sort_candidates(struct ttt_candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        struct ttt_candidate moved = candidates[i];
        int at = i;
        for (; at > 0 && candidates[at - 1].worth < moved.worth; at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = moved;
    }
}

/* Successive halving, by thirds: rounds of equal cost, each among the best of the last. */
static int best_candidate(struct ttt_opening_search *search, struct ttt_candidate *candidates,
                          int count)
{
    int rounds = count > 9 ? 3 : 2;
    for (; count > 1 && rounds > 0; rounds--) {
        struct ttt_share each = ttt_part_of(ttt_share_left(search), rounds * count);
        int weighed = 0;
        for (; weighed < count && !ttt_opening_search_is_over(search); weighed++) {
            int worth = worth_of_action(search, candidates[weighed].action, each);
            if (search->cancelled)
                break;
            candidates[weighed].worth = worth + misjudgement(search);
        }
        sort_candidates(candidates, weighed);
        count = (weighed + 2) / 3;
        count += count == 1 && weighed > 1;
    }
    return candidates[0].action;
}

/* Adds legal actions at random, of stones only those near the others. Returns the new count. */
static int add_random_candidates(struct ttt_opening_search *search,
                                 struct ttt_candidate *candidates, int count, int reach)
{
    int32_t legal[TTT_MAX_CELLS];
    bool places = ttt_opening_step(search->opening)->kind == TTT_STEP_PLACE;
    int left = ttt_opening_legal_actions(search->opening, legal, TTT_MAX_CELLS);
    while (left > 0 && count < MOST_CANDIDATES) {
        int drawn = ttt_random_below(search->random, left);
        int action = legal[drawn];
        legal[drawn] = legal[--left];
        if (!places || ttt_is_within_reach(search->opening->game, action, reach))
            candidates[count++] = (struct ttt_candidate){action, 0};
    }
    return count;
}

/* One to three lines in from either edge. */
static int random_line(struct ttt_opening_search *search, int lines)
{
    int line = 1 + ttt_random_below(search->random, 3);
    return ttt_random_below(search->random, 2) ? line : lines - 1 - line;
}

/* Attacks lack room there, so a stone that was misjudged as even costs less than in the centre. */
static int cell_near_a_corner(struct ttt_opening_search *search)
{
    const ttt_game *game = search->opening->game;
    int row = random_line(search, ttt_game_height(game));
    return ttt_game_cell(game, row, random_line(search, ttt_game_width(game)));
}

static int choose_stone(struct ttt_opening_search *search)
{
    const ttt_opening *opening = search->opening;
    const struct ttt_opening_step *step = ttt_opening_step(opening);
    struct ttt_candidate candidates[MOST_CANDIDATES] = {{0}};

    if (opening->game->plies == 0 && step->within == 0 && search->level == TTT_LEVEL_BEST)
        return cell_near_a_corner(search);

    /* A later stone of this turn can restore the balance, so this one is free to vary. */
    bool places_again = step->count - opening->now.done > 1 ||
                        (step[1].kind == TTT_STEP_PLACE && step[1].mark == step->mark);
    if (places_again || step->within == 1) {
        add_random_candidates(search, candidates, 0, TTT_NEAR_REACH);
        return candidates[0].action;
    }
    if (!swap_follows(step) && step[1].kind != TTT_STEP_OFFER)
        return ttt_choose_legal_cell(search, ttt_share_left(search));

    int count = 0;
    if (opening->game->plies >= 3)
        count = ttt_rank_distinct_moves(search, ttt_part_of(ttt_share_left(search), 6), candidates,
                                        BEST_CANDIDATES);
    if (swap_follows(step) || count == 0)
        count = add_random_candidates(search, candidates, count, TTT_FAR_REACH);
    return best_candidate(search, candidates, count);
}

static int decide_action(struct ttt_opening_search *search)
{
    const ttt_opening *opening = search->opening;
    struct ttt_share all = ttt_share_left(search);
    int kind = ttt_opening_step(opening)->kind;
    if (kind == TTT_STEP_PLACE)
        return choose_stone(search);
    if (kind == TTT_STEP_SWAP)
        return best_swap(search, all, misjudgement(search)).action;
    if (kind == TTT_STEP_OFFER)
        return ttt_choose_legal_cell(search, ttt_part_of(all, opening->now.offers_due));
    if (kind == TTT_STEP_DECLARE && opening->game->side == TTT_X)
        return evenest_declaration(search, all).action;

    struct ttt_candidate candidates[MOST_CANDIDATES] = {{0}};
    return best_candidate(search, candidates, add_random_candidates(search, candidates, 0, 0));
}

int ttt_engine_choose_action(ttt_engine *engine, const ttt_opening *opening)
{
    if (!engine || !opening)
        return TTT_E_ARGUMENT;
    if (engine->search.running || ttt_opening_is_over(opening))
        return TTT_E_STATE;
    ttt_opening *copy = ttt_opening_create();
    int result = copy ? ttt_opening_copy(copy, opening) : TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct ttt_opening_search search;
        ttt_opening_search_begin(&search, engine, copy);
        result = ttt_opening_search_end(&search, decide_action(&search));
    }
    ttt_opening_destroy(copy);
    return result;
}
