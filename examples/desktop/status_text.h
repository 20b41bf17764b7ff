/* The headings and status lines of the game's window. */
#ifndef DESKTOP_STATUS_TEXT_H
#define DESKTOP_STATUS_TEXT_H

#include "game_text.h"
#include "network/network.h"

/* "You", "Computer", a name from a file ... */
const char *player_label(const Session *session, int seat);

/* Whether that label is "You". */
gboolean is_me(const Session *session, int seat);

/* "192.0.2.1", or with the name that it claims "192.0.2.1 (Ann)". */
struct phrase caller_name(const Connection *connection);

/* What wins, and against whom. */
struct phrase describe_session(const Session *session);

/* The turn or the result, and a line to go under it. */
struct phrase describe_status(const Session *session);
struct phrase describe_detail(const Session *session, gboolean pen);

/* "" while the network is not in use. */
struct phrase describe_network(const Network *network);

#endif
