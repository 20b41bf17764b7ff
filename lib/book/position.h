/*
 * Positions up to symmetry. Of a position's images, the one whose bytes sort first is canonical,
 * and stands for them all.
 */
#ifndef TTT_BOOK_POSITION_H
#define TTT_BOOK_POSITION_H

#include "../game/game.h"
#include "../record/text/settings.h"

/* It has no padding, and unused blocks are zero, so equal positions have equal bytes. */
struct ttt_book_position {
    struct ttt_block blocks[TTT_MAX_BLOCKS];
    uint16_t recent[2 * TTT_MAX_SIDE]; /* one more than each ttt_recent_move, or 0 for a pass */
    struct ttt_settings settings;
    int64_t side;
};

/* A position under each of its symmetries, from 0. */
struct ttt_images {
    struct ttt_book_position of[TTT_MAX_SYMMETRIES];
    int count;
};

void ttt_images_of_game(struct ttt_images *images, const ttt_game *game);

/* Follows `game`, in which `mover` has just played `cell` or taken it back. */
void ttt_images_follow(struct ttt_images *images, const ttt_game *game, int cell, int mover);

static inline int ttt_recent_count(struct ttt_settings settings)
{
    return ttt_rules_look_back(settings.rules, settings.k);
}

/*
 * Completes a position whose recent moves are as they were played. Under vanishing they give its
 * stones. Under Ultimate the stones must be there already.
 */
void ttt_settle_position(struct ttt_book_position *position);

/* The set of the symmetries that give the canonical image, with bit s for symmetry s. */
unsigned ttt_canonical_symmetries(const struct ttt_images *images);

void ttt_turn_position(struct ttt_book_position *to, const struct ttt_book_position *from,
                       int symmetry);

uint32_t ttt_hash_position(const struct ttt_book_position *position);

/* The lowest cell to which one of a set of symmetries takes `cell`. A pass stays one. */
int ttt_lowest_image(struct ttt_settings settings, unsigned symmetries, int cell);

static inline bool ttt_same_position(const struct ttt_book_position *one,
                                     const struct ttt_book_position *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

#endif
