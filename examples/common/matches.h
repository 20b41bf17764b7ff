/* A match: its terms, the clock that drives it, questions about it, and its steps in words. */
#ifndef EXAMPLES_MATCHES_H
#define EXAMPLES_MATCHES_H

#include "games.h"
#include "terms.h"

#define MOST_OPENING_ACTIONS 24

/* Milliseconds on the monotonic clock. */
int64_t now_ms(void);

/* Both move `*stamp` on to now. The first returns the time since; the second charges it. */
int take_elapsed_ms(int64_t *stamp);
void pass_time(ttt_match *match, int64_t *stamp);

/* ttt_match_start, ttt_match_set_clock and ttt_peer_offer_match. */
int start_match(ttt_match *match, const ttt_game *game, struct terms terms);
int set_match_clock(ttt_match *match, struct time_control clock);
int offer_terms(ttt_peer *peer, const ttt_game *settings, int my_mark, struct terms terms);

/* A match's terms; and those of a peer's open offer, or else of its game. */
struct terms terms_of(const ttt_match *match);
struct terms peer_terms(const ttt_peer *peer);

/* The mark that a seat holds now, and the seat that holds a mark. */
int mark_of(const ttt_match *match, int seat);
int seat_of(const ttt_match *match, int mark);

/* The actor's mark, which in an opening need not be that of the next stone; or TTT_NONE. */
int mark_to_act(const ttt_match *match);

/* The seat that took the last action, or -1. */
int last_actor(const ttt_match *match);

/* One of TTT_STEP_*. */
int step_of(const ttt_match *match);

/* "keep White or swap to Black", or "" after the opening. */
struct phrase describe_step(const ttt_match *match);

/* The opening's last action: "swaps to Black", or for `you` "swap to Black"; or "". */
struct phrase describe_last_step(const ttt_match *match, bool you);

/* "h8", "swap" or "5". */
struct phrase name_of_action(const ttt_match *match, int action);

/* "D4 Kagetsu", in a game of renju that began with one of the 26; otherwise "". */
struct phrase name_of_opening(const ttt_game *game);

#endif
