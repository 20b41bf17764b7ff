#include "names.h"

#include <ttt.h>

static const struct {
    int bit;
    char name[sizeof "most-boards"];
} rule_names[] = {
    {TTT_RULE_FREESTYLE, "freestyle"},   {TTT_RULE_EXACT, "exact"},
    {TTT_RULE_RENJU, "renju"},           {TTT_RULE_CARO, "caro"},
    {TTT_RULE_LAST_REPLY, "last-reply"}, {TTT_RULE_GRAVITY, "gravity"},
    {TTT_RULE_MISERE, "misere"},         {TTT_RULE_VANISHING, "vanishing"},
    {TTT_RULE_ULTIMATE, "ultimate"},     {TTT_RULE_MOST_BOARDS, "most-boards"},
};

enum {
    RULE_NAME_COUNT = sizeof rule_names / sizeof *rule_names
};

static bool lines_are_freestyle(int rules)
{
    return (rules & ~TTT_RULE_LAST_REPLY) == TTT_RULE_FREESTYLE;
}

void ttt_rules_write(struct ttt_text *text, int rules)
{
    const char *separator = "";
    for (int i = 0; i < RULE_NAME_COUNT; i++) {
        int bit = rule_names[i].bit;
        if (bit == TTT_RULE_FREESTYLE ? lines_are_freestyle(rules) : (rules & bit) != 0) {
            ttt_text_string(text, separator);
            ttt_text_string(text, rule_names[i].name);
            separator = ",";
        }
    }
}

static int rule_named(const char *name, size_t length)
{
    for (int i = 0; i < RULE_NAME_COUNT; i++)
        if (ttt_spells(name, length, rule_names[i].name))
            return rule_names[i].bit;
    return length == 0 ? TTT_E_SYNTAX : TTT_E_UNSUPPORTED;
}

int ttt_rules_parse(const char *names, size_t length)
{
    int rules = 0;
    bool says_freestyle = false;
    for (size_t start = 0, end = 0; start <= length; start = ++end) {
        while (end < length && names[end] != ',')
            end++;
        int bit = rule_named(names + start, end - start);
        if (bit < 0)
            return bit;
        rules |= bit;
        says_freestyle |= bit == TTT_RULE_FREESTYLE;
    }
    rules |= rules & TTT_RULE_MOST_BOARDS ? TTT_RULE_ULTIMATE : 0;
    return says_freestyle && !lines_are_freestyle(rules) ? TTT_E_UNSUPPORTED : rules;
}
