/* The file of weights that the library is built from. Both calls give up on an error. */
#ifndef TTT_TOOLS_ULTIMATE_WEIGHTS_FILE_H
#define TTT_TOOLS_ULTIMATE_WEIGHTS_FILE_H

#include "../../engine/backends/ultimate/weights.h"

void weights_read(const char *path, struct uttt_weights *weights);
void weights_write(const char *path, const struct uttt_weights *weights);

#endif
