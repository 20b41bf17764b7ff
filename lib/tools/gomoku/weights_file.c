#include "weights_file.h"

#include <stdlib.h>
#include <string.h>

#include "../tool.h"

int weights_shares(int rules)
{
    struct ttt_weights built_in = ttt_weights_for(rules);
    return built_in.of[0] == built_in.of[1] ? 1 : 2;
}

void weights_read(const char *path, struct weight_set *set)
{
    int count = numbers_read(path, set->all, 2 * TTT_SHARE_SIZE), sound = 0;
    while (sound < count && abs(set->all[sound]) <= TTT_WEIGHT_MAX)
        sound++;
    if (sound < count || (count != TTT_SHARE_SIZE && count != 2 * TTT_SHARE_SIZE))
        give_up(path, "does not hold weights for this network");
    if (count == TTT_SHARE_SIZE)
        memcpy(set->of[1], set->of[0], sizeof set->of[0]);
}

void weights_write(const char *path, int rules, const struct weight_set *set)
{
    numbers_write(path, set->all, weights_shares(rules) * TTT_SHARE_SIZE);
}
