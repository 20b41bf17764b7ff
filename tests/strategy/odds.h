/* The exact odds of a game between two levels, from the choices of ttt_strategy_choose. */
#ifndef TESTS_STRATEGY_ODDS_H
#define TESTS_STRATEGY_ODDS_H

#include <stdbool.h>
#include <string.h>
#include <ttt.h>

/* In place of a level: the opponent who knows the level's habits and wins as often as can be. */
enum {
    KEENEST = -1
};

struct odds {
    double win, loss; /* for the side to move */
    bool known;
};

/*
 * Adds each cell's chance of being chosen. The random number's last decimal digit decides how to
 * choose, and the rest counts round the candidates, so one round for each digit tells everything.
 */
static inline void choice_chances(int mine, int theirs, int level, double chances[9])
{
    for (uint32_t digit = 0; digit < 10; digit++) {
        int cells[9] = {ttt_strategy_choose(mine, theirs, level, digit)};
        uint32_t count = 1;
        for (; count < 9; count++) {
            cells[count] = ttt_strategy_choose(mine, theirs, level, 10 * count + digit);
            if (cells[count] == cells[0])
                break;
        }
        for (uint32_t i = 0; i < count; i++)
            chances[cells[i]] += 0.1 / count;
    }
}

static inline struct odds odds_from(struct odds known[512][512], int mine, int theirs, int my_level,
                                    int their_level)
{
    struct odds *odds = &known[mine][theirs];
    if (odds->known)
        return *odds;
    *odds = (struct odds){.loss = ttt_strategy_line(theirs) != 0, .known = true};
    if (ttt_strategy_best_moves(mine, theirs) == 0)
        return *odds;
    double chances[9] = {0};
    if (my_level != KEENEST)
        choice_chances(mine, theirs, my_level, chances);
    for (int cell = 0; cell < 9; cell++) {
        if ((mine | theirs) >> cell & 1)
            continue;
        struct odds next = odds_from(known, theirs, mine | 1 << cell, their_level, my_level);
        odds->win += chances[cell] * next.loss;
        odds->loss += chances[cell] * next.win;
        if (my_level == KEENEST && next.loss >= odds->win)
            *odds = (struct odds){next.loss, next.win, true};
    }
    return *odds;
}

/* For the level that opens. */
static inline struct odds odds_of_game(int first, int second)
{
    static struct odds known[512][512];
    memset(known, 0, sizeof known);
    return odds_from(known, 0, 0, first, second);
}

/* For `level`, when each side opens half of the games. */
static inline struct odds odds_of_match(int level, int other)
{
    struct odds first = odds_of_game(level, other), second = odds_of_game(other, level);
    return (struct odds){(first.win + second.loss) / 2, (first.loss + second.win) / 2, true};
}

#endif
