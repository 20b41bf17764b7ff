/* What the game's window says. */
#ifndef DESKTOP_WORDING_H
#define DESKTOP_WORDING_H

#include "names.h"
#include "network/network.h"

/* "You", "Computer", a name from a file ... */
const char *player_label(const Match *match, int mark);

/* Whether that label is "You". */
gboolean is_me(const Match *match, int mark);

/* "192.0.2.1", or with the name that it claims "192.0.2.1 (Ann)". */
struct phrase caller_name(const Link *link);

/* What wins, and against whom. */
struct phrase describe_match(const Match *match);

/* The turn or the result, and a line to go under it. */
struct phrase describe_status(const Match *match);
struct phrase describe_detail(const Match *match, gboolean pen);

/* "" while the network is not in use. */
struct phrase describe_network(const Network *network);

#endif
