#include "settings.h"

#include "../../rules/names.h"
#include "../../rules/rules.h"

struct ttt_settings ttt_settings_of(const ttt_game *game)
{
    return (struct ttt_settings){ttt_game_width(game), ttt_game_height(game), ttt_game_k(game),
                                 ttt_game_rules(game)};
}

struct ttt_settings ttt_settings_or(struct ttt_settings settings, struct ttt_settings others)
{
    struct ttt_settings size = settings.width == TTT_UNSTATED ? others : settings;
    return (struct ttt_settings){size.width, size.height,
                                 settings.k == TTT_UNSTATED ? others.k : settings.k,
                                 settings.rules == TTT_UNSTATED ? others.rules : settings.rules};
}

struct ttt_rules_name ttt_rules_name(int rules)
{
    struct ttt_rules_name name;
    struct ttt_text text = ttt_text_begin(name.text, sizeof name.text);
    ttt_rules_write(&text, rules);
    ttt_text_end(&text);
    return name;
}

/* The bits for our own names, joined by commas or spaces, or a negative number. */
static int rules_from_names(struct ttt_cursor words)
{
    struct ttt_rules_name names;
    size_t length = 0;
    while (!ttt_is_empty(words)) {
        int c = ttt_skip_any(&words, ", \n") ? ',' : ttt_take(&words);
        if (length == sizeof names.text || c >= 0x80)
            return TTT_E_UNSUPPORTED;
        if (c != ',' || (length > 0 && !ttt_is_empty(words)))
            names.text[length++] = (char)c;
    }
    return ttt_rules_parse(names.text, length);
}

/* Gomocup's leagues, and the opening rules that are played under renju. */
static int rules_from_alias(struct ttt_cursor word)
{
    static const struct {
        char word[12];
        int rules;
    } aliases[] = {
        {"freestyle", TTT_RULE_FREESTYLE}, {"fastgame", TTT_RULE_FREESTYLE},
        {"standard", TTT_RULE_EXACT},      {"caro", TTT_RULE_CARO},
        {"renju", TTT_RULE_RENJU},         {"rif", TTT_RULE_RENJU},
        {"sakata", TTT_RULE_RENJU},        {"soosyrv", TTT_RULE_RENJU},
        {"taraguchi", TTT_RULE_RENJU},     {"tarannikov", TTT_RULE_RENJU},
        {"yamaguchi", TTT_RULE_RENJU},
    };
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++)
        if (ttt_says(word, aliases[i].word))
            return aliases[i].rules;
    return TTT_UNSTATED;
}

int ttt_rules_meant_by(struct ttt_cursor text)
{
    struct ttt_cursor rest = ttt_trimmed(text);
    int rules = ttt_take_number(&rest);
    if (!ttt_is_empty(rest))
        rules = rules_from_names(text);
    if (ttt_rules_combine(rules))
        return rules;

    static const char between_words[] = " \n,;:/()_-0123456789";
    for (rules = TTT_UNSTATED; !ttt_is_empty(text); ttt_skip_any(&text, between_words)) {
        int meant = rules_from_alias(ttt_take_until(&text, between_words));
        if (meant != TTT_UNSTATED && rules != TTT_UNSTATED && meant != rules)
            return TTT_UNSTATED;
        rules = meant == TTT_UNSTATED ? rules : meant;
    }
    return rules;
}

int ttt_state_size(struct ttt_settings *settings, int width, int height, struct ttt_place place,
                   struct ttt_report *report)
{
    if (ttt_settings_error(width, height, 1, TTT_RULE_FREESTYLE) < 0)
        return ttt_refuse(report, width < 1 || height < 1 ? TTT_E_SYNTAX : TTT_E_LIMIT, place,
                          "the board is %dx%d, and a side must be 1 to %d", width, height,
                          TTT_MAX_SIDE);
    settings->width = width;
    settings->height = height;
    return TTT_OK;
}

