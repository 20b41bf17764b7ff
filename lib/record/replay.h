/* From a line of a tree to a ttt_game. */
#ifndef TTT_RECORD_REPLAY_H
#define TTT_RECORD_REPLAY_H

#include "../game/game.h"
#include "tree/result.h"

/* How a game's history lies along the store's path. */
struct ttt_trace {
    int start;                   /* the depth of the last node that has a part in the set-up */
    int depths[TTT_MAX_HISTORY]; /* of the node of each move */
    bool ends_in_forfeit;        /* by one more move, which has a depth too */
};

struct ttt_replay {
    struct ttt_store *store;
    int32_t node;
    ttt_game *game;
    bool is_lenient;                     /* it goes on past illegal moves */
    struct ttt_trace *trace;             /* may be NULL */
    const struct ttt_settings *settings; /* unless NULL, in place of all that the line states */
};

/*
 * Does the work of ttt_record_replay and ttt_record_replay_to, with `own` for the settings that the
 * file leaves open. It leaves the store's path at the node.
 */
int ttt_replay(struct ttt_replay replay, struct ttt_settings own, struct ttt_report *report);

/* The settings that are stated on the way to `node`. It leaves the store's path there too. */
int ttt_stated_settings(struct ttt_store *store, int32_t node, struct ttt_settings *settings,
                        struct ttt_report *report);

/* The first guessable rules under which the line is legal on this board, or else freestyle. */
int ttt_fitting_rules(struct ttt_replay replay, struct ttt_settings settings);

struct ttt_result ttt_result_of(const ttt_game *game);

#endif
