#include "game_options.h"

#include <string.h>
#include <strings.h>

#include "../terminal/terminal.h"

static bool read_preset(const struct flag *flag, const char *text, struct phrase *expected)
{
    struct game_options *options = flag->target;

    options->preset = find_preset(text);
    return options->preset ||
           fail(expected,
                "tictactoe, gomoku, standard, caro, renju, four, ultimate, vanishing or misere");
}

static bool read_size(const struct flag *flag, const char *text, struct phrase *expected)
{
    struct game_options *options = flag->target;
    size_t first = strcspn(text, "xX");
    int64_t width;
    int64_t height;

    if (!parse_integer(make_phrase("%.*s", (int)first, text).text, 1, TTT_MAX_SIDE, &width) ||
        !parse_integer(text[first] ? text + first + 1 : text, 1, TTT_MAX_SIDE, &height))
        return fail(expected, "N or WxH, each from 1 to %d", TTT_MAX_SIDE);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static const struct rule {
    const char *name;
    int bit;
} known_rules[] = {
    {"freestyle", TTT_RULE_FREESTYLE},
    {"exact", TTT_RULE_EXACT},
    {"caro", TTT_RULE_CARO},
    {"renju", TTT_RULE_RENJU},
    {"last-reply", TTT_RULE_LAST_REPLY},
    {"gravity", TTT_RULE_GRAVITY},
    {"misere", TTT_RULE_MISERE},
    {"vanishing", TTT_RULE_VANISHING},
    {"ultimate", TTT_RULE_ULTIMATE},
    {"most-boards", TTT_RULE_MOST_BOARDS},
    {NULL, 0},
};

/* The rule named by the `length` bytes at `name`, or -1. */
static int find_rule(const char *name, size_t length)
{
    for (const struct rule *rule = known_rules; rule->name; rule++)
        if (strlen(rule->name) == length && strncasecmp(name, rule->name, length) == 0)
            return rule->bit;
    return -1;
}

struct phrase rule_names(int rules)
{
    struct phrase names = safe_text(rules & ~TTT_RULE_LAST_REPLY ? "" : known_rules[0].name);

    for (const struct rule *rule = known_rules; rule->name; rule++)
        if (rules & rule->bit)
            names = join_phrases(names, ",", safe_text(rule->name));
    return names;
}

static bool read_rules(const struct flag *flag, const char *text, struct phrase *expected)
{
    struct game_options *options = flag->target;

    options->has_rules = true;
    options->rules = 0;
    do {
        size_t length = strcspn(text, ", ");
        int rule = find_rule(text, length);

        if (rule < 0)
            return fail(expected, "freestyle, exact, caro, renju, gravity, misere, vanishing, "
                                  "ultimate, most-boards, or two with a comma");
        options->rules |= rule == TTT_RULE_MOST_BOARDS ? TTT_RULE_ULTIMATE | rule : rule;
        text += length;
        text += strspn(text, ", ");
    } while (*text);
    return true;
}

void add_game_flags(struct parser *parser, struct game_options *options)
{
    add_heading(parser, "Game");
    add_flag(parser, (struct flag){"game", 'g', "NAME",
                                   "tictactoe, gomoku, standard, caro, renju, four,\n" HELP_INDENT
                                   "ultimate, vanishing or misere",
                                   read_preset, options, 0, 0});
    add_flag(parser, (struct flag){"size", 's', "N|WxH", "the board, up to 26x26", read_size,
                                   options, 0, 0});
    add_number(parser, "k", 'k', "how many in a row win", &options->k, 1, TTT_MAX_SIDE);
    add_flag(parser, (struct flag){"rule", 'r', "RULE",
                                   "freestyle, exact, caro, renju, gravity, misere,\n" HELP_INDENT
                                   "vanishing, ultimate, most-boards; or two: exact,caro",
                                   read_rules, options, 0, 0});
    add_switch(parser, "last-reply", "after X's line, O may draw with a line at once",
               &options->last_reply);
    add_switch(parser, "no-last-reply", "the first line wins", &options->no_last_reply);
}

bool any_game_option(const struct game_options *options)
{
    return options->preset || options->width || options->k || options->has_rules ||
           options->last_reply || options->no_last_reply;
}

static struct settings change(struct settings settings, const struct game_options *options)
{
    if (options->preset)
        settings = options->preset->settings;
    if (options->width) {
        settings.width = options->width;
        settings.height = options->height;
    }
    if (options->k)
        settings.k = options->k;
    if (options->preset && options->rules == TTT_RULE_MISERE) /* it turns the named game round */
        settings.rules |= TTT_RULE_MISERE;
    else if (options->has_rules)
        settings.rules = options->rules;
    if (options->last_reply)
        settings.rules |= TTT_RULE_LAST_REPLY;
    if (options->no_last_reply)
        settings.rules &= ~TTT_RULE_LAST_REPLY;
    return settings;
}

static const char *explain_clash(int rules)
{
    if (rules & TTT_RULE_ULTIMATE)
        return "ultimate is three in a row on 9x9, and combines only with most-boards";
    if (rules & TTT_RULE_VANISHING)
        return "vanishing combines with no other rule";
    if (rules & TTT_RULE_MISERE)
        return "misere combines only with gravity";
    if (rules & TTT_RULE_GRAVITY)
        return "gravity combines with no other rule but misere";
    if (rules & TTT_RULE_RENJU)
        return "renju needs five in a row, and combines with no other rule";
    return "caro does not combine with last reply";
}

struct settings chosen_settings(const struct game_options *options, struct settings usual)
{
    /* These rules are not played on 3x3, so naming one is naming the game. */
    if (options->rules & (TTT_RULE_CARO | TTT_RULE_RENJU))
        usual = presets[PRESET_GOMOKU].settings;
    if (options->rules & TTT_RULE_GRAVITY)
        usual = presets[PRESET_FOUR].settings;
    if (options->rules & TTT_RULE_ULTIMATE)
        usual = presets[PRESET_ULTIMATE].settings;

    struct settings settings = change(usual, options);
    if (options->width && !options->k && !options->preset)
        settings.k = ttt_default_k(settings.width, settings.height, settings.rules);

    ttt_game *game = need(ttt_game_create());
    int error = apply_settings(game, settings);
    ttt_game_destroy(game);
    if (error == TTT_E_UNSUPPORTED)
        usage_error("%s", explain_clash(settings.rules));
    must(error);
    return settings;
}

struct settings assumed_settings(const struct game_options *options)
{
    chosen_settings(options, presets[PRESET_GOMOKU].settings);
    return change((struct settings){0, 0, 0, TTT_RULE_FREESTYLE}, options);
}

bool contradicts(const struct game_options *options, struct settings settings)
{
    struct settings asked = change(settings, options);
    int differing_rules = asked.rules ^ settings.rules;

    /* A game's name leaves the size of the board open, and last reply and the tie-break too. */
    if (!(options->rules & TTT_RULE_MOST_BOARDS))
        differing_rules &= ~TTT_RULE_MOST_BOARDS;
    if (!options->last_reply && !options->no_last_reply && !(options->rules & TTT_RULE_LAST_REPLY))
        differing_rules &= ~TTT_RULE_LAST_REPLY;
    if (options->width && (asked.width != settings.width || asked.height != settings.height))
        return true;
    return differing_rules || asked.k != settings.k;
}

#define OPENING_RULES "pro, long-pro, swap, swap2, rif, yamaguchi, soosyrv8 or taraguchi10"

static bool read_opening(const struct flag *flag, const char *text, struct phrase *expected)
{
    int *rule = flag->target;

    *rule = ttt_opening_parse_rule(text);
    return *rule >= 0 || fail(expected, OPENING_RULES);
}

static bool read_clock(const struct flag *flag, const char *text, struct phrase *expected)
{
    return parse_clock(text, flag->target) || fail(expected, CLOCK_FORMS);
}

void add_terms_flags(struct parser *parser, struct terms *terms)
{
    add_heading(parser, "Tournament");
    add_flag(parser,
             (struct flag){"opening", 0, "RULE", "swap2, soosyrv8, taraguchi10 or five more",
                           read_opening, &terms->opening, 0, 0});
    add_flag(parser, (struct flag){"clock", 0, "TIME", "10 (minutes), 10+5 (seconds) or 30/move",
                                   read_clock, &terms->clock, 0, 0});
}

struct settings settings_for_terms(const struct game_options *options, struct settings usual,
                                   struct terms terms)
{
    struct settings settings =
        chosen_settings(options, terms.opening ? usual_game_for(terms.opening) : usual);

    if (!opening_suits(terms.opening, settings))
        usage_error("%s cannot open this game (%s): it needs a larger board or longer lines, "
                    "and neither gravity nor a variant",
                    opening_rule_name(terms.opening).text, describe_settings(settings).text);
    return settings;
}
