/* Turns a device's points into a trace: specks dropped, scaled to one size, evenly spaced. */
#include "ink.h"

enum {
    INK_SPECK_FRACTION = 8, /* a stroke under this part of the largest is a bounce of the pen */
    INK_MAX_SPECKS = 2
};

/* In 64 bits, since the distance between two coordinates can overflow 32. */
struct ink_box {
    int64_t left, top, right, bottom;
};

struct ink_stroke {
    const int32_t *xy;
    size_t points;
};

static const struct ink_box ink_empty_box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};

static struct ink_box ink_box_around(struct ink_box box, struct ink_stroke stroke)
{
    for (size_t i = 0; i < stroke.points; i++) {
        int64_t x = stroke.xy[2 * i];
        int64_t y = stroke.xy[2 * i + 1];
        box.left = x < box.left ? x : box.left;
        box.right = x > box.right ? x : box.right;
        box.top = y < box.top ? y : box.top;
        box.bottom = y > box.bottom ? y : box.bottom;
    }
    return box;
}

static int64_t ink_box_size(struct ink_box box)
{
    int64_t width = box.right - box.left;
    int64_t height = box.bottom - box.top;
    return width > height ? width : height;
}

static int64_t ink_stroke_size(struct ink_stroke stroke)
{
    return ink_box_size(ink_box_around(ink_empty_box, stroke));
}

/* Picks the strokes that make the mark and returns how many, or 0 if there are too many. */
static int ink_pick_strokes(const struct ink_input *input, struct ink_stroke *picked)
{
    struct ink_stroke drawn[INK_MAX_STROKES + INK_MAX_SPECKS];
    int count = 0;
    int64_t largest = 0;
    const int32_t *xy = input->xy;
    for (size_t i = 0; i < input->strokes; i++) {
        struct ink_stroke stroke = {xy, (size_t)input->points_per_stroke[i]};
        if (stroke.points == 0)
            continue;
        if (count == INK_MAX_STROKES + INK_MAX_SPECKS)
            return 0;
        drawn[count++] = stroke;
        int64_t size = ink_stroke_size(stroke);
        largest = size > largest ? size : largest;
        xy += 2 * stroke.points;
    }

    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (ink_stroke_size(drawn[i]) * INK_SPECK_FRACTION <= largest)
            continue;
        if (kept == INK_MAX_STROKES)
            return 0;
        picked[kept++] = drawn[i];
    }
    return count - kept <= INK_MAX_SPECKS ? kept : 0;
}

static struct ink_point ink_scaled(struct ink_box box, int64_t x, int64_t y)
{
    int64_t size = ink_box_size(box);
    return (struct ink_point){(int32_t)((x - box.left) * INK_SIZE / size),
                              (int32_t)((y - box.top) * INK_SIZE / size)};
}

static bool ink_append(struct ink_trace *trace, struct ink_point point)
{
    if (trace->count == INK_MAX_POINTS)
        return false;
    trace->points[trace->count++] = point;
    return true;
}

/* The trace is towed a step behind the pen, so a tremor smaller than that adds no length. */
static bool ink_follow(struct ink_trace *trace, struct ink_stroke stroke, struct ink_box box)
{
    struct ink_point last = ink_scaled(box, stroke.xy[0], stroke.xy[1]);
    if (!ink_append(trace, last))
        return false;
    for (size_t i = 1; i < stroke.points; i++) {
        struct ink_point pen = ink_scaled(box, stroke.xy[2 * i], stroke.xy[2 * i + 1]);
        while (!ink_is_near(last, pen, INK_STEP)) {
            last = ink_between(last, pen, INK_STEP, ink_length(ink_minus(pen, last)));
            if (!ink_append(trace, last))
                return false;
        }
    }
    return true;
}

bool ttt_ink_trace(struct ink_trace *trace, const struct ink_input *input, int64_t min_size)
{
    struct ink_stroke strokes[INK_MAX_STROKES];
    int count = ink_pick_strokes(input, strokes);
    struct ink_box box = ink_empty_box;
    for (int i = 0; i < count; i++)
        box = ink_box_around(box, strokes[i]);
    int64_t size = ink_box_size(box);
    if (size <= 0 || size <= min_size)
        return false;

    struct ink_point corner = ink_scaled(box, box.right, box.bottom);
    *trace = (struct ink_trace){.strokes = count, .width = corner.x, .height = corner.y};
    for (int i = 0; i < count; i++) {
        if (!ink_follow(trace, strokes[i], box))
            return false;
        trace->starts[i + 1] = trace->count;
    }
    return true;
}
