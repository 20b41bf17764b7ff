#include "weights.h"

#include <ttt.h>

#ifdef TTT_EXTERNAL_NETWORKS
#define WEIGHTS_NAMED(name) ttt_external_weights(#name)
#else
#define WEIGHTS_NAMED(name) ttt_weights_##name
#endif

struct ttt_weights ttt_weights_for(int rules)
{
    if (rules & TTT_RULE_RENJU) {
        const int16_t *x = WEIGHTS_NAMED(renju);
        return (struct ttt_weights){{x, x ? x + TTT_SHARE_SIZE : NULL}};
    }
    const int16_t *both = ttt_weights_freestyle;
    if (rules == (TTT_RULE_EXACT | TTT_RULE_CARO))
        both = WEIGHTS_NAMED(exact_caro);
    else if (rules & TTT_RULE_CARO)
        both = WEIGHTS_NAMED(caro);
    else if (rules & TTT_RULE_EXACT)
        both = WEIGHTS_NAMED(exact);
    return (struct ttt_weights){{both, both}};
}
