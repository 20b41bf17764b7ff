/*
 * What a stone on an empty point would make along one line, as tables derived from the rules.
 *
 * A side is 0 for X and 1 for O. A line's squares take two bits each: a mark, or 3 off the board.
 */
#ifndef TTT_ENGINE_GOMOKU_PATTERNS_H
#define TTT_ENGINE_GOMOKU_PATTERNS_H

#include <stdbool.h>
#include <stdint.h>

#include "../../../base/compiler.h"

/* What the stone makes along one line. */
enum ttt_class {
    TTT_CLASS_NONE,
    TTT_CLASS_THREE,      /* one more stone makes a four */
    TTT_CLASS_OPEN_THREE, /* one more stone makes a four that cannot be stopped */
    TTT_CLASS_OVERLINE,   /* only where that is a foul */
    TTT_CLASS_FOUR,       /* one more stone makes five */
    TTT_CLASS_OPEN_FOUR,  /* four joined stones that cannot be stopped */
    TTT_CLASS_TWO_FOURS,  /* the same with gaps, such as X.XXX.X */
    TTT_CLASS_FIVE
};

/* What the stone makes along all four lines together. */
enum ttt_threat {
    TTT_MAKES_NOTHING,
    TTT_MAKES_FOUL, /* an overline or a double four; a double three takes a search to judge */
    TTT_MAKES_THREE,
    TTT_MAKES_DOUBLE_THREE,
    TTT_MAKES_FOUR,
    TTT_MAKES_FOUR_PLUS, /* and a closed three */
    TTT_MAKES_FOUR_THREE,
    TTT_MAKES_OPEN_FOUR, /* or two fours */
    TTT_MAKES_FIVE
};

enum {
    /* The five squares to one side of a point, as one side sees them: up to the first obstacle. */
    TTT_HALVES = 94,
    /* The ways for two halves of up to four squares to meet, mirror images counted once. */
    TTT_SHAPES = 31 * 32 / 2,

    /* A pattern is 16 bits: its class, its shape, and whether the shape holds a stone. */
    TTT_PATTERN_CLASS_MASK = 7,
    TTT_PATTERN_SHAPE_SHIFT = 3,
    TTT_PATTERN_SHAPE_MASK = 511,
    TTT_PATTERN_STONE = 0x8000
};

struct ttt_patterns {
    int rules;
    int reach; /* how far along a line a stone matters: 5 where overlines or enclosing do, else 4 */
    /* By the five squares before and after a point. Their sum is each side's index to `lines`. */
    uint32_t before[1024], after[1024];
    uint16_t lines[2][TTT_HALVES * TTT_HALVES];
    uint8_t threats[2][1 << 12]; /* by the four classes */
};

void ttt_patterns_build(struct ttt_patterns *patterns, int rules);

/* A point's four patterns, one for each direction, share a word. */
#define TTT_EACH_DIRECTION UINT64_C(0x0001000100010001)

static inline enum ttt_class ttt_class_along(uint64_t lines, int direction)
{
    return (enum ttt_class)((lines >> (16 * direction)) & TTT_PATTERN_CLASS_MASK);
}

static inline unsigned ttt_shape_along(uint64_t lines, int direction)
{
    return (unsigned)(lines >> (16 * direction + TTT_PATTERN_SHAPE_SHIFT)) & TTT_PATTERN_SHAPE_MASK;
}

/* The index to `threats`: one multiplication brings the four classes together in the top bits. */
static inline unsigned ttt_classes_of(uint64_t lines)
{
    const uint64_t gather = UINT64_C(1) << 52 | UINT64_C(1) << 39 | 1 << 26 | 1 << 13;
    return (unsigned)(((lines & TTT_EACH_DIRECTION * TTT_PATTERN_CLASS_MASK) * gather) >> 52);
}

#endif
