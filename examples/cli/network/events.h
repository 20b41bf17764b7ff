/* The peer's events in plain words. This side's own actions come this way too. */
#ifndef CLI_EVENTS_H
#define CLI_EVENTS_H

#include "remote_game.h"

/* Tells the user of one of the partner's events, or of all that wait. CLOSED frees the seat. */
void tell_event(struct remote_game *remote, int event);
void tell_events(struct remote_game *remote);

#endif
