/* The two things that the library asks of the system, each with a replacement in ISO C. */
#ifndef TTT_BASE_SYSTEM_H
#define TTT_BASE_SYSTEM_H

#include <stdint.h>

/* Microseconds from an arbitrary origin. */
int64_t ttt_clock_us(void);

/* Bits for a default seed. They differ between runs, and between `owner`s that live together. */
uint64_t ttt_entropy(const void *owner);

#endif
