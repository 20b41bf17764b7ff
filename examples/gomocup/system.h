/* What the brain needs that differs between POSIX and Windows. */
#ifndef GOMOCUP_SYSTEM_H
#define GOMOCUP_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Milliseconds from an arbitrary origin. */
int64_t now_ms(void);

/* Whether stdin_read would return without waiting. */
bool stdin_is_ready(void);

/* Waits for some bytes and returns how many: 0 at the end of the input. */
int stdin_read(char *bytes, unsigned capacity);

/* Whether nobody reads the standard output any more. Ask only once the input has ended. */
bool stdout_is_closed(void);

#endif
