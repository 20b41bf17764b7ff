#include "rules.h"

static bool is_extent(int number)
{
    return number >= 1 && number <= TTT_MAX_SIDE;
}

bool ttt_rules_combine(int rules)
{
    for (int i = 0; i < TTT_RULE_SET_COUNT; i++)
        if (rules == ttt_rule_sets[i])
            return true;
    return false;
}

int ttt_settings_error(int width, int height, int k, int rules)
{
    if (!is_extent(width) || !is_extent(height) || !is_extent(k))
        return TTT_E_ARGUMENT;
    if (rules == TTT_RULE_RENJU && k != 5)
        return TTT_E_UNSUPPORTED;
    if ((rules & TTT_RULE_ULTIMATE) && (width != 9 || height != 9 || k != 3))
        return TTT_E_UNSUPPORTED;
    return ttt_rules_combine(rules) ? TTT_OK : TTT_E_UNSUPPORTED;
}

int ttt_default_k(int width, int height, int rules)
{
    int shorter = width < height ? width : height, k = rules & TTT_RULE_GRAVITY ? 4 : 5;
    k = rules & TTT_RULE_ULTIMATE ? 3 : k;
    int error = ttt_settings_error(width, height, k, rules);
    if (error)
        return error;
    return shorter < k && rules != TTT_RULE_RENJU ? shorter : k;
}
