/*
 * Inside a match: one list of actions, the opening's and then the moves, each with the time that
 * it took. Who is to act and what the clocks show follow from that list, so taking back an action
 * puts all of it right.
 */
#ifndef TTT_MATCH_MATCH_H
#define TTT_MATCH_MATCH_H

#include "clock.h"
#include "opening.h"

struct ttt_match {
    ttt_game *game; /* always started; its first moves are the opening's stones */
    ttt_opening *opening;
    struct ttt_clock clock;
    int32_t *spent_ms; /* for each action; negative where a clock was set forward */
    int used_ms;       /* on the action that is due */
    int request;       /* the TTT_REQUEST_* that is open */
    int asker;         /* the seat that made it */
};

static inline int ttt_match_count(const ttt_match *match)
{
    return match->opening->length + match->game->plies - match->opening->game->plies;
}

/* The seat that took action `index`; for the count of actions, the one to act if play goes on. */
static inline int ttt_match_seat_at(const ttt_match *match, int index)
{
    const ttt_opening *opening = match->opening;
    if (index < opening->length)
        return opening->actors[index];
    return ttt_opening_actor(opening) ^ ((index - opening->length) & 1);
}

static inline int ttt_match_next_seat(const ttt_match *match)
{
    return ttt_match_seat_at(match, ttt_match_count(match));
}

static inline int ttt_match_action_at(const ttt_match *match, int index)
{
    const ttt_opening *opening = match->opening;
    return index < opening->length
               ? opening->actions[index]
               : match->game->history[index - opening->length + opening->game->plies];
}

int ttt_match_mark(const ttt_match *match, int seat);

/* The index of the last action of `seat` among the first `count`, or -1. */
int ttt_match_last_action(const ttt_match *match, int seat, int count);

/* Ends a match that is in play as a loss for `seat`. */
void ttt_match_lose(ttt_match *match, int seat, int ending);

/* Exchanges two matches' contents, by which a call builds its result aside and may fail halfway. */
void ttt_match_swap(ttt_match *one, ttt_match *other);

/* ---- Time ---- */

/* What the game clock of `seat` showed after `count` actions, or TTT_UNLIMITED. */
int ttt_match_time_after(const ttt_match *match, int seat, int count);

/* The same for both seats, one action later: turns `left_ms` before action `index` into after. */
void ttt_match_advance_times(const ttt_match *match, int index, int left_ms[2]);

/* Revises action `index`, which began at `before_ms` on a game clock, so that it left `after_ms`.
 */
void ttt_match_set_time(ttt_match *match, int index, int before_ms, int after_ms);

/* Charges time to the actor, but no more than it has. True if none is left. */
bool ttt_match_use_time(ttt_match *match, int elapsed_ms);

#endif
