#include "presets.h"

#include <strings.h>

const struct preset presets[PRESET_COUNT] = {
    {"tictactoe", "Tic-tac-toe", "three in a row wins", {3, 3, 3, TTT_RULE_FREESTYLE}},
    {"gomoku", "Gomoku", "five or more in a row win", {15, 15, 5, TTT_RULE_FREESTYLE}},
    {"standard", "Standard gomoku", "exactly five in a row win", {15, 15, 5, TTT_RULE_EXACT}},
    {"caro", "Caro", "five win unless blocked at both ends", {15, 15, 5, TTT_RULE_CARO}},
    {"renju", "Renju", "five win, and Black has forbidden moves", {15, 15, 5, TTT_RULE_RENJU}},
    {"four", "Four in a row", "discs drop down their columns", {7, 6, 4, TTT_RULE_GRAVITY}},
    {"ultimate", "Ultimate", "win three small boards in a row", {9, 9, 3, TTT_RULE_ULTIMATE}},
    {"vanishing",
     "Vanishing",
     "each side keeps its last three marks",
     {3, 3, 3, TTT_RULE_VANISHING}},
    {"misere", "Misere", "three in a row loses", {3, 3, 3, TTT_RULE_MISERE}},
};

const struct preset *find_preset(const char *name)
{
    for (const struct preset *preset = presets; preset < presets + PRESET_COUNT; preset++)
        if (strcasecmp(name, preset->name) == 0 || strcasecmp(name, preset->title) == 0)
            return preset;
    return NULL;
}

struct settings settings_of(const ttt_game *game)
{
    return (struct settings){ttt_game_width(game), ttt_game_height(game), ttt_game_k(game),
                             ttt_game_rules(game)};
}

int apply_settings(ttt_game *game, struct settings settings)
{
    return ttt_game_configure(game, settings.width, settings.height, settings.k, settings.rules);
}

bool line_fits(struct settings settings)
{
    return settings.k <= settings.width || settings.k <= settings.height;
}

/* Games of four or five in a row keep their names on any board; those of three do not. */
struct phrase rules_title(struct settings settings)
{
    int rules = settings.rules & ~(TTT_RULE_LAST_REPLY | TTT_RULE_MOST_BOARDS);
    const char *addition = settings.rules & TTT_RULE_LAST_REPLY    ? " with last reply"
                           : settings.rules & TTT_RULE_MOST_BOARDS ? " with most boards"
                                                                   : "";

    for (int i = 0; i < PRESET_COUNT; i++) {
        const struct settings *named = &presets[i].settings;
        bool same_board = settings.width == named->width && settings.height == named->height;

        if (settings.k == named->k && rules == named->rules && (same_board || named->k > 3))
            return make_phrase("%s%s", presets[i].title, addition);
    }

    const char *kind = rules & TTT_RULE_EXACT       ? "Exactly "
                       : rules & TTT_RULE_MISERE    ? "Misere "
                       : rules & TTT_RULE_VANISHING ? "Vanishing "
                                                    : "";
    const char *note = rules & TTT_RULE_CARO      ? " (caro)"
                       : rules & TTT_RULE_GRAVITY ? " (gravity)"
                                                  : "";
    return make_phrase("%s%d in a row%s%s", kind, settings.k, note, addition);
}

struct phrase describe_settings(struct settings settings)
{
    return make_phrase("%s, %dx%d", rules_title(settings).text, settings.width, settings.height);
}
