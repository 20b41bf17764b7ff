/* Ctrl-C and the signals that end a program, noted so that a search can stop in good order. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

#include <stdbool.h>

/* Between these two calls Ctrl-C is only noted, for was_interrupted. A second one is final. */
void catch_interrupt(void);
void release_interrupt(void);
bool was_interrupted(void);
void forget_interrupt(void);

/*
 * From now on a signal that would end the program only ends the search. The second gives the one
 * that came, or 0. The caller raises it again once its work is safe.
 */
void defer_ending_signals(void);
int deferred_signal(void);

#endif
