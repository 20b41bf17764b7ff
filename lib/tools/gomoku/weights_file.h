/* The files of weights that the library is built from. */
#ifndef TTT_TOOLS_WEIGHTS_FILE_H
#define TTT_TOOLS_WEIGHTS_FILE_H

#include "../../engine/backends/gomoku/nnue/weights.h"

struct weight_set {
    union {
        _Alignas(64) int16_t of[2][TTT_SHARE_SIZE];
        int16_t all[2 * TTT_SHARE_SIZE];
    };
};

/* A file with one share gives it to both sides. */
void weights_read(const char *path, struct weight_set *set);

/* Replaces `path` atomically, with both shares under renju and one otherwise. */
void weights_write(const char *path, int rules, const struct weight_set *set);

/* How many shares `rules` have. */
int weights_shares(int rules);

#endif
