/*
 * A game under its terms: the opening that leads into it, and the players' clocks. The program
 * keeps the game, and changes it through these calls. An action is a step of the opening or, after
 * that, a move. Players go by the marks that they hold now, so a swap changes whom a mark means.
 */
#ifndef EXAMPLES_CONTEST_H
#define EXAMPLES_CONTEST_H

#include "matches.h"

#define MOST_ACTIONS (MOST_OPENING_ACTIONS + 2 * TTT_MAX_CELLS + 2)

struct contest {
    ttt_opening *opening;
    struct terms terms;
    int left_ms[MOST_ACTIONS + 1][2]; /* on each seat's game clock, after so many actions */
    int turn_ms;                      /* spent on the earlier actions of this turn */
    int64_t since_ms;                 /* when the present action fell due */
    int64_t stopped_ms;               /* when the clock was stopped, or 0 while it runs */
};

/* A casual contest, or NULL if memory ran out. */
struct contest *contest_create(void);
void contest_destroy(struct contest *contest);

/* Errors as ttt_opening_copy. */
int contest_copy(struct contest *to, const struct contest *from);

/* Starts the clock. With an opening rule, `game` starts afresh too. Errors as ttt_opening_start. */
int contest_start(struct contest *contest, ttt_game *game, struct terms terms);

/* The opening's TTT_STEP_*, which is TTT_STEP_OVER once the game has ended. */
int contest_step(const struct contest *contest, const ttt_game *game);

/* How many actions have been taken. */
int contest_count(const struct contest *contest, const ttt_game *game);

/* The mark of whoever is to act, which need not be that of the next stone; or TTT_NONE. */
int contest_turn(const struct contest *contest, const ttt_game *game);

/* The mark that the player who began as X holds now, and the seat of who holds `mark`. */
int contest_openers_mark(const struct contest *contest);
int contest_seat(const struct contest *contest, int mark);

/* As ttt_opening_action_error and ttt_opening_act, or after the opening the game's own calls. */
int contest_action_error(const struct contest *contest, const ttt_game *game, int action);
int contest_act(struct contest *contest, ttt_game *game, int action);

/* Takes back an ending or else the last action, and puts the clocks back. As ttt_game_undo. */
int contest_undo(struct contest *contest, ttt_game *game);

/* ---- The clock ------------------------------------------------------------------------------- */

/* Gives both players their full time under this control, and starts it. */
void contest_set_clock(struct contest *contest, struct time_control clock);

/* What a player has left on the game clock; and the less of that and of the time for this turn. */
int contest_game_time(const struct contest *contest, const ttt_game *game, int mark);
int contest_time(const struct contest *contest, const ttt_game *game, int mark);

/* How long until whoever is to act loses on time, negative past that; or TTT_UNLIMITED. */
int contest_time_to_flag(const struct contest *contest, const ttt_game *game);

/* Ends the game if that time has come, and tells whether it did. */
bool contest_call_time(const struct contest *contest, ttt_game *game);

/* For a game that is broken off. */
void contest_stop_clock(struct contest *contest);

/* Keeps the engine's next action within the clock, and within `most_ms`. */
void contest_limit_engine(const struct contest *contest, const ttt_game *game, ttt_engine *engine,
                          int64_t most_ms);

/* ---- Over a network, where the peer referees ------------------------------------------------- */

/* Takes up the game that the peer has started, and later each change of it. */
int contest_join(struct contest *contest, ttt_game *game, const ttt_peer *peer);
int contest_follow(struct contest *contest, ttt_game *game, const ttt_peer *peer);

/* ttt_peer_act, with this side's time. */
int contest_send(struct contest *contest, const ttt_game *game, ttt_peer *peer, int action);

/* ---- In records, by contest_record.c. `node` is where the game stands. ----------------------- */

/* The rule and the actions that were saved on the line to `node`: "swap2 h8 h9 j10 swap", or "". */
struct phrase saved_opening(const ttt_record *record, int node);

enum lineage {
    GOES_ON,
    GOES_ON_SWAPPED, /* the players hold each other's colours now */
    OPENS_OTHERWISE,
};

/* How the opening stands to the one that was saved on the line to `node`. */
enum lineage contest_lineage(const struct contest *contest, const ttt_record *record, int node);

/* Adds the terms, the opening's actions and the times to the game's line. TTT_OK or an error. */
int contest_write(struct contest *contest, const ttt_game *game, ttt_record *record, int node);

/* Takes them up again, and starts the clock. Returns "", or a remark on what it could not use. */
struct phrase contest_read(struct contest *contest, const ttt_game *game, const ttt_record *record,
                           int node);

/* ---- Words, in contest_words.c --------------------------------------------------------------- */

/* "keep White or swap to Black", or "" after the opening. */
struct phrase describe_task(const struct contest *contest);

/* "h8", "swap" or "5". */
struct phrase action_name(const struct contest *contest, int action);

/* What the opening's last action was: "swaps to Black", or for "you" "swap to Black". */
struct phrase describe_last_action(struct contest *contest, bool you);

/* The mark that whoever took it holds now, or TTT_NONE if there is no such action. */
int last_actors_mark(struct contest *contest);

#endif
