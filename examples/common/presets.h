/* The games that have names, and words for any game's settings. */
#ifndef EXAMPLES_PRESETS_H
#define EXAMPLES_PRESETS_H

#include <ttt.h>

#include "phrase.h"

#define VARIANT_RULES (TTT_RULE_MISERE | TTT_RULE_VANISHING | TTT_RULE_ULTIMATE)

/* What ttt_game_configure takes. */
struct settings {
    int width, height, k, rules;
};

struct preset {
    const char *name;    /* as typed: "tictactoe" */
    const char *title;   /* as shown: "Tic-tac-toe" */
    const char *summary; /* how it is won, in a few words */
    struct settings settings;
};

enum {
    PRESET_TICTACTOE,
    PRESET_GOMOKU,
    PRESET_STANDARD,
    PRESET_CARO,
    PRESET_RENJU,
    PRESET_FOUR,
    PRESET_ULTIMATE,
    PRESET_VANISHING,
    PRESET_MISERE,
    PRESET_COUNT
};

extern const struct preset presets[PRESET_COUNT];

/* The preset with this name, in any case, or NULL. */
const struct preset *find_preset(const char *name);

struct settings settings_of(const ttt_game *game);

/* ttt_game_configure. */
int apply_settings(ttt_game *game, struct settings settings);

/* Whether the board has room for a line at all. */
bool line_fits(struct settings settings);

/* "Renju", "Gomoku with last reply" or "Exactly 4 in a row"; the second adds ", 15x15". */
struct phrase rules_title(struct settings settings);
struct phrase describe_settings(struct settings settings);

#endif
