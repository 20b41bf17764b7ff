/*
 * The engine's scales. A value, inside a search, is the log-odds of a win for the side to move. A
 * score, which callers see, is the expected result in thousandths. An outcome is proven.
 */
#ifndef TTT_ENGINE_SCORE_H
#define TTT_ENGINE_SCORE_H

#include <stdbool.h>
#include <stdint.h>
#include <ttt.h>

enum {
    TTT_VALUE_ONE = 256,
    TTT_VALUE_GUESS_MAX = 12 * TTT_VALUE_ONE, /* greater values all come to the same score */
    /* A win in n plies is worth TTT_VALUE_WIN - n. After pruning, even that is a guess. */
    TTT_VALUE_WIN = 30000,
    TTT_VALUE_DECIDED = TTT_VALUE_WIN - 2 * TTT_MAX_CELLS,
    TTT_SCORE_EVEN = 500,
    TTT_SCORE_WON = 1000,
};

static inline bool ttt_is_decided(int value)
{
    return value >= TTT_VALUE_DECIDED || value <= -TTT_VALUE_DECIDED;
}

/* A transposition table counts a win's plies from its own position, a search from the root. */
static inline int ttt_value_shifted(int value, int plies)
{
    if (!ttt_is_decided(value))
        return value;
    return value > 0 ? value + plies : value - plies;
}

/* The logistic function. Only a win or a loss that was found gets an end of the scale. */
static inline int ttt_score_of_value(int value)
{
    if (ttt_is_decided(value))
        return value > 0 ? TTT_SCORE_WON : 0;
    /* e^-x as (1 - x / 2^12)^(2^12), with 30 bits after the point. */
    const uint64_t one = 1 << 30;
    uint64_t odds = one - (uint64_t)(value < 0 ? -value : value) * (one / TTT_VALUE_ONE >> 12);
    for (int i = 0; i < 12; i++)
        odds = odds * odds / one;
    int behind = (int)((TTT_SCORE_WON * odds + (one + odds) / 2) / (one + odds));
    behind = behind < 1 ? 1 : behind;
    return value < 0 ? behind : TTT_SCORE_WON - behind;
}

/* The same outcome as the other side sees it. */
static inline int ttt_outcome_reversed(int outcome)
{
    return outcome == TTT_OUTCOME_UNKNOWN ? outcome : TTT_OUTCOME_WIN + TTT_OUTCOME_LOSS - outcome;
}

#endif
