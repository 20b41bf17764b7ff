/* A game's settings as words. */
#ifndef TTT_RECORD_SETTINGS_H
#define TTT_RECORD_SETTINGS_H

#include <ttt.h>

#include "../../game/set_up.h"
#include "cursor.h"

enum {
    TTT_UNSTATED = -1
};

/* Any of them may be TTT_UNSTATED; width and height only together. */
struct ttt_settings {
    int width, height, k, rules;
};

#define TTT_NO_SETTINGS                                                                            \
    ((struct ttt_settings){TTT_UNSTATED, TTT_UNSTATED, TTT_UNSTATED, TTT_UNSTATED})

#define TTT_FOUR_IN_A_ROW ((struct ttt_settings){7, 6, 4, TTT_RULE_GRAVITY})

/* Whether `rules`, which may be unstated, have one of `bits`. */
static inline bool ttt_rules_have(int rules, int bits)
{
    return rules != TTT_UNSTATED && (rules & bits);
}

struct ttt_settings ttt_settings_of(const ttt_game *game);

/* Takes from `others` what `settings` leave unstated. */
struct ttt_settings ttt_settings_or(struct ttt_settings settings, struct ttt_settings others);

struct ttt_rules_name {
    char text[64];
};

struct ttt_rules_name ttt_rules_name(int rules);

/* The rules that another program's free text stands for, or TTT_UNSTATED. */
int ttt_rules_meant_by(struct ttt_cursor text);

/* Sets the size, or refuses one that no game has. */
int ttt_state_size(struct ttt_settings *settings, int width, int height, struct ttt_place place,
                   struct ttt_report *report);

/*
 * Reads words such as "k=3" and "renju" and, unless `set_up` is NULL, "x" or "o" and the ages or
 * the small board that go with its marks. Later releases extend the formats by adding words here,
 * so an unknown one is refused rather than skipped.
 */
int ttt_read_settings(struct ttt_cursor words, struct ttt_settings *settings,
                      struct ttt_set_up *set_up, struct ttt_report *report);

#endif
