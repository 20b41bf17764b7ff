/*
 * A position for searching any game. A window is k cells in a row. It is open to a side while the
 * other has no stone in it, and every line fills an open window. The position keeps each side's
 * open windows sorted by how many stones they lack, and leaves it to rules/ to say which full ones
 * win.
 */
#ifndef TTT_ENGINE_MNK_POSITION_H
#define TTT_ENGINE_MNK_POSITION_H

#include "../../../base/bits.h"
#include "../../../rules/gravity.h"
#include "../../../rules/rules.h"
#include "../../backend.h"

enum {
    TTT_MAX_WINDOWS = TTT_DIRECTIONS * TTT_MAX_CELLS,
    TTT_WINDOW_WORDS = (TTT_MAX_WINDOWS + 63) / 64,
};

/* Kinds of window. One that a single side holds is of kind TTT_WINDOW_NONE + 2 * stones + side. */
enum {
    TTT_WINDOW_DEAD, /* both sides have stones in it */
    TTT_WINDOW_EMPTY,
    TTT_WINDOW_NONE, /* no window is of this kind */
    TTT_WINDOW_KINDS = TTT_WINDOW_NONE + 2 * TTT_MAX_SIDE + TTT_O + 1,
    TTT_TALLY_O = TTT_MAX_SIDE + 1,
};

struct ttt_window {
    int16_t first, step;
    uint16_t tally; /* X's stones, and TTT_TALLY_O for each of O's */
};

/* The windows that pass through a cell one way have consecutive numbers. */
struct ttt_span {
    int16_t begin, end;
};

struct ttt_mnk_position {
    struct ttt_position base; /* as rules/ sees it */
    struct ttt_block blocks[TTT_MAX_BLOCKS];
    uint8_t marks[TTT_MAX_CELLS];
    int cells, empty_cells;
    int side;     /* to move */
    bool lined;   /* the last move made a line */
    uint64_t key; /* a hash of the stones and the side to move */

    struct ttt_window windows[TTT_MAX_WINDOWS];
    struct ttt_span spans[TTT_MAX_CELLS][TTT_DIRECTIONS];
    uint8_t kind_of_tally[TTT_TALLY_O * TTT_TALLY_O];
    int count_of_kind[TTT_WINDOW_KINDS];
    uint64_t set_of_kind[TTT_WINDOW_KINDS][TTT_WINDOW_WORDS];
};

/* The rules that the position, the move generation and the VCF have been taught. */
bool ttt_mnk_supports(const struct ttt_position *variant);

/* The game must be in play. The position knows nothing of a last reply that is due. */
void ttt_mnk_load(struct ttt_mnk_position *pos, const ttt_game *game);

/* Plays an empty cell or TTT_PASS, whether or not the rules allow it, and takes it back. */
void ttt_mnk_play(struct ttt_mnk_position *pos, int cell);
void ttt_mnk_undo(struct ttt_mnk_position *pos, int cell);

/* Whether the side to move may play the empty `cell`. Under renju this can be slow. */
bool ttt_mnk_allows(const struct ttt_mnk_position *pos, int cell);

/* A cell, other than `except`, where `side` would make a line; or TTT_NO_CELL. */
int ttt_mnk_line_cell(const struct ttt_mnk_position *pos, int side, int except);

/* Whether playing `cell` makes a line that wins, even against a last reply. */
bool ttt_mnk_wins_with(const struct ttt_mnk_position *pos, int cell);

/* Such a cell, or TTT_NO_CELL. */
int ttt_mnk_winning_cell(const struct ttt_mnk_position *pos);

/* How long the game lasts from that move on: the last reply counts. */
int ttt_mnk_winning_plies(const struct ttt_mnk_position *pos);

/* Searches take a win without playing it, so for them a game that is over is drawn. */
static inline bool ttt_mnk_is_over(const struct ttt_mnk_position *pos)
{
    return pos->lined || pos->empty_cells == 0;
}

static inline bool ttt_mnk_can_foul(const struct ttt_mnk_position *pos, int side)
{
    return side == TTT_X && (pos->base.rules & TTT_RULE_RENJU);
}

static inline bool ttt_mnk_has_gravity(const struct ttt_mnk_position *pos)
{
    return pos->base.rules & TTT_RULE_GRAVITY;
}

/* Whether the empty `cell` is out of both sides' reach for now. No move list holds such a cell. */
static inline bool ttt_mnk_floats(const struct ttt_mnk_position *pos, int cell)
{
    return ttt_mnk_has_gravity(pos) && ttt_gravity_floats(&pos->base.board, cell);
}

/* Whether every full window is a line. */
static inline bool ttt_mnk_is_freestyle(const struct ttt_mnk_position *pos)
{
    return ttt_rules_within(&pos->base, TTT_RULE_LAST_REPLY | TTT_RULE_GRAVITY);
}

/* The kind of the windows that are open to `side` and lack so many stones. */
static inline int ttt_mnk_kind(const struct ttt_mnk_position *pos, int side, int lacking)
{
    int stones = pos->base.k - lacking;
    if (stones <= 0)
        return stones == 0 ? TTT_WINDOW_EMPTY : TTT_WINDOW_NONE;
    return TTT_WINDOW_NONE + 2 * stones + side;
}

/* How many such windows there are. */
static inline int ttt_mnk_count(const struct ttt_mnk_position *pos, int side, int lacking)
{
    return pos->count_of_kind[ttt_mnk_kind(pos, side, lacking)];
}

static inline uint64_t ttt_mnk_stone_key(int cell, int side)
{
    return cell == TTT_PASS ? 0 : ttt_scramble(2 * (uint64_t)cell + (uint64_t)side);
}

static inline uint64_t ttt_mnk_key_after(const struct ttt_mnk_position *pos, int cell)
{
    return ~pos->key ^ ttt_mnk_stone_key(cell, pos->side);
}

/* The first empty cell of a window that has one. */
static inline int ttt_mnk_gap(const struct ttt_mnk_position *pos, const struct ttt_window *window)
{
    int cell = window->first;
    while (pos->marks[cell] != TTT_NONE)
        cell += window->step;
    return cell;
}

/* A walk over the open windows of `side` that lack so many stones. Nothing may be played in it. */
struct ttt_window_walk {
    const struct ttt_window *windows;
    const uint64_t *set;
    uint64_t bits;
    int word, left;
};

static inline struct ttt_window_walk ttt_mnk_walk(const struct ttt_mnk_position *pos, int side,
                                                  int lacking)
{
    int kind = ttt_mnk_kind(pos, side, lacking);
    return (struct ttt_window_walk){pos->windows, pos->set_of_kind[kind], 0, -1,
                                    pos->count_of_kind[kind]};
}

/* NULL after the last. */
static inline const struct ttt_window *ttt_next_window(struct ttt_window_walk *walk)
{
    if (walk->left-- == 0)
        return NULL;
    while (walk->bits == 0)
        walk->bits = walk->set[++walk->word];
    int index = 64 * walk->word + ttt_lowest_bit(walk->bits);
    walk->bits &= walk->bits - 1;
    return &walk->windows[index];
}

#endif