/* Steps over "k=", with or without spaces. */
static bool accept_k_equals(struct ttt_cursor *words)
{
    struct ttt_cursor ahead = *words;
    if (ttt_take(&ahead) != 'k' || ttt_skip_space(&ahead) != '=')
        return false;
    ttt_skip_any(&ahead, "= ");
    *words = ahead;
    return true;
}

static int read_k_value(struct ttt_cursor word, int *k, struct ttt_report *report)
{
    struct ttt_cursor rest = word;
    int value = ttt_take_number(&rest);
    if (value < 1 || value > TTT_MAX_SIDE || !ttt_is_empty(rest))
        return ttt_refuse(report, TTT_E_SYNTAX, word.place, "k must be 1 to %d, not \"%.*s\"",
                          TTT_MAX_SIDE, TTT_QUOTED(word));
    if (*k != TTT_UNSTATED)
        return ttt_refuse(report, TTT_E_SYNTAX, word.place, "k is given twice");
    *k = value;
    return TTT_OK;
}

static int read_rule_word(struct ttt_cursor word, int *rules, struct ttt_report *report)
{
    int bit = rules_from_names(word);
    if (bit < 0)
        return ttt_refuse(report, TTT_E_UNSUPPORTED, word.place,
                          "\"%.*s\" is not a setting that this release knows", TTT_QUOTED(word));
    int before = *rules;
    *rules = before == TTT_UNSTATED ? bit : before | bit;
    bool says_freestyle = bit == TTT_RULE_FREESTYLE || before == TTT_RULE_FREESTYLE;
    if (!ttt_rules_combine(*rules) || (says_freestyle && (*rules & ~TTT_RULE_LAST_REPLY)))
        return ttt_refuse(report, TTT_E_UNSUPPORTED, word.place, "%.*s does not combine with %s",
                          TTT_QUOTED(word), ttt_rules_name(before).text);
    return TTT_OK;
}

static int read_ages_value(struct ttt_cursor value, struct ttt_set_up *set_up,
                           struct ttt_report *report)
{
    if (ttt_read_ages(set_up, value.at, ttt_length_of(value)))
        return TTT_OK;
    return ttt_refuse(report, TTT_E_SYNTAX, value.place,
                      "ages= needs a digit from 1 for each mark, and no two alike on one side");
}

static int read_board_value(struct ttt_cursor value, struct ttt_set_up *set_up,
                            struct ttt_report *report)
{
    struct ttt_cursor rest = value;
    set_up->board = ttt_take_number(&rest) - 1;
    if (set_up->board >= 0 && set_up->board < 9 && ttt_is_empty(rest))
        return TTT_OK;
    return ttt_refuse(report, TTT_E_SYNTAX, value.place, "board= must be 1 to 9, not \"%.*s\"",
                      TTT_QUOTED(value));
}

int ttt_read_settings(struct ttt_cursor words, struct ttt_settings *settings,
                      struct ttt_set_up *set_up, struct ttt_report *report)
{
    static const char separators[] = " \n,;";
    int k = TTT_UNSTATED, rules = TTT_UNSTATED, error = TTT_OK;
    while (ttt_skip_any(&words, separators), !ttt_is_empty(words) && !error) {
        bool is_k = accept_k_equals(&words);
        struct ttt_cursor word = ttt_take_until(&words, separators);
        if (is_k) {
            error = read_k_value(word, &k, report);
        } else if (set_up && (ttt_says(word, "x") || ttt_says(word, "o"))) {
            if (set_up->turn != TTT_NONE)
                return ttt_refuse(report, TTT_E_SYNTAX, word.place,
                                  "the side to move is given twice");
            set_up->turn = ttt_says(word, "x") ? TTT_X : TTT_O;
            ttt_accept(&words, " to move");
        } else if (set_up && ttt_accept(&word, "ages=")) {
            error = read_ages_value(word, set_up, report);
        } else if (set_up && ttt_accept(&word, "board=")) {
            error = read_board_value(word, set_up, report);
        } else {
            error = read_rule_word(word, &rules, report);
        }
    }
    settings->k = k == TTT_UNSTATED ? settings->k : k;
    settings->rules = rules == TTT_UNSTATED ? settings->rules : rules;
    return error;
}
