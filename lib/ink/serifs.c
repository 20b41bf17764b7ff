/*
 * A letter's stems run up or down, and its serifs are what comes before and after them: a flat
 * lead-in, a curl, a tail that hooks back. They can be as long as an arm of an X, and they widen
 * the ink, so the stems are judged without them.
 */
#include "ink.h"

enum {
    SERIF_MAX_SINE = 40,    /* in hundredths: a step that is flatter than this is no stem's */
    SERIF_MAX_STEPS = 15,   /* a longer end is a bar or a bowl, as of a Z or an S, */
    SERIF_MAX_PERCENT = 45, /* and so is one that takes more of its stroke */
};

/*
 * How many points to cut from the `end` of a stroke of `count`, from which it goes on by `way`.
 * The stem begins where the pen is furthest behind one that had slanted steadily towards it.
 */
static int serif_length(const struct ink_point *end, ptrdiff_t way, int count)
{
    int limit = count * SERIF_MAX_PERCENT / 100;
    limit = limit < SERIF_MAX_STEPS ? limit : SERIF_MAX_STEPS;
    int onward = end[(limit + 1) * way].y > end[limit * way].y ? 1 : -1;
    int length = 0, least = 0;
    for (int i = 1; i <= limit; i++) {
        int lead = onward * (end[i * way].y - end->y) - i * INK_STEP * SERIF_MAX_SINE / 100;
        if (lead < least) {
            least = lead;
            length = i;
        }
    }
    return length < limit ? length : 0;
}

/* Scales the points to fill a trace again. False if they are all in one place. */
static bool serif_refit(struct ink_trace *trace)
{
    struct ink_point low = trace->points[0], high = low;
    for (int i = 0; i < trace->count; i++) {
        struct ink_point point = trace->points[i];
        low = (struct ink_point){point.x < low.x ? point.x : low.x,
                                 point.y < low.y ? point.y : low.y};
        high = (struct ink_point){point.x > high.x ? point.x : high.x,
                                  point.y > high.y ? point.y : high.y};
    }
    struct ink_point extent = ink_minus(high, low);
    int32_t size = extent.x > extent.y ? extent.x : extent.y;
    if (size == 0)
        return false;
    for (int i = 0; i < trace->count; i++) {
        struct ink_point offset = ink_minus(trace->points[i], low);
        trace->points[i] =
            (struct ink_point){offset.x * INK_SIZE / size, offset.y * INK_SIZE / size};
    }
    trace->width = extent.x * INK_SIZE / size;
    trace->height = extent.y * INK_SIZE / size;
    return true;
}

bool ttt_ink_cut_serifs(struct ink_trace *trace)
{
    if (trace->strokes == 1) /* an 8 or a loop, less its ends, would pass for an X */
        return false;
    int kept = 0, start = 0;
    for (int stroke = 0; stroke < trace->strokes; stroke++) {
        int end = trace->starts[stroke + 1], count = end - start;
        int head = count > 1 ? serif_length(&trace->points[start], 1, count) : 0;
        int tail = count > 1 ? serif_length(&trace->points[end - 1], -1, count) : 0;
        for (int i = start + head; i < end - tail; i++)
            trace->points[kept++] = trace->points[i];
        trace->starts[stroke + 1] = kept;
        start = end;
    }
    bool cut = kept < trace->count;
    trace->count = kept;
    return cut && serif_refit(trace);
}
