/*
 * Games in memory, whatever their format.
 *
 * A game is a chain of steps, each pointing at the one before it. Variations share the steps and
 * the heading that they have in common, so a tree takes no more room than its text suggests. The
 * store keeps what the text said; whether that is a legal game is found out on replay.
 */
#ifndef TTT_RECORD_STORE_H
#define TTT_RECORD_STORE_H

#include <ttt.h>

#include "report.h"

/* docs/formats.md states these. */
enum {
    TTT_MOST_MEBIBYTES = 64,
    TTT_MOST_BYTES = TTT_MOST_MEBIBYTES << 20,
    TTT_MOST_GAMES = 4000000,
    TTT_MOST_NESTING = 10000,
    TTT_MOST_STEPS = 50000, /* in one game */
    TTT_MOST_TAG_BYTES = 1 << 20
};

enum {
    TTT_UNSTATED = -1,
    TTT_NO_STEP = -1
};

enum ttt_step_kind {
    TTT_STEP_START, /* the root of a tree */
    TTT_STEP_MOVE,
    TTT_STEP_PASS,
    TTT_STEP_PUT, /* set-up: fills a rectangle with the mark, which may be TTT_NONE */
    TTT_STEP_TURN /* set-up: gives the mark the move */
};

/* From 0 at the top left. A move list names no height, so there rows count from the bottom. */
struct ttt_point {
    uint8_t column, row;
};

struct ttt_step {
    struct ttt_place place;
    uint8_t kind, mark;
    struct ttt_point point, far_corner; /* only TTT_STEP_PUT has a far corner */
    uint16_t depth;
    int32_t parent;
};

/* Any of them may be TTT_UNSTATED; width and height only together. */
struct ttt_settings {
    int width, height, k, rules;
};

/* The tags that have a part to play. tags.c has the keys of all. */
enum {
    TTT_TAG_RU,
    TTT_TAG_PB,
    TTT_TAG_PW,
    TTT_TAG_GC = 19,
    TTT_TAG_COUNT
};

struct ttt_heading {
    int format; /* that it was read from, which decides what an unstated setting means */
    struct ttt_settings settings;
    bool rules_are_as_tagged; /* the RU tag, as it is worded, reads as these rules */
    int columns_used, rows_used;
    int games;
    uint32_t tags[TTT_TAG_COUNT]; /* offsets in the store's strings; 0 for none */
};

/* TTT_END_NONE, or what ttt_game_end takes. A result that gives no reason is TTT_END_AGREED. */
struct ttt_result {
    uint8_t winner, ending;
};

struct ttt_entry {
    int32_t heading;
    int32_t last;
    int32_t fork; /* the last step shared with the game before, or TTT_NO_STEP */
    struct ttt_result result;
    bool has_unsettled_result; /* the text says that someone won, but not who */
};

struct ttt_extent {
    int count, capacity;
};

/* All zero is an empty store. */
struct ttt_store {
    struct ttt_entry *games;
    struct ttt_heading *headings;
    struct ttt_step *steps;
    char *strings;
    int32_t *path; /* the steps of the game last followed, by depth */
    struct ttt_extent game, heading, step, string, on_path;
};

/* Returns `items` with room for `more` of them, or NULL with nothing changed. */
void *ttt_with_room(void *items, size_t item_size, struct ttt_extent *extent, int more);

void ttt_store_free(struct ttt_store *store);

/* A heading that states nothing. */
struct ttt_heading ttt_blank_heading(int format);

/* These two return the new index. Here and below, TTT_E_LIMIT leaves its cause in `report`. */
int ttt_store_heading(struct ttt_store *store, struct ttt_heading heading);
int ttt_store_game(struct ttt_store *store, struct ttt_entry game, struct ttt_report *report);

/* Makes `step` the last of `game`, which need not be stored yet. */
int ttt_store_step(struct ttt_store *store, struct ttt_entry *game, struct ttt_step step,
                   struct ttt_report *report);

/* Begins `game` as a new tree under `heading`. */
int ttt_store_tree(struct ttt_store *store, struct ttt_entry *game, int heading,
                   struct ttt_place place);

/* Room for a tag of `length` bytes and its NUL, as an offset in the strings. */
int ttt_store_string(struct ttt_store *store, size_t length, struct ttt_place place,
                     struct ttt_report *report);

/*
 * Fills the path with the steps up to `last`, and returns how many. It costs only the steps that
 * differ from the path before, so that visiting a whole tree in order takes linear time.
 */
int ttt_store_follow(struct ttt_store *store, int32_t last);

static inline const struct ttt_step *ttt_step_at(const struct ttt_store *store, int depth)
{
    return &store->steps[store->path[depth]];
}

static inline struct ttt_heading *ttt_heading_of(const struct ttt_store *store, int index)
{
    return &store->headings[store->games[index].heading];
}

static inline bool ttt_is_setup(const struct ttt_step *step)
{
    return step->kind == TTT_STEP_PUT || step->kind == TTT_STEP_TURN;
}

#endif
