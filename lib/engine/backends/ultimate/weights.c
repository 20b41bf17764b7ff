#include "weights.h"

/* The file is the struct's numbers in their order, with no braces. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
#endif

const struct uttt_weights ttt_uttt_weights = {
#include "weights.inc"
};

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
