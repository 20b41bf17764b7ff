/*
 * What guides df-pn's search for a win by threats. A guide follows the search on a position of its
 * own, and says which moves are worth trying and how hard each looks. It is trusted with nothing:
 * whatever it gets wrong costs time, or a proof that is not found.
 */
#ifndef TTT_ENGINE_MNK_GUIDE_H
#define TTT_ENGINE_MNK_GUIDE_H

#include "../workspace.h"

/* Whether df-pn follows the win that the guide's own search has found. */
enum ttt_following {
    TTT_FOLLOW_NOTHING,
    TTT_FOLLOW_THREATS,
    TTT_FOLLOW_ALL, /* also its quiet moves */
};

/* The first member of a guide's own struct. */
struct ttt_guide {
    /*
     * Goes on with a search of its own on the workspace's position, which prunes and so proves
     * nothing. Returns the mark that it finds to win, or TTT_NONE once the budget is spent.
     */
    int (*find_winner)(struct ttt_guide *guide, const struct ttt_mnk_workspace *space);

    /* Goes to the workspace's position, and spends from its budget. */
    void (*load)(struct ttt_guide *guide, const struct ttt_mnk_workspace *space, int attacker,
                 enum ttt_following following);

    /* As ttt_mnk_play and ttt_mnk_undo. */
    void (*play)(struct ttt_guide *guide, int cell);
    void (*undo)(struct ttt_guide *guide, int cell);

    /* The attacker, who is to move, wins by `cell`. It is tried early in positions like this. */
    void (*note_win)(struct ttt_guide *guide, int cell);

    /* Where the side to move seems to start a win by fours, or TTT_NO_CELL. */
    int (*find_vcf)(struct ttt_guide *guide);

    /*
     * For a side that faces no four, the next two add moves to an empty list, with their first
     * proof numbers. Some may be fouls.
     *
     * Attacks whose number reaches `limit` are left out. Returns the least such number, or 0.
     */
    int (*add_attacks)(struct ttt_guide *guide, struct ttt_move_list *list,
                       const struct ttt_mnk_position *mnk, int limit);

    /* Only the likely ones. False, with none, if the attack seems to have run dry. */
    bool (*add_defences)(struct ttt_guide *guide, struct ttt_move_list *list,
                         const struct ttt_mnk_position *mnk);
};

#endif
