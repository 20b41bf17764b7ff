#include "rules.h"

static bool is_extent(int number)
{
    return number >= 1 && number <= TTT_MAX_SIDE;
}

int ttt_settings_error(int width, int height, int k, int rules)
{
    if (!is_extent(width) || !is_extent(height) || !is_extent(k))
        return TTT_E_ARGUMENT;
    switch (rules) {
    case TTT_RULE_FREESTYLE:
    case TTT_RULE_EXACT:
    case TTT_RULE_CARO:
    case TTT_RULE_CARO | TTT_RULE_EXACT:
    case TTT_RULE_LAST_REPLY:
    case TTT_RULE_LAST_REPLY | TTT_RULE_EXACT:
        return TTT_OK;
    case TTT_RULE_RENJU:
        return k == 5 ? TTT_OK : TTT_E_UNSUPPORTED;
    default:
        return TTT_E_UNSUPPORTED;
    }
}
