/*
 * Handwritten marks, read by geometry. The strokes are first reduced to a trace of fixed size and
 * even spacing, so that neither the device nor the speed of writing shows in it. All arithmetic is
 * in integers, which gives the same answers on every platform.
 */
#ifndef TTT_INK_H
#define TTT_INK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    INK_SIZE = 1000,      /* the longer side of a trace */
    INK_STEP = 40,        /* the distance between its points */
    INK_MAX_POINTS = 200, /* two and a half times round an O; more is a scribble */
    INK_MAX_STROKES = 4
};

struct ink_point {
    int32_t x, y;
};

/* The caller's strokes, their counts already checked. */
struct ink_input {
    const int32_t *xy;
    const int32_t *points_per_stroke;
    size_t strokes;
};

struct ink_trace {
    struct ink_point points[INK_MAX_POINTS];
    int starts[INK_MAX_STROKES + 1]; /* each stroke's first point, then `count` */
    int count;
    int strokes;
    int width, height;
};

/* False if the ink spans no more than `min_size`, or if there is too much of it for a mark. */
bool ttt_ink_trace(struct ink_trace *trace, const struct ink_input *input, int64_t min_size);

/* Leaves only the stems of the strokes, and returns whether that is a different trace. */
bool ttt_ink_cut_serifs(struct ink_trace *trace);

bool ttt_ink_is_cross(const struct ink_trace *trace);
bool ttt_ink_is_ring(const struct ink_trace *trace);

/* Rounds down; 0 for a negative number. */
static inline int32_t ink_sqrt(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = 1 << 20; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (int32_t)root;
}

static inline int64_t ink_abs(int64_t value)
{
    return value < 0 ? -value : value;
}

static inline struct ink_point ink_minus(struct ink_point a, struct ink_point b)
{
    return (struct ink_point){a.x - b.x, a.y - b.y};
}

static inline int64_t ink_dot(struct ink_point a, struct ink_point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t ink_cross(struct ink_point a, struct ink_point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline int32_t ink_length(struct ink_point a)
{
    return ink_sqrt(ink_dot(a, a));
}

static inline bool ink_is_near(struct ink_point a, struct ink_point b, int64_t reach)
{
    struct ink_point gap = ink_minus(a, b);
    return ink_dot(gap, gap) <= reach * reach;
}

/* The point `part`/`whole` of the way from `a` to `b`. */
static inline struct ink_point ink_between(struct ink_point a, struct ink_point b, int64_t part,
                                           int64_t whole)
{
    return (struct ink_point){a.x + (int32_t)((b.x - a.x) * part / whole),
                              a.y + (int32_t)((b.y - a.y) * part / whole)};
}

#endif
