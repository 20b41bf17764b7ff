#include "rules.h"

static bool is_extent(int number)
{
    return number >= 1 && number <= TTT_MAX_SIDE;
}

int ttt_settings_error(int width, int height, int k, int rules)
{
    if (!is_extent(width) || !is_extent(height) || !is_extent(k))
        return TTT_E_ARGUMENT;
    if (rules == TTT_RULE_RENJU && k != 5)
        return TTT_E_UNSUPPORTED;
    for (int i = 0; i < TTT_RULE_SET_COUNT; i++)
        if (rules == ttt_rule_sets[i])
            return TTT_OK;
    return TTT_E_UNSUPPORTED;
}

int ttt_default_k(int width, int height, int rules)
{
    int error = ttt_settings_error(width, height, 5, rules);
    if (error)
        return error;
    int shorter = width < height ? width : height, k = rules & TTT_RULE_GRAVITY ? 4 : 5;
    return shorter < k && rules != TTT_RULE_RENJU ? shorter : k;
}
