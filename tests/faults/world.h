/* A handle of every kind, and a seeded stream of public calls on them, some sensible, some wild. */
#ifndef TESTS_FAULTS_WORLD_H
#define TESTS_FAULTS_WORLD_H

#include "../../lib/base/random.h"
#include "../rules/play.h"

/* A world's calls dwell on one part, so that they reach its deeper states. */
enum part {
    PART_GAME,
    PART_SMALL, /* board, batch, players, strategy and ink */
    PART_RECORD,
    PART_PEER,
    PART_ENGINE,
    PART_OPENING,
    PART_MATCH,
    PART_BOOK,
    PART_COACH,
    PART_COUNT,
};

enum {
    BLOCK_BYTES = 4096,
};

struct world {
    struct ttt_random dice;
    enum part part;
    bool repeatable; /* its searches have one thread and no clock */

    ttt_game *games[2];
    ttt_engine *engine;
    ttt_board *board;
    ttt_batch *batch;
    ttt_players *players;
    ttt_record *record, *source; /* the second is to graft from */
    ttt_book *book;
    ttt_peer *peer;
    ttt_opening *opening, *swap2; /* the second is to copy from */
    ttt_match *match, *timed;     /* likewise */

    /* Each array that is passed ends where its block does, so that a sanitizer sees an overrun. */
    char *output, *string, *bytes, *marks, *points, *strokes;
};

/* Arguments for any call, and which call to make. Each pointer is NULL now and then. */
struct call {
    struct world *world;
    enum part part;
    int pick;
    const char *source; /* the call as calls.c spells it, once it has been made */

    ttt_game *game, *other_game;
    ttt_engine *engine;
    ttt_board *board;
    ttt_batch *batch;
    ttt_players *players;
    ttt_record *record;
    ttt_peer *peer;
    ttt_opening *opening;
    ttt_match *match;

    int width, height, k, rules;
    int cell, mark, index, choice, level, mine, theirs;
    int64_t value; /* for the option numbered `choice` */
    uint64_t bits;

    const char *key, *string, *bytes;
    size_t length;
    const uint8_t *marks;
    size_t mark_count;
    const int32_t *points, *strokes;
    size_t point_count, stroke_count;

    char *text;
    int32_t *cells;
    size_t capacity; /* of either */
};

struct world world_open(uint64_t seed, enum part part, bool repeatable);
void world_close(struct world *world);

/* A hash of what the interface tells of the handles, except for times and the record's message. */
uint64_t world_digest(struct world *world);

uint64_t game_digest(const ttt_game *game);

/* Keeps the engine's searches short, whatever options it has been given. */
void world_tame_engine(struct world *world);

struct call call_draw(struct world *world);

/* Returns the call's result. A call that failed can be made again. */
int64_t call_make(struct call *call);

/* Whether a call's source, or a list of them, names `function`. */
bool calls_function(const char *source, const char *function);

/* Adds the call's source to the `size` bytes at `list`, unless it is there. */
void call_note(const struct call *call, char *list, size_t size);

#endif
