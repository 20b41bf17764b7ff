#include "presets.h"

#include <strings.h>

const struct preset presets[PRESET_COUNT] = {
    {"tictactoe", "Tic-tac-toe", "three in a row wins", {3, 3, 3, TTT_RULE_FREESTYLE}},
    {"gomoku", "Gomoku", "five or more in a row win", {15, 15, 5, TTT_RULE_FREESTYLE}},
    {"standard", "Standard gomoku", "exactly five in a row win", {15, 15, 5, TTT_RULE_EXACT}},
    {"caro", "Caro", "five win unless blocked at both ends", {15, 15, 5, TTT_RULE_CARO}},
    {"renju", "Renju", "five win, and X has forbidden moves", {15, 15, 5, TTT_RULE_RENJU}},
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

int usual_k(int width, int height, int rules)
{
    int shorter = width < height ? width : height;

    return shorter < 5 && rules != TTT_RULE_RENJU ? shorter : 5;
}

/* Five-in-a-row games keep their names on any board; tic-tac-toe does not. */
static struct phrase title_of(struct settings settings)
{
    int rules = settings.rules & ~TTT_RULE_LAST_REPLY;

    for (int i = 0; i < PRESET_COUNT; i++) {
        const struct settings *named = &presets[i].settings;
        bool same_board = settings.width == named->width && settings.height == named->height;

        if (settings.k == named->k && rules == named->rules && (same_board || named->k == 5))
            return safe_text(presets[i].title);
    }
    return make_phrase("%s%d in a row%s", rules & TTT_RULE_EXACT ? "Exactly " : "", settings.k,
                       rules & TTT_RULE_CARO ? " (caro)" : "");
}

struct phrase describe_settings(struct settings settings)
{
    return make_phrase("%s%s, %dx%d", title_of(settings).text,
                       settings.rules & TTT_RULE_LAST_REPLY ? " with last reply" : "",
                       settings.width, settings.height);
}

const char *mark_name(int mark)
{
    return mark == TTT_X ? "X" : "O";
}

int other_mark(int mark)
{
    return mark == TTT_X ? TTT_O : TTT_X;
}

bool last_reply_is_due(const ttt_game *game)
{
    return !ttt_game_is_finished(game) && ttt_game_winning_line(game, 0, NULL, 0) > 0;
}

struct phrase describe_ending(const ttt_game *game)
{
    const char *loser = mark_name(other_mark(ttt_game_winner(game)));

    switch (ttt_game_ending(game)) {
    case TTT_END_BOTH_LINES:
        return safe_text("both sides have a line");
    case TTT_END_PASSES:
        return safe_text("both sides passed");
    case TTT_END_RESIGNED:
        return make_phrase("%s resigned", loser);
    case TTT_END_TIMEOUT:
        return make_phrase("%s ran out of time", loser);
    case TTT_END_FORFEIT:
        return make_phrase("%s forfeited", loser);
    case TTT_END_AGREED:
        return safe_text("by agreement");
    default:
        return safe_text("");
    }
}

struct phrase describe_state(const ttt_game *game)
{
    if (!ttt_game_is_finished(game))
        return make_phrase("%s to move", mark_name(ttt_game_turn(game)));

    int winner = ttt_game_winner(game);
    struct phrase result =
        winner == TTT_NONE ? safe_text("Draw") : make_phrase("%s wins", mark_name(winner));
    struct phrase ending = describe_ending(game);
    return *ending.text ? make_phrase("%s (%s)", result.text, ending.text) : result;
}
