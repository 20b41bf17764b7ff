/* What the manager's INFO lines have said, and what that allows the engine. */
#ifndef GOMOCUP_SETTINGS_H
#define GOMOCUP_SETTINGS_H

#include <stdbool.h>
#include <ttt.h>

#define NOT_SAID INT64_MIN

/* The fields are named after the protocol's keys. */
struct settings {
    int64_t timeout_turn, timeout_match, time_left, time_increment;
    int64_t max_memory, hash_size, max_node, max_depth, thread_num;
    int64_t rule, game_type, show_detail;
};

struct settings settings_default(void);

/* Takes in "key value". An unknown key is ignored; false if a known one has no number. */
bool settings_read(struct settings *settings, const char *text);

/* Winds the game clock up for a new game, and runs it down after a move. */
void settings_reset_clock(struct settings *settings);
void settings_spend_time(struct settings *settings, int64_t ms);

/* Gives the match's actor the time that is left after `spent_ms` on this move. */
void settings_set_clock(const struct settings *settings, int64_t spent_ms, ttt_match *match);

/* Sets every limit of the engine but time. NULL, or why they cannot be met. */
const char *settings_apply(const struct settings *settings, ttt_engine *engine);

#endif
