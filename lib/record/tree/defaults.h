/* The settings that a file leaves open, and what is taken for them. */
#ifndef TTT_RECORD_DEFAULTS_H
#define TTT_RECORD_DEFAULTS_H

#include "store.h"

/*
 * The rules that a file which names none may be taken to mean, the most played first. A new rule is
 * never guessed until it is added here.
 */
static const int ttt_guessable_rules[] = {
    TTT_RULE_FREESTYLE,
    TTT_RULE_EXACT,
    TTT_RULE_RENJU,
    TTT_RULE_CARO,
    TTT_RULE_EXACT | TTT_RULE_CARO,
    TTT_RULE_LAST_REPLY,
    TTT_RULE_EXACT | TTT_RULE_LAST_REPLY,
};

enum {
    TTT_GUESSABLE_RULE_COUNT = sizeof ttt_guessable_rules / sizeof *ttt_guessable_rules
};

/* The smallest usual game that holds a tree's stones and suits the `stated` settings. */
struct ttt_settings ttt_usual_board(const struct ttt_tree *tree, struct ttt_settings stated);

/* Fills in what is not `stated`, from the game's `own` settings where the format allows. */
struct ttt_settings ttt_completed_settings(const struct ttt_tree *tree, struct ttt_settings stated,
                                           struct ttt_settings own);

/* The same for a conversion, which has no game. Rules are freestyle, or renju for a library. */
struct ttt_settings ttt_usual_settings(const struct ttt_tree *tree, struct ttt_settings stated);

/* Whether a list of columns, which names no board, overfills the usual one. */
bool ttt_has_full_column(const struct ttt_tree *tree);

#endif
