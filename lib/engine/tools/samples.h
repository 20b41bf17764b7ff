/* Self-play games as samples for the network, kept in a file of this machine's own byte order. */
#ifndef TTT_ENGINE_TOOLS_SAMPLES_H
#define TTT_ENGINE_TOOLS_SAMPLES_H

#include "player.h"

enum {
    SAMPLE_TARGET_ONE = 65535,
    SAMPLE_NO_MOVE = 65535
};

/* One ply of a game. The `ply` samples before it hold the moves that lead to its position. */
struct sample {
    uint16_t played;
    uint16_t best;   /* the search's choice, or SAMPLE_NO_MOVE where all moves lose */
    uint16_t target; /* the expected result for the side to move */
    uint8_t ply;
    uint8_t size : 7;
    uint8_t taught : 1; /* an opening move is only on the way to the samples */
};

struct samples {
    struct sample *all;
    int count;
};

/* Plays `games` games and appends them to `path`, which several processes may do at once. */
void samples_play(const char *path, struct player *player, int rules, int games,
                  struct ttt_random *random);

/* The whole games among the last `most` samples of `path`. The caller frees `all`. */
struct samples samples_read(const char *path, int most);

#endif
