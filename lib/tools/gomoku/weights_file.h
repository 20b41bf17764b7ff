/* Weights as the C source that the library is built from, which is also where tools read them. */
#ifndef TTT_TOOLS_WEIGHTS_FILE_H
#define TTT_TOOLS_WEIGHTS_FILE_H

#include "../../engine/backends/gomoku/nnue/weights.h"

struct weight_set {
    _Alignas(64) int16_t of[2][(TTT_WEIGHT_COUNT + 31) / 32 * 32];
};

/* A file with one share gives it to both sides. */
void weights_read(const char *path, struct weight_set *set);

/* Replaces `path` atomically, with both shares under renju and one otherwise. */
void weights_write(const char *path, int rules, const struct weight_set *set);

/* How many shares `rules` have. */
int weights_shares(int rules);

#endif
